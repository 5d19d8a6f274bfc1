#include "schema.h"

enum { MOST_STEPS = 12 };

// Migration N takes version N to N + 1. They are only appended, and each version keeps a sample in
// tests/games/samples/. While nodes are upgraded one by one, the last release runs on the new tables, so a
// migration may only add to what that release uses.
// clang-format off
#define MIGRATIONS(INT, STRICT) {                                                                            \
    {"CREATE TABLE hall (time " INT " NOT NULL)" STRICT,                                                     \
     "INSERT INTO hall VALUES (0)",                                                                          \
     "CREATE TABLE games ("                                                                                  \
     " id TEXT NOT NULL UNIQUE, created " INT " NOT NULL,"                                                   \
     " variant TEXT NOT NULL, stars TEXT, king_squares TEXT, en_passant TEXT, start_fen TEXT,"               \
     " initial_ms " INT ", increment_ms " INT ", days " INT ","                                              \
     " listed " INT ", creator " INT ", asked_colour " INT ", invitation_hash TEXT, client_hash TEXT,"       \
     " white_hash TEXT, white_name TEXT, white_offers " INT ","                                              \
     " black_hash TEXT, black_name TEXT, black_offers " INT ","                                              \
     " status " INT " NOT NULL, ply " INT ", fen TEXT, turn " INT ", ticking " INT ","                       \
     " white_ms " INT ", black_ms " INT ", since " INT ", due " INT ","                                      \
     " ending TEXT, result TEXT, sentence TEXT, claimable TEXT,"                                             \
     " winner " INT ", draw_offer " INT ", takeback " INT ", rematch " INT ", next TEXT,"                    \
     " moves TEXT)" STRICT,                                                                                  \
     "CREATE INDEX open_games ON games (status, listed, created) WHERE status < 2",                          \
     "CREATE INDEX due_games ON games (due) WHERE due > 0"},                                                 \
                                                                                                             \
    {"CREATE INDEX unplayed_games ON games (created) WHERE status = 2 AND result = '*' AND ply < 2"},        \
                                                                                                             \
    {"CREATE TABLE nodes (id TEXT PRIMARY KEY, time " INT " NOT NULL, commits " INT " NOT NULL)" STRICT,     \
     "INSERT INTO nodes SELECT '', time, 0 FROM hall",                                                       \
     "DROP TABLE hall",                                                                                      \
     "CREATE TABLE presence (game TEXT, node TEXT, white " INT " NOT NULL, black " INT " NOT NULL,"          \
     " PRIMARY KEY (game, node))" STRICT,                                                                    \
     "ALTER TABLE games ADD COLUMN revision " INT " NOT NULL DEFAULT 1",                                     \
     "ALTER TABLE games ADD COLUMN turn_began " INT " NOT NULL DEFAULT 0",                                   \
     "UPDATE games SET due = since + CASE ticking WHEN 0 THEN white_ms ELSE black_ms END"                    \
     " WHERE status < 2 AND due = 0",                                                                        \
     "CREATE INDEX games_by_client ON games (client_hash, status) WHERE status < 2"},                        \
}
// clang-format on

// NOLINTBEGIN(bugprone-suspicious-missing-comma)
static const char *const migrations[DIALECT_COUNT][SCHEMA_VERSION][MOST_STEPS + 1] = {
    [DIALECT_SQLITE] = MIGRATIONS("INTEGER", " STRICT"),
    [DIALECT_POSTGRES] = MIGRATIONS("BIGINT", ""),
};
// NOLINTEND(bugprone-suspicious-missing-comma)

void schema_upgrade(Database *database, int version) {
    for (; version < SCHEMA_VERSION; version++)
        for (const char *const *step = migrations[database->driver->dialect][version]; *step; step++)
            DB_SEND(database, *step);
}

bool schema_is_known(int64_t version, const char *name, char error[ERROR_SIZE]) {
    return version <= SCHEMA_VERSION ||
           set_error(error,
                     "%s has schema version %lld, from a newer Orrery; this one reads up to version %d", name,
                     (long long)version, SCHEMA_VERSION);
}
