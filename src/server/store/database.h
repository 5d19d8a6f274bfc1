// One connection to SQLite or PostgreSQL. Its calls wait, so the server makes them only on a worker's thread.
//
// Statements are sent, and have run by the next db_wait. The first failure undoes any transaction, and all
// that is sent after it is ignored, until db_reset.
#ifndef ORRERY_SERVER_STORE_DATABASE_H
#define ORRERY_SERVER_STORE_DATABASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { ERROR_SIZE = 512, MOST_COLUMNS = 72, MOST_PREPARED = 256 };

typedef struct Database Database;

// A number, if `text` is NULL.
typedef struct {
    const char *text;
    int64_t number;
} SqlValue;

#define SQL_TEXT(value) ((SqlValue){.text = (value)})
#define SQL_NUMBER(value) ((SqlValue){.number = (value)})

// Each column is text, or NULL.
typedef void RowVisitor(void *context, const char *const *columns);

typedef struct {
    const char *sql; // static, since its address finds the prepared statement. Each ? takes the next value.
    const SqlValue *values;
    int value_count;
    RowVisitor *visit; // may be NULL
    void *context;
} Statement;

#define SQL_VALUES(...)                                                                                      \
    .values = (const SqlValue[]){__VA_ARGS__},                                                               \
    .value_count = sizeof((const SqlValue[]){__VA_ARGS__}) / sizeof(SqlValue)

typedef enum {
    COMMIT_DONE,
    COMMIT_FAILED,     // nothing of it is stored, even after a crash
    COMMIT_UNCONFIRMED // all of it may be stored, or none
} CommitOutcome;

typedef enum { DIALECT_SQLITE, DIALECT_POSTGRES, DIALECT_COUNT } Dialect;

typedef struct {
    Dialect dialect;
    const char *begin, *begin_reading;
    void (*reset)(Database *database); // may be NULL
    void (*send)(Database *database, const Statement *statement);
    void (*wait)(Database *database); // may be NULL
    CommitOutcome (*commit)(Database *database);
    void (*roll_back)(Database *database);
    void (*close)(Database *database);
} Driver;

struct Database {
    const Driver *driver;
    bool failed;
    char cause[ERROR_SIZE / 2];
};

// Forgets a failure, and connects again if need be.
void db_reset(Database *database);

void db_send(Database *database, const Statement *statement);
#define DB_SEND(database, ...) db_send(database, &(Statement){.sql = __VA_ARGS__})

// False after a failure.
bool db_wait(Database *database);

void db_begin(Database *database);
CommitOutcome db_commit(Database *database);

// A transaction that only reads, and sees the database as it was at one moment.
void db_begin_reading(Database *database);

// Also after a failure.
void db_roll_back(Database *database);

// Undoes any transaction. `database` may be NULL.
void db_close(Database *database);

// For the drivers. Only the first cause is kept.
void db_fail(Database *database, const char *cause);

// A visitor that puts the first column in an int64_t. NULL reads as 0.
RowVisitor db_read_number;
int64_t db_number(const char *column);

// Runs a query of one number. It is 0 after a failure.
int64_t db_ask_number(Database *database, const char *sql);

// Writes a sentence, and returns false.
__attribute__((format(printf, 2, 3))) bool set_error(char error[ERROR_SIZE], const char *format, ...);

#endif
