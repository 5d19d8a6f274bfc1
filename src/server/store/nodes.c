#include "nodes.h"

#include "game_table.h"
#include "postgres.h"
#include "schema.h"

// A node that has saved nothing for this much server time is taken for dead. It saves twice a second.
enum { DEAD_AFTER_MS = 5000 };

Database *nodes_connect(const char *url, char name[ERROR_SIZE], char error[ERROR_SIZE]) {
    if (!postgres_describe(url, name)) {
        set_error(error, "%s", name);
        return NULL;
    }
    Database *database = postgres_new(url, true);
    if (!database) {
        set_error(error, "memory has run out");
        return NULL;
    }
    db_reset(database);
    if (db_ask_number(database, "SELECT count(*) WHERE getdatabaseencoding() IN ('UTF8', 'SQL_ASCII')"))
        return database;
    if (database->failed)
        set_error(error, "cannot connect to %s: %s", name, database->cause);
    else
        set_error(error, "%s cannot hold every name: create it with ENCODING 'UTF8'", name);
    db_close(database);
    return NULL;
}

// The lock's number spells "Orry". The schema is looked for only once the lock is held.
int64_t nodes_lock_schema(Database *database) {
    db_begin(database);
    DB_SEND(database, "SELECT pg_advisory_xact_lock(1332900473)");
    bool exists = db_ask_number(database, "SELECT count(*) FROM pg_tables WHERE tablename = 'orrery_schema'"
                                          " AND schemaname = current_schema()");
    return exists ? db_ask_number(database, "SELECT version FROM orrery_schema") : 0;
}

void nodes_upgrade_schema(Database *database, int version) {
    if (version == SCHEMA_VERSION)
        return;
    if (version == 0)
        DB_SEND(database, "CREATE TABLE orrery_schema AS SELECT 0 AS version");
    schema_upgrade(database, version);
    DB_SEND(database, "UPDATE orrery_schema SET version = ?", SQL_VALUES(SQL_NUMBER(SCHEMA_VERSION)));
}

// A node that froze or was cut off in the middle of a commit holds its games' locks. PostgreSQL's own timeout
// for idle transactions misses one that stopped partway through a pipeline. This must strike before the nodes
// that wait for those locks give up, at POSTGRES_DEADLINE_MS.
static const char END_STALLED_COMMITS[] =
    "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE application_name = '" NODE_APPLICATION "'"
    " AND datname = current_database() AND usename = current_user AND wait_event = 'ClientRead'"
    " AND backend_xid IS NOT NULL AND query_start < clock_timestamp() - interval '2 seconds'";

// Every node does this, and none waits for another. The players of a dead node count as having left now.
static const char FORGET_DEAD_NODES[] =
    "WITH latest AS (SELECT max(time) AS time FROM nodes),"
    " dead AS (DELETE FROM nodes WHERE id IN (SELECT id FROM nodes WHERE time < (SELECT time FROM latest) - ?"
    " FOR UPDATE SKIP LOCKED) RETURNING id),"
    " gone AS (UPDATE presence SET white = least(white, latest.time), black = least(black, latest.time)"
    " FROM latest WHERE node IN (SELECT id FROM dead) AND greatest(white, black) > latest.time RETURNING "
    "game)"
    " SELECT pg_notify(" NOTICE_CHANNEL ", 'p ' || game || ' 0') FROM gone";

static const char FORGET_OLD_PRESENCE[] =
    "DELETE FROM presence WHERE (game, node) IN (SELECT game, node FROM presence"
    " WHERE greatest(white, black) < (SELECT max(time) FROM nodes) - ? FOR UPDATE SKIP LOCKED)";

void nodes_keep_house(Job *job, Database *database) {
    Housekeeping *housekeeping = (Housekeeping *)job;
    DB_SEND(database, END_STALLED_COMMITS);
    DB_SEND(database, FORGET_DEAD_NODES, SQL_VALUES(SQL_NUMBER(DEAD_AFTER_MS)));
    DB_SEND(database, FORGET_OLD_PRESENCE, SQL_VALUES(SQL_NUMBER(housekeeping->absence_ms)));
    housekeeping->open_games[GAME_WAITING] = housekeeping->open_games[GAME_PLAYING] = 0;
    games_count_open(database, housekeeping->open_games);
}
