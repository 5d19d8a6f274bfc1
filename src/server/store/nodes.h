// What only a shared database needs: opening it, and clearing up after other nodes.
#ifndef ORRERY_SERVER_STORE_NODES_H
#define ORRERY_SERVER_STORE_NODES_H

#include "store.h"

// A patient connection, and the database's `name`. NULL with a sentence in `error`.
Database *nodes_connect(const char *url, char name[ERROR_SIZE], char error[ERROR_SIZE]);

// Begins a transaction that others who call this wait for, and returns the schema's version, or 0 if none.
int64_t nodes_lock_schema(Database *database);

// Within that transaction.
void nodes_upgrade_schema(Database *database, int version);

void nodes_keep_house(Job *job, Database *database);

#endif
