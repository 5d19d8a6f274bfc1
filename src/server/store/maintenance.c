// What is done to a store from outside a server.
#include "maintenance.h"

#include "game_table.h"
#include "nodes.h"
#include "schema.h"
#include "sqlite_file.h"
#include "tables/table.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { GAMES_A_PAGE = 1000 };

typedef struct {
    GameVisitor *visit;
    void *context;
    char last_id[ERROR_SIZE / 4];
    int64_t count;
    unsigned char digest[crypto_generichash_BYTES]; // of all columns of all rows, in any order
} Scan;

static void add_to_digest(Scan *scan, const char *const *columns, int column_count) {
    crypto_generichash_state state;
    unsigned char digest[sizeof scan->digest];
    crypto_generichash_init(&state, NULL, 0, sizeof digest);
    for (int i = 0; i < column_count; i++)
        if (columns[i])
            crypto_generichash_update(&state, (const unsigned char *)columns[i], strlen(columns[i]) + 1);
    crypto_generichash_final(&state, digest, sizeof digest);
    for (size_t i = 0; i < sizeof digest; i++)
        scan->digest[i] ^= digest[i];
    scan->count++;
}

static bool scans_agree(const Scan *one, const Scan *other) {
    return one->count == other->count && memcmp(one->digest, other->digest, sizeof one->digest) == 0;
}

static void scan_game(void *context, const char *const *columns) {
    Scan *scan = context;
    add_to_digest(scan, columns, game_column_count);
    SET_TEXT(scan->last_id, columns[0] ? columns[0] : "");
    GameRow row;
    bool sound = game_from_columns(&row, columns);
    if (scan->visit)
        scan->visit(scan->context, scan->last_id, sound ? &row : NULL);
    free(row.moves);
}

// A page at a time, so that memory holds no more, and a server can reuse its log meanwhile.
static bool scan_games(Database *database, Scan *scan) {
    for (int64_t before = -GAMES_A_PAGE; db_wait(database) && scan->count == before + GAMES_A_PAGE;) {
        char after[sizeof scan->last_id];
        SET_TEXT(after, scan->last_id);
        before = scan->count;
        games_select_after(database, after, GAMES_A_PAGE, scan_game, scan);
    }
    return db_wait(database);
}

// An older schema is upgraded in a transaction that is never committed.
static Database *open_source(const char *folder, char path[PATH_MAX], char error[ERROR_SIZE]) {
    int version = 0;
    Database *database = sqlite_path_in(path, folder, error) ? sqlite_open_file(path, &version, error) : NULL;
    if (!database || !sqlite_check_file(database, path, error)) {
        db_close(database);
        return NULL;
    }
    if (version < SCHEMA_VERSION) {
        db_begin(database);
        schema_upgrade(database, version);
    }
    return database;
}

static Database *open_shared(const char *url, char name[ERROR_SIZE], char error[ERROR_SIZE]) {
    Database *database = nodes_connect(url, name, error);
    if (!database)
        return NULL;
    int64_t version = nodes_lock_schema(database);
    if (db_commit(database) != COMMIT_DONE)
        cannot(error, "read", name, database->cause);
    else if (version < SCHEMA_VERSION)
        set_error(error, "%s does not have this release's tables: `orrery serve` makes them", name);
    else if (schema_is_known(version, name, error))
        return database;
    db_close(database);
    return NULL;
}

bool store_check(StorePlace place, GameVisitor *visit, void *context, char error[ERROR_SIZE]) {
    char name[PATH_MAX];
    Database *database =
        place.url ? open_shared(place.url, name, error) : open_source(place.folder, name, error);
    bool done = database && (scan_games(database, &(Scan){.visit = visit, .context = context}) ||
                             cannot(error, "read", name, database->cause));
    db_close(database);
    return done;
}

typedef struct {
    Database *target;
    int64_t written;
    char damaged[ERROR_SIZE / 4]; // the id of a game
} Copy;

static void copy_game(void *context, const char *id, const GameRow *row) {
    Copy *copy = context;
    if (row)
        games_insert(copy->target, row, &copy->written);
    else
        SET_TEXT(copy->damaged, id);
}

typedef struct {
    Scan scan;
    const Table *table;
    Database *target; // NULL while the copy is read
} TableCopy;

static void copy_row(void *context, const char *const *columns) {
    TableCopy *copy = context;
    SqlValue values[MOST_COLUMNS];
    add_to_digest(&copy->scan, columns, copy->table->field_count);
    for (int i = 0; i < copy->table->field_count; i++)
        values[i] = SQL_TEXT(columns[i]);
    if (copy->target)
        DB_SEND(copy->target, copy->table->save, values, copy->table->field_count);
}

// All that lasts, besides the games. False if a copy differs from its original.
static bool copy_other_tables(Database *source, Database *target) {
    static const Table *const tables[] = {
        &site_table,    &members_table,      &sign_ins_table,      &counters_table,
        &ratings_table, &rating_steps_table, &seats_table,         &seeks_table,
        &events_table,  &entrants_table,     &pairings_table,      &chat_table,
        &blocks_table,  &reports_table,      &subscriptions_table, &outbox_table};
    for (size_t i = 0; i < sizeof tables / sizeof(Table *); i++) {
        TableCopy original = {.table = tables[i], .target = target}, copied = {.table = tables[i]};
        DB_SEND(source, tables[i]->select_all, .visit = copy_row, .context = &original);
        DB_SEND(target, tables[i]->select_all, .visit = copy_row, .context = &copied);
        if (db_wait(target) && !scans_agree(&original.scan, &copied.scan))
            return false;
    }
    return true;
}

static bool copy_store(Database *source, const char *path, Database *target, const char *name, int64_t *games,
                       char error[ERROR_SIZE]) {
    nodes_lock_schema(target);
    if (db_ask_number(target, "SELECT count(*) FROM pg_tables WHERE schemaname = current_schema()"))
        return set_error(error, "%s is not empty: migrate into a database that has no tables", name);
    nodes_upgrade_schema(target, 0);
    int64_t time = db_ask_number(source, "SELECT max(time) FROM nodes");
    DB_SEND(target, "UPDATE nodes SET time = ?", SQL_VALUES(SQL_NUMBER(time)));
    if (!db_wait(target))
        return cannot(error, "write to", name, target->cause);
    Copy copy = {.target = target};
    Scan original = {.visit = copy_game, .context = &copy}, copied = {0};
    bool others_agree = copy_other_tables(source, target);
    if (!scan_games(source, &original))
        return cannot(error, "read", path, source->cause);
    if (*copy.damaged)
        return set_error(error, "the game %s in %.300s is damaged: restore it from a backup", copy.damaged,
                         path);
    if (scan_games(target, &copied) && !(others_agree && scans_agree(&original, &copied)))
        return set_error(error, "the copy in %s differed from the original, and so was undone", name);
    // As after a restart, absence counts from now.
    DB_SEND(target,
            "INSERT INTO presence SELECT games.id, '', time, time FROM games, nodes WHERE status = 1");
    DB_SEND(target, "ANALYZE games, members, ratings, seats");
    *games = copied.count;
    return db_commit(target) == COMMIT_DONE || cannot(error, "write to", name, target->cause);
}

bool store_migrate(const char *folder, const char *url, int64_t *games, char error[ERROR_SIZE]) {
    if (sodium_init() < 0)
        return set_error(error, "libsodium did not start");
    int lock = sqlite_lock_folder(folder, error);
    if (lock < 0)
        return false;
    char path[PATH_MAX], name[ERROR_SIZE];
    Database *target = nodes_connect(url, name, error);
    Database *source = target ? open_source(folder, path, error) : NULL;
    bool done = source && copy_store(source, path, target, name, games, error);
    db_close(source);
    db_close(target);
    close(lock);
    return done;
}

static Database *open_file_to_write(const char *folder, char path[PATH_MAX], char error[ERROR_SIZE]) {
    int version = 0;
    Database *database = sqlite_path_in(path, folder, error) ? sqlite_open_file(path, &version, error) : NULL;
    if (database && version < SCHEMA_VERSION)
        set_error(error, "%.300s does not have this release's tables: `orrery serve` makes them", path);
    else if (database && sqlite_prepare_to_write(database, path, version, error))
        return database;
    db_close(database);
    return NULL;
}

bool store_transact_once(StorePlace place, TransactionJob *job, char error[ERROR_SIZE]) {
    if (sodium_init() < 0)
        return set_error(error, "libsodium did not start");
    char name[PATH_MAX];
    Database *database =
        place.url ? open_shared(place.url, name, error) : open_file_to_write(place.folder, name, error);
    if (!database)
        return false;
    job->node = place.url ? "orrery-admin" : "";
    transaction_run(&job->job, database);
    bool is_sound = !database->failed || cannot(error, "use", name, database->cause);
    db_close(database);
    return is_sound;
}
