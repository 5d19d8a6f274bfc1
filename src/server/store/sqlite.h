// The driver for SQLite.
#ifndef ORRERY_SERVER_STORE_SQLITE_H
#define ORRERY_SERVER_STORE_SQLITE_H

#include "database.h"

#include <sqlite3.h>

// Opens a file that exists. NULL with a sentence in `error`.
Database *sqlite_connect(const char *path, char error[ERROR_SIZE]);

sqlite3 *sqlite_handle(Database *database);

// SQLite's primary code for the failure.
int sqlite_failure(const Database *database);

#endif
