// What the parts of the SQLite store share.
#ifndef ORRERY_SERVER_HALL_STORE_SQLITE_H
#define ORRERY_SERVER_HALL_STORE_SQLITE_H

#include "server/hall/store/store.h"

#include <sqlite3.h>

struct Store {
    int folder; // holds the lock
    sqlite3 *writer, *reader;
    sqlite3_stmt *save_game, *save_time;
    sqlite3_stmt *read[2]; // without and with moves
    sqlite3_stmt *lists[STORE_DUE + 1];
};

static inline int sql_run(sqlite3 *database, const char *sql) {
    return sqlite3_exec(database, sql, NULL, NULL, NULL);
}

// Gives the first value of a query, and returns SQLite's code.
int sql_number(sqlite3 *database, const char *sql, int64_t *out);

// Whether the file is sound, and either empty or ours and no newer than we are. It is not changed.
bool schema_check(sqlite3 *database, const char *path, char error[HALL_ERROR_SIZE]);
int schema_migrate(sqlite3 *database);

// False unless the tables have what we need.
bool rows_prepare(Store *store);

#endif
