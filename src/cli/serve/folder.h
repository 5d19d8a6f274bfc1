// Where a server keeps its games.
#ifndef ORRERY_SERVE_FOLDER_H
#define ORRERY_SERVE_FOLDER_H

#include <stdbool.h>

#define DATA_FLAG_HELP "the server's folder; by default orrery in $XDG_DATA_HOME or ~/.local/share"

// The value of --data, or the default if that is NULL. The caller frees it. On failure, both of these
// complain.
char *data_folder(const char *flag);

// Makes it, and any folder above it that is missing.
bool make_data_folder(const char *folder);

#endif
