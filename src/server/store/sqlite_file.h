// The SQLite store as a file: its folder, its lock and its version. False and NULL come with a sentence.
#ifndef ORRERY_SERVER_STORE_SQLITE_FILE_H
#define ORRERY_SERVER_STORE_SQLITE_FILE_H

#include "database.h"

#include <limits.h>

// SQLite would take a relative path that starts with "file:" for an address.
bool sqlite_path(char path[PATH_MAX], const char *first, const char *rest, char error[ERROR_SIZE]);
bool sqlite_path_in(char path[PATH_MAX], const char *folder, char error[ERROR_SIZE]);

// Makes the folders above the file, and the file, where they are missing.
bool sqlite_make_file(char *path, char error[ERROR_SIZE]);

// Returns a descriptor that keeps other servers out until it is closed, or -1.
int sqlite_lock_folder(const char *folder, char error[ERROR_SIZE]);

// Opens a file that is empty, or ours and no newer than we are. It is not changed, and only its ends are
// read.
Database *sqlite_open_file(const char *path, int *version, char error[ERROR_SIZE]);

// Reads all of it.
bool sqlite_check_file(Database *database, const char *path, char error[ERROR_SIZE]);

// Makes commits durable, and brings the schema up to date.
bool sqlite_prepare_to_write(Database *database, const char *path, int version, char error[ERROR_SIZE]);

bool cannot(char error[ERROR_SIZE], const char *verb, const char *path, const char *cause);

#endif
