// Statements go out in a pipeline, so that a batch costs one round trip. Any failure ends the connection,
// which undoes its transaction and leaves no state to repair.
#include "postgres.h"

#include <errno.h>
#include <inttypes.h>
#include <libpq-fe.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <uv.h>

enum { MOST_PENDING = 512, NUMBER_SIZE = 24 };

// A database that is starting up must not be met with a connection for every request.
enum { RECONNECT_PAUSE_MS = 100 };

typedef struct {
    RowVisitor *visit;
    void *context;
} Pending;

typedef struct {
    Database database;
    const char *url;
    bool patient, is_new;
    PGconn *connection;
    const char *prepared[MOST_PREPARED]; // each is named after its index
    Pending pending[MOST_PENDING];
    int pending_count;
} Postgres;

void postgres_disconnect(Database *database, const char *cause) {
    Postgres *postgres = (Postgres *)database;
    db_fail(database, cause);
    PQfinish(postgres->connection);
    postgres->connection = NULL;
    postgres->pending_count = 0;
    memset(postgres->prepared, 0, sizeof postgres->prepared);
}

static bool lose_connection(Postgres *postgres) {
    postgres_disconnect(&postgres->database, PQerrorMessage(postgres->connection));
    return false;
}

static bool becomes_ready(Postgres *postgres, short events, int wait_ms) {
    struct pollfd socket = {.fd = PQsocket(postgres->connection), .events = events};
    int ready;
    while ((ready = poll(&socket, 1, wait_ms)) < 0 && errno == EINTR)
        continue;
    return ready > 0;
}

// Sends and receives until a result can be taken without waiting.
static bool await_result(Postgres *postgres) {
    while (PQisBusy(postgres->connection)) {
        int unsent = PQflush(postgres->connection);
        if (unsent < 0)
            return lose_connection(postgres);
        // Flushing reads too.
        if (!PQisBusy(postgres->connection))
            break;
        if (!becomes_ready(postgres, unsent ? POLLIN | POLLOUT : POLLIN,
                           postgres->patient ? -1 : POSTGRES_DEADLINE_MS)) {
            postgres_disconnect(&postgres->database, "the database did not answer in time");
            return false;
        }
        if (!PQconsumeInput(postgres->connection))
            return lose_connection(postgres);
    }
    return true;
}

static void visit_rows(const PGresult *result, const Pending *pending) {
    for (int row = 0; pending->visit && row < PQntuples(result); row++) {
        const char *columns[MOST_COLUMNS] = {0};
        for (int i = 0; i < PQnfields(result) && i < MOST_COLUMNS; i++)
            columns[i] = PQgetisnull(result, row, i) ? NULL : PQgetvalue(result, row, i);
        pending->visit(pending->context, columns);
    }
}

// NULL follows each statement's result, and the result of the sync follows them all.
static void wait_for_results(Database *database) {
    Postgres *postgres = (Postgres *)database;
    if (postgres->pending_count == 0)
        return;
    if (!PQpipelineSync(postgres->connection))
        lose_connection(postgres);
    for (int done = 0; !database->failed && await_result(postgres);) {
        PGresult *result = PQgetResult(postgres->connection);
        ExecStatusType status = PQresultStatus(result);
        const char *cause = PQresultErrorField(result, PG_DIAG_MESSAGE_PRIMARY);
        if (status == PGRES_TUPLES_OK)
            visit_rows(result, &postgres->pending[done]);
        else if (!result && done < postgres->pending_count)
            done++;
        else if (status != PGRES_COMMAND_OK && status != PGRES_PIPELINE_SYNC)
            postgres_disconnect(database, cause ? cause : PQerrorMessage(postgres->connection));
        PQclear(result);
        if (status == PGRES_PIPELINE_SYNC)
            break;
    }
    postgres->pending_count = 0;
}

// Each ? becomes $1, $2 and so on. NULL if memory has run out.
static char *number_parameters(const char *sql) {
    char *numbered = malloc(strlen(sql) * strlen("$99") + 1), *end = numbered;
    for (int count = 0; numbered && *sql; sql++)
        end += *sql == '?' ? sprintf(end, "$%d", ++count) : sprintf(end, "%c", *sql);
    return numbered;
}

static bool prepare(Postgres *postgres, const char *sql, char name[NUMBER_SIZE]) {
    int slot = 0;
    while (slot < MOST_PREPARED && postgres->prepared[slot] && postgres->prepared[slot] != sql)
        slot++;
    snprintf(name, NUMBER_SIZE, "s%d", slot);
    if (slot == MOST_PREPARED || postgres->prepared[slot])
        return slot < MOST_PREPARED;
    char *numbered = number_parameters(sql);
    bool sent = numbered && PQsendPrepare(postgres->connection, name, numbered, 0, NULL);
    free(numbered);
    postgres->prepared[slot] = sql;
    postgres->pending[postgres->pending_count++] = (Pending){0};
    return sent;
}

static void send_statement(Database *database, const Statement *statement) {
    Postgres *postgres = (Postgres *)database;
    if (postgres->pending_count + 2 > MOST_PENDING && !db_wait(database))
        return;
    char name[NUMBER_SIZE], numbers[MOST_COLUMNS][NUMBER_SIZE];
    const char *values[MOST_COLUMNS];
    for (int i = 0; i < statement->value_count; i++) {
        values[i] = statement->values[i].text ? statement->values[i].text : numbers[i];
        if (!statement->values[i].text)
            snprintf(numbers[i], NUMBER_SIZE, "%" PRId64, statement->values[i].number);
    }
    if (prepare(postgres, statement->sql, name) &&
        PQsendQueryPrepared(postgres->connection, name, statement->value_count, values, NULL, NULL, 0))
        postgres->pending[postgres->pending_count++] = (Pending){statement->visit, statement->context};
    else
        lose_connection(postgres);
}

static CommitOutcome commit(Database *database) {
    DB_SEND(database, "COMMIT");
    return db_wait(database) ? COMMIT_DONE : COMMIT_UNCONFIRMED;
}

static void roll_back(Database *database) {
    DB_SEND(database, "ROLLBACK");
    if (!db_wait(database))
        postgres_disconnect(database, "");
}

static void ignore_notice(void *context, const char *message) {
    (void)context;
    (void)message;
}

// A commit must be durable whatever the database's default. Every query of ours has its index, but a plan
// that was made while a table was tiny would be kept as it grows; and ruling such plans out must not bring in
// the JIT.
static const char SESSION_SETTINGS[] =
    "SELECT set_config('synchronous_commit', CASE current_setting('synchronous_commit') WHEN 'off' THEN 'on'"
    " ELSE current_setting('synchronous_commit') END, false),"
    " set_config('default_transaction_isolation', 'read committed', false),"
    " set_config('enable_seqscan', 'off', false), set_config('jit', 'off', false)";

static void connect_afresh(Postgres *postgres) {
    // The address overrides what comes before it.
    const char *const names[] = {"connect_timeout", "dbname", "client_encoding", "application_name", NULL};
    const char *const values[] = {"3", postgres->url, "UTF8",
                                  postgres->patient ? "orrery" : NODE_APPLICATION};
    postgres->connection = PQconnectdbParams(names, values, true);
    postgres->is_new = true;
    if (PQstatus(postgres->connection) != CONNECTION_OK ||
        PQsetnonblocking(postgres->connection, true) != 0 || !PQenterPipelineMode(postgres->connection)) {
        lose_connection(postgres);
        uv_sleep(RECONNECT_PAUSE_MS);
        return;
    }
    PQsetNoticeProcessor(postgres->connection, ignore_notice, NULL);
    DB_SEND(&postgres->database, SESSION_SETTINGS);
    db_wait(&postgres->database);
}

// A connection may have died while it was idle, which need not fail the next statement.
static void reset(Database *database) {
    Postgres *postgres = (Postgres *)database;
    while (postgres->connection && becomes_ready(postgres, POLLIN, 0))
        if (!PQconsumeInput(postgres->connection))
            lose_connection(postgres);
    database->failed = false;
    if (!postgres->connection)
        connect_afresh(postgres);
}

static void close_connection(Database *database) {
    PQfinish(((Postgres *)database)->connection);
    free(database);
}

Database *postgres_new(const char *url, bool patient) {
    static const Driver driver = {.dialect = DIALECT_POSTGRES,
                                  .begin = "BEGIN",
                                  .begin_reading = "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY",
                                  .reset = reset,
                                  .send = send_statement,
                                  .wait = wait_for_results,
                                  .commit = commit,
                                  .roll_back = roll_back,
                                  .close = close_connection};
    Postgres *postgres = calloc(1, sizeof *postgres);
    if (!postgres)
        return NULL;
    postgres->database.driver = &driver;
    postgres->url = url;
    postgres->patient = patient;
    return &postgres->database;
}

static const char *option_value(const PQconninfoOption *option, const char *keyword) {
    while (option->keyword && strcmp(option->keyword, keyword) != 0)
        option++;
    return option->val ? option->val : "";
}

// After a wrong separator the password is part of another value, which libpq's errors would quote.
static bool swallows_password(const PQconninfoOption *option) {
    for (; option->keyword; option++)
        for (const char *at = option->val; at && *at && *option->dispchar != '*'; at++)
            if (strncasecmp(at, "password=", strlen("password=")) == 0)
                return true;
    return false;
}

bool postgres_describe(const char *url, char out[ERROR_SIZE]) {
    PQconninfoOption *options = *url ? PQconninfoParse(url, NULL) : NULL;
    if (!options)
        return set_error(out, "that is no PostgreSQL address: write postgresql://USER@HOST:PORT/DATABASE, or "
                              "libpq's host=HOST dbname=DATABASE");
    const char *port = option_value(options, "port");
    snprintf(out, ERROR_SIZE, "postgresql://%.100s%s%.20s/%.100s", option_value(options, "host"),
             *port ? ":" : "", port, option_value(options, "dbname"));
    // A password with a bare @ or / in it spills into these parts.
    bool spilt = strchr(option_value(options, "host"), '@') || strchr(option_value(options, "dbname"), '@') ||
                 port[strspn(port, "0123456789,")] || swallows_password(options);
    PQconninfoFree(options);
    return !spilt || set_error(out, "the database's address is malformed. In a password, write @ as %%40 "
                                    "and / as %%2F, or give it in PGPASSWORD");
}

bool postgres_is_new_connection(Database *database) {
    Postgres *postgres = (Postgres *)database;
    bool is_new = postgres->is_new;
    postgres->is_new = false;
    return is_new;
}

static bool visit_notices(Postgres *postgres, RowVisitor *visit, void *context) {
    bool any = false;
    for (PGnotify *notice; (notice = PQnotifies(postgres->connection)); any = true) {
        visit(context, (const char *const[]){notice->extra});
        PQfreemem(notice);
    }
    return any;
}

void postgres_receive(Database *database, int wait_ms, RowVisitor *visit, void *context) {
    Postgres *postgres = (Postgres *)database;
    if (database->failed || visit_notices(postgres, visit, context) ||
        !becomes_ready(postgres, POLLIN, wait_ms))
        return;
    if (PQconsumeInput(postgres->connection))
        visit_notices(postgres, visit, context);
    else
        lose_connection(postgres);
}
