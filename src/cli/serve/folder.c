#include "folder.h"

#include "command.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static char *joined(const char *start, const char *end) {
    size_t size = strlen(start) + strlen(end) + 1;
    char *path = allocated(malloc(size));
    snprintf(path, size, "%s%s", start, end);
    return path;
}

char *data_folder(const char *flag) {
    struct stat found;
    if (flag && (!*flag || (stat(flag, &found) == 0 && !S_ISDIR(found.st_mode)))) {
        complain("--data takes a folder, and '%s' is not one", flag);
        return NULL;
    }
    if (flag)
        return joined(flag, "");
    // The XDG specification has a relative path ignored.
    const char *data_home = getenv("XDG_DATA_HOME"), *home = getenv("HOME");
    if (data_home && *data_home == '/')
        return joined(data_home, "/orrery");
    if (home && *home)
        return joined(home, "/.local/share/orrery");
    complain("HOME is not set, so name the server's folder with --data");
    return NULL;
}

bool make_data_folder(const char *folder) {
    char *path = joined(folder, "/");
    bool made = true;
    for (char *slash = strchr(path + 1, '/'); made && slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        made = mkdir(path, S_IRWXU) == 0 || errno == EEXIST;
        if (!made)
            complain("cannot make the folder '%s': %s; choose another with --data", path, strerror(errno));
        *slash = '/';
    }
    free(path);
    return made;
}
