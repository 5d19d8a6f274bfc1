// What a host does to a whole store. Each waits until it is done. False comes with a sentence in `error`.
#ifndef ORRERY_SERVER_STORE_MAINTENANCE_H
#define ORRERY_SERVER_STORE_MAINTENANCE_H

#include "store.h"

// Copies the database in `folder`, which a server may be using, to a new file. Until the copy is whole and on
// the disk, it has another name, and a signal that ends the process removes it.
bool store_back_up(const char *folder, const char *file, char error[ERROR_SIZE]);

// `row` is NULL for a game whose columns are damaged.
typedef void GameVisitor(void *context, const char *id, const GameRow *row);

// Reads all of a store, which a server may be using, and visits each game. Nothing is changed.
bool store_check(StorePlace place, GameVisitor *visit, void *context, char error[ERROR_SIZE]);

// Copies a SQLite store, which no server may be using, to an empty PostgreSQL database, and compares the two.
// The source is not changed, and after a failure the database is still empty.
bool store_migrate(const char *folder, const char *url, int64_t *games, char error[ERROR_SIZE]);

// Runs one transaction on a store that servers may be using. It is true also if the work undid it.
bool store_transact_once(StorePlace place, TransactionJob *job, char error[ERROR_SIZE]);

#endif
