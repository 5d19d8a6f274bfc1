#include "sqlite.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { BUSY_WAIT_MS = 2000 };

typedef struct {
    Database database;
    sqlite3 *handle;
    int failure; // an extended code
    struct {
        const char *sql;
        sqlite3_stmt *statement;
    } prepared[MOST_PREPARED];
} Sqlite;

static void roll_back(Database *database) {
    sqlite3_exec(((Sqlite *)database)->handle, "ROLLBACK", NULL, NULL, NULL);
}

static void fail(Sqlite *sqlite, int code) {
    sqlite->failure = code;
    db_fail(&sqlite->database, code == SQLITE_ERROR ? sqlite3_errmsg(sqlite->handle) : sqlite3_errstr(code));
    roll_back(&sqlite->database);
    // If this succeeds, the next commit reuses the log's space.
    if ((code & 0xFF) == SQLITE_FULL || (code & 0xFF) == SQLITE_IOERR)
        sqlite3_wal_checkpoint(sqlite->handle, NULL);
}

static int prepare(Sqlite *sqlite, const char *sql, sqlite3_stmt **out) {
    int slot = 0;
    while (slot < MOST_PREPARED && sqlite->prepared[slot].sql && sqlite->prepared[slot].sql != sql)
        slot++;
    if (slot == MOST_PREPARED)
        return SQLITE_NOMEM;
    int code = sqlite->prepared[slot].sql
                   ? SQLITE_OK
                   : sqlite3_prepare_v3(sqlite->handle, sql, -1, SQLITE_PREPARE_PERSISTENT,
                                        &sqlite->prepared[slot].statement, NULL);
    if (code == SQLITE_OK)
        sqlite->prepared[slot].sql = sql;
    *out = sqlite->prepared[slot].statement;
    return code;
}

static int run(sqlite3_stmt *prepared, const Statement *statement) {
    for (int i = 0; i < statement->value_count; i++) {
        const SqlValue *value = &statement->values[i];
        if (value->text)
            sqlite3_bind_text(prepared, i + 1, value->text, -1, SQLITE_STATIC);
        else
            sqlite3_bind_int64(prepared, i + 1, value->number);
    }
    while (sqlite3_step(prepared) == SQLITE_ROW) {
        const char *columns[MOST_COLUMNS] = {0};
        for (int i = 0; i < sqlite3_column_count(prepared) && i < MOST_COLUMNS; i++)
            columns[i] = (const char *)sqlite3_column_text(prepared, i);
        if (statement->visit)
            statement->visit(statement->context, columns);
    }
    return sqlite3_reset(prepared);
}

static void send_statement(Database *database, const Statement *statement) {
    Sqlite *sqlite = (Sqlite *)database;
    sqlite3_stmt *prepared = NULL;
    int code = prepare(sqlite, statement->sql, &prepared);
    if (code == SQLITE_OK)
        code = run(prepared, statement);
    if (code != SQLITE_OK)
        fail(sqlite, code);
}

// The record that commits is the last to be written to the log. If a write fails, it is not there. If the
// sync fails it may be, and would then count after a crash.
static CommitOutcome commit(Database *database) {
    DB_SEND(database, "COMMIT");
    int failure = ((Sqlite *)database)->failure;
    if (!database->failed)
        return COMMIT_DONE;
    return failure == SQLITE_FULL || failure == SQLITE_IOERR_WRITE ? COMMIT_FAILED : COMMIT_UNCONFIRMED;
}

static void close_connection(Database *database) {
    Sqlite *sqlite = (Sqlite *)database;
    for (int slot = 0; slot < MOST_PREPARED; slot++)
        sqlite3_finalize(sqlite->prepared[slot].statement);
    sqlite3_close(sqlite->handle);
    free(sqlite);
}

Database *sqlite_connect(const char *path, char error[ERROR_SIZE]) {
    static const Driver driver = {.dialect = DIALECT_SQLITE,
                                  .begin = "BEGIN IMMEDIATE",
                                  .begin_reading = "BEGIN",
                                  .send = send_statement,
                                  .commit = commit,
                                  .roll_back = roll_back,
                                  .close = close_connection};
    Sqlite *sqlite = calloc(1, sizeof *sqlite);
    if (!sqlite) {
        set_error(error, "memory has run out");
        return NULL;
    }
    sqlite->database.driver = &driver;
    if (sqlite3_open_v2(path, &sqlite->handle, SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, NULL) !=
        SQLITE_OK) {
        int cause = sqlite->handle ? sqlite3_system_errno(sqlite->handle) : ENOMEM;
        set_error(error, "cannot open %.300s: %s", path,
                  cause ? strerror(cause) : sqlite3_errmsg(sqlite->handle));
        close_connection(&sqlite->database);
        return NULL;
    }
    sqlite3_extended_result_codes(sqlite->handle, true);
    sqlite3_busy_timeout(sqlite->handle, BUSY_WAIT_MS);
    return &sqlite->database;
}

sqlite3 *sqlite_handle(Database *database) {
    return ((Sqlite *)database)->handle;
}

int sqlite_failure(const Database *database) {
    return database->failed ? ((const Sqlite *)database)->failure & 0xFF : SQLITE_OK;
}
