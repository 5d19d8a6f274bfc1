#include "store_flags.h"

#include "command.h"
#include "support/files.h"

#include <string.h>
#include <sys/stat.h>

char *data_folder(const char *flag) {
    if (flag && may_hold_password(flag)) {
        complain("--data takes a folder: a database's address goes after --database");
        return NULL;
    }
    struct stat found;
    if (flag && (!*flag || (stat(flag, &found) == 0 && !S_ISDIR(found.st_mode)))) {
        complain("--data takes a folder, and '%s' is not one", flag);
        return NULL;
    }
    if (flag)
        return allocated(strdup(flag));
    char *folder = user_folder("XDG_DATA_HOME", ".local/share");
    if (!folder)
        complain("HOME is not set, so name the server's folder with --data");
    return folder;
}

int read_store_place(StorePlace *out, const char *data, const char *database) {
    *out = (StorePlace){.url = database};
    if (data && database) {
        complain("give --data or --database, not both; `orrery migrate` copies the one to the other");
        return EXIT_BAD_USAGE;
    }
    if (!database)
        out->folder = data_folder(data);
    return database || out->folder ? EXIT_DONE : EXIT_BAD_INPUT;
}
