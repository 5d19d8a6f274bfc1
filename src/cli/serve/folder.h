// Where a server keeps its games.
#ifndef ORRERY_SERVE_FOLDER_H
#define ORRERY_SERVE_FOLDER_H

#define DATA_FLAG_HELP "the server's folder; by default orrery in $XDG_DATA_HOME or ~/.local/share"

// The value of --data, or the default if that is NULL. The caller frees it. NULL after complaining.
char *data_folder(const char *flag);

#endif
