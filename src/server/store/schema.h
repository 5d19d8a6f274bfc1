// The tables, and how older ones are brought up to date.
#ifndef ORRERY_SERVER_STORE_SCHEMA_H
#define ORRERY_SERVER_STORE_SCHEMA_H

#include "database.h"

enum { SCHEMA_VERSION = 4 };

// Sends what takes the tables from `version`, which is 0 in an empty database, to SCHEMA_VERSION. The caller
// has begun a transaction, and records the version.
void schema_upgrade(Database *database, int version);

// False, with a sentence about the database of that name, if the version is a later one.
bool schema_is_known(int64_t version, const char *name, char error[ERROR_SIZE]);

#endif
