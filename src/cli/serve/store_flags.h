// The flags that say where a server keeps its games.
#ifndef ORRERY_SERVE_STORE_FLAGS_H
#define ORRERY_SERVE_STORE_FLAGS_H

#include "server/store/store.h"

#define DATA_FLAG_HELP "the server's folder; by default orrery in $XDG_DATA_HOME or ~/.local/share"
#define DATABASE_FLAG_HELP                                                                                   \
    "a PostgreSQL database, such as postgresql://USER@HOST/NAME; PGPASSWORD may hold its password"

// The value of --data, or the default if that is NULL. The caller frees it. NULL after complaining.
char *data_folder(const char *flag);

// From --data or --database, of which at most one may be given. Returns an exit status, after complaining
// unless that is EXIT_DONE. The caller frees the folder.
int read_store_place(StorePlace *out, const char *data, const char *database);

#endif
