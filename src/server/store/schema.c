#include "schema.h"

enum { MOST_STEPS = 64 };

// Migration N takes version N to N + 1. They are only appended, and each version keeps a sample in
// tests/games/samples/. While nodes are upgraded one by one, the last release runs on the new tables, so a
// migration may only add to what that release uses.
// clang-format off
#define T(name) name " TEXT NOT NULL, "
#define N(name) name " " INT " NOT NULL, "
#define ADD_TEXT(name) "ALTER TABLE games ADD COLUMN " name " TEXT NOT NULL DEFAULT ''"
#define ADD_NUMBER(name) "ALTER TABLE games ADD COLUMN " name " " INT " NOT NULL DEFAULT 0"
#define MIGRATIONS {                                                                                         \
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
                                                                                                             \
    {ADD_NUMBER("rated"), ADD_NUMBER("shown"), ADD_NUMBER("first_move_ms"), ADD_NUMBER("round"),             \
     ADD_NUMBER("rated_at"), ADD_NUMBER("white_kind"), ADD_NUMBER("white_rating"),                           \
     ADD_NUMBER("white_provisional"), ADD_NUMBER("white_change"), ADD_NUMBER("black_kind"),                  \
     ADD_NUMBER("black_rating"), ADD_NUMBER("black_provisional"), ADD_NUMBER("black_change"),                \
     ADD_TEXT("event"), ADD_TEXT("white_holder"), ADD_TEXT("black_holder"),                                  \
     "CREATE INDEX shown_games ON games (status, created, id)"                                               \
         " WHERE shown = 1 AND (status = 1 OR result <> '*')",                                               \
     "CREATE TABLE site (" N("id") N("changes") N("outside_changes") T("push_key") "PRIMARY KEY (id))"       \
         STRICT,                                                                                             \
     "INSERT INTO site VALUES (1, 0, 0, '')",                                                                \
     "CREATE TABLE members (" T("id") N("kind") T("name") T("name_key") T("owner") T("password_hash")        \
         T("recovery_hash") N("created") N("is_muted") N("is_banned") "PRIMARY KEY (id))" STRICT,            \
     "CREATE UNIQUE INDEX members_by_name ON members (name_key)",                                            \
     "CREATE INDEX members_by_owner ON members (owner)",                                                     \
     "CREATE INDEX banned ON members (id) WHERE is_banned <> 0",                                             \
     "CREATE TABLE sign_ins (" T("hash") T("member") N("expires") "PRIMARY KEY (hash))" STRICT,              \
     "CREATE INDEX sign_ins_by_member ON sign_ins (member, expires)",                                        \
     "CREATE TABLE counters (" T("name") N("count") N("latest") N("expires") "PRIMARY KEY (name))" STRICT,   \
     "CREATE TABLE ratings (" T("member") T("variant") N("kind") N("rating") N("deviation") N("volatility")  \
         N("is_established") N("updated") N("wins") N("draws") N("losses") "PRIMARY KEY (member, variant))"  \
         STRICT,                                                                                             \
     "CREATE INDEX leaderboard ON ratings (variant, kind, is_established, rating, member)",                  \
     "CREATE TABLE rating_steps (" T("member") T("variant") N("number") N("time") N("rating")                \
         "PRIMARY KEY (member, variant, number))" STRICT,                                                    \
     "CREATE TABLE seats (" T("person") T("game") N("state") N("shown") N("created")                         \
         "PRIMARY KEY (person, game))" STRICT,                                                               \
     "CREATE INDEX seats_by_date ON seats (person, state, created, game)",                                   \
     "CREATE INDEX shown_seats ON seats (person, created, game) WHERE state = 1 AND shown = 1",              \
     "CREATE INDEX void_seats ON seats (game) WHERE state = 2",                                              \
     "CREATE TABLE seeks (" T("person") N("kind") T("name") T("id") T("variants") T("clocks") N("rated")     \
         N("created") N("expires") "PRIMARY KEY (person))" STRICT,                                           \
     "CREATE INDEX seeks_by_date ON seeks (created)",                                                        \
     "CREATE TABLE visitors (" T("node") N("time") T("persons") "PRIMARY KEY (node))" STRICT,                \
     "CREATE TABLE events (" T("id") T("organiser") T("name") N("format") T("variant") T("stars")            \
         T("king_squares") T("en_passant") T("start_fen") N("initial_ms") N("increment_ms") N("days")        \
         N("rated") N("shown") N("first_move_ms") N("break_ms") N("starts") N("deadline") N("rounds")        \
         N("status") N("round") N("is_paused") N("next_round_at") N("due") "PRIMARY KEY (id))" STRICT,       \
     "CREATE INDEX due_events ON events (due) WHERE due > 0",                                                \
     "CREATE INDEX shown_events ON events (status, starts, id) WHERE shown = 1",                             \
     "CREATE INDEX events_by_organiser ON events (organiser, starts)",                                       \
     "CREATE TABLE entrants (" T("event") N("number") T("person") N("kind") T("name") N("rating")            \
         N("state") N("slot") "PRIMARY KEY (event, number))" STRICT,                                         \
     "CREATE INDEX entrants_by_person ON entrants (person)",                                                 \
     "CREATE TABLE pairings (" T("event") N("round") N("white") N("black") N("state") T("game")              \
         N("white_halves") N("black_halves") "PRIMARY KEY (event, round, white, black))" STRICT,             \
     "CREATE TABLE chat (" N("id") T("room") N("is_onlooker") T("person") N("kind") T("name") T("phrase")    \
         T("text") N("time") "PRIMARY KEY (id))" STRICT,                                                     \
     "CREATE INDEX chat_by_room ON chat (room, id)",                                                         \
     "CREATE INDEX chat_by_person ON chat (person)",                                                         \
     "CREATE TABLE blocks (" T("person") T("blocked") N("kind") T("name") "PRIMARY KEY (person, blocked))"   \
         STRICT,                                                                                             \
     "CREATE INDEX blocks_by_blocked ON blocks (blocked)",                                                   \
     "CREATE TABLE reports (" N("id") N("time") T("reporter") T("reporter_name") T("accused") N("kind")      \
         T("name") T("reason") T("quotation") T("room") "PRIMARY KEY (id))" STRICT,                          \
     "CREATE TABLE subscriptions (" T("endpoint") T("person") T("sign_in") T("public_key") T("auth")         \
         T("site") N("created") "PRIMARY KEY (endpoint))" STRICT,                                            \
     "CREATE INDEX subscriptions_by_person ON subscriptions (person, created)",                              \
     "CREATE TABLE outbox (" T("id") T("endpoint") T("topic") T("body") N("due") N("expires") N("attempts")  \
         "PRIMARY KEY (id))" STRICT,                                                                         \
     "CREATE INDEX due_alerts ON outbox (due)"},                                                             \
}
// clang-format on

// NOLINTBEGIN(bugprone-suspicious-missing-comma)
static const char *const migrations[DIALECT_COUNT][SCHEMA_VERSION][MOST_STEPS + 1] = {
#define INT "INTEGER"
#define STRICT " STRICT"
    [DIALECT_SQLITE] = MIGRATIONS,
#undef INT
#undef STRICT
#define INT "BIGINT"
#define STRICT ""
    [DIALECT_POSTGRES] = MIGRATIONS,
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
