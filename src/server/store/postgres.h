// The driver for PostgreSQL.
#ifndef ORRERY_SERVER_STORE_POSTGRES_H
#define ORRERY_SERVER_STORE_POSTGRES_H

#include "database.h"

// The application_name of a node's connections, by which nodes know each other's.
#define NODE_APPLICATION "orrery node"

// A node gives up on a database that has not answered for this long. A patient connection never does.
enum { POSTGRES_DEADLINE_MS = 5000 };

// It connects at each db_reset, if need be. `url` must outlast it. NULL if memory has run out.
Database *postgres_new(const char *url, bool patient);

// Writes where an address leads, without its password, or else why it is no address. libpq's own errors
// would quote it.
bool postgres_describe(const char *url, char out[ERROR_SIZE]);

// True once after each connection is made.
bool postgres_is_new_connection(Database *database);

// Visits the payload of each NOTIFY that has come, waiting up to `wait_ms` for the first.
void postgres_receive(Database *database, int wait_ms, RowVisitor *visit, void *context);

// Fails, and so connects afresh at the next db_reset.
void postgres_disconnect(Database *database, const char *cause);

#endif
