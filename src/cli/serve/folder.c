#include "folder.h"

#include "command.h"
#include "support/files.h"

#include <string.h>
#include <sys/stat.h>

char *data_folder(const char *flag) {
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
