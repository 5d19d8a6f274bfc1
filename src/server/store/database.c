#include "database.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void db_reset(Database *database) {
    database->failed = false;
    if (database->driver->reset)
        database->driver->reset(database);
}

void db_send(Database *database, const Statement *statement) {
    if (!database->failed)
        database->driver->send(database, statement);
}

bool db_wait(Database *database) {
    if (!database->failed && database->driver->wait)
        database->driver->wait(database);
    return !database->failed;
}

void db_begin(Database *database) {
    DB_SEND(database, database->driver->begin);
}

void db_begin_reading(Database *database) {
    DB_SEND(database, database->driver->begin_reading);
}

void db_roll_back(Database *database) {
    database->driver->roll_back(database);
}

CommitOutcome db_commit(Database *database) {
    return database->failed ? COMMIT_FAILED : database->driver->commit(database);
}

void db_close(Database *database) {
    if (database)
        database->driver->close(database);
}

void db_fail(Database *database, const char *cause) {
    if (!database->failed)
        snprintf(database->cause, sizeof database->cause, "%.*s", (int)strcspn(cause, "\n"), cause);
    database->failed = true;
}

int64_t db_number(const char *column) {
    return column ? strtoll(column, NULL, 10) : 0;
}

void db_read_number(void *number, const char *const *columns) {
    *(int64_t *)number = db_number(columns[0]);
}

int64_t db_ask_number(Database *database, const char *sql) {
    int64_t number = 0;
    DB_SEND(database, sql, .visit = db_read_number, .context = &number);
    return db_wait(database) ? number : 0;
}

bool set_error(char error[ERROR_SIZE], const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error, ERROR_SIZE, format, arguments); // NOLINT(clang-analyzer-valist.Uninitialized)
    va_end(arguments);
    return false;
}
