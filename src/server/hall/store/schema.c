#include "server/hall/store/sqlite.h"

enum { APPLICATION_ID = 0x4f727279 }; // "Orry"

// Step N takes version N to N + 1. Steps are only appended, and each version keeps a sample in tests/hall/.
static const char *const MIGRATIONS[] = {
    "CREATE TABLE hall (time INTEGER NOT NULL) STRICT;"
    "INSERT INTO hall VALUES (0);"
    "CREATE TABLE games ("
    " id TEXT NOT NULL UNIQUE, created INTEGER NOT NULL,"
    " variant TEXT NOT NULL, stars TEXT, king_squares TEXT, en_passant TEXT, start_fen TEXT,"
    " initial_ms INTEGER, increment_ms INTEGER, days INTEGER,"
    " listed INTEGER, creator INTEGER, asked_colour INTEGER, invitation_hash TEXT, client_hash TEXT,"
    " white_hash TEXT, white_name TEXT, white_offers INTEGER,"
    " black_hash TEXT, black_name TEXT, black_offers INTEGER,"
    " status INTEGER NOT NULL, ply INTEGER, fen TEXT, turn INTEGER, ticking INTEGER,"
    " white_ms INTEGER, black_ms INTEGER, since INTEGER, due INTEGER,"
    " ending TEXT, result TEXT, sentence TEXT, claimable TEXT,"
    " winner INTEGER, draw_offer INTEGER, takeback INTEGER, rematch INTEGER, next TEXT,"
    " moves TEXT) STRICT;"
    "CREATE INDEX open_games ON games (status, listed, created) WHERE status < 2;"
    "CREATE INDEX due_games ON games (due) WHERE due > 0;",

    "CREATE INDEX unplayed_games ON games (created) WHERE status = 2 AND result = '*' AND ply < 2;",
};

enum { VERSION = sizeof MIGRATIONS / sizeof *MIGRATIONS };

int sql_number(sqlite3 *database, const char *sql, int64_t *out) {
    sqlite3_stmt *query;
    int code = sqlite3_prepare_v2(database, sql, -1, &query, NULL);
    if (code == SQLITE_OK)
        code = sqlite3_step(query);
    if (code == SQLITE_ROW)
        *out = sqlite3_column_int64(query, 0);
    sqlite3_finalize(query);
    return code == SQLITE_ROW ? SQLITE_OK : code == SQLITE_DONE ? SQLITE_CORRUPT : code;
}

bool schema_check(sqlite3 *database, const char *path, char error[HALL_ERROR_SIZE]) {
    int64_t application = 0, version = 0, tables = 0, sound = 0;
    int code = sql_number(database, "PRAGMA application_id", &application);
    if (code == SQLITE_OK)
        code = sql_number(database, "PRAGMA user_version", &version);
    if (code == SQLITE_OK)
        code = sql_number(database, "SELECT count(*) FROM sqlite_schema", &tables);
    bool ours = application == APPLICATION_ID ? version > 0 : !application && !version && !tables;
    if (code == SQLITE_NOTADB || (code == SQLITE_OK && !ours)) {
        snprintf(error, HALL_ERROR_SIZE, "%s is not an Orrery database: move it, or choose another folder",
                 path);
        return false;
    }
    if (version > VERSION) {
        snprintf(error, HALL_ERROR_SIZE,
                 "%s has schema version %lld, from a newer Orrery; this one reads up to version %d", path,
                 (long long)version, VERSION);
        return false;
    }
    if (code == SQLITE_OK)
        code = sql_number(database, "SELECT quick_check = 'ok' FROM pragma_quick_check LIMIT 1", &sound);
    if (code != SQLITE_OK && code != SQLITE_CORRUPT)
        snprintf(error, HALL_ERROR_SIZE, "cannot read %s: %s", path, sqlite3_errstr(code));
    else if (!sound)
        snprintf(error, HALL_ERROR_SIZE, "%s is damaged: restore it from a backup", path);
    return sound;
}

// All steps are one transaction, which closing the database undoes if any has failed.
int schema_migrate(sqlite3 *database) {
    int64_t version = 0;
    int code = sql_number(database, "PRAGMA user_version", &version);
    if (code != SQLITE_OK || version == VERSION)
        return code;
    code = sql_run(database, "BEGIN IMMEDIATE");
    for (; code == SQLITE_OK && version < VERSION; version++)
        code = sql_run(database, MIGRATIONS[version]);
    char stamp[96];
    snprintf(stamp, sizeof stamp, "PRAGMA application_id = %d; PRAGMA user_version = %d; COMMIT",
             APPLICATION_ID, VERSION);
    return code == SQLITE_OK ? sql_run(database, stamp) : code;
}
