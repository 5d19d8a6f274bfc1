// Sheets as rows. A game is one row, so that a move rewrites one page.
#include "server/hall/store/sqlite.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *name;
    size_t offset, size;
    bool is_text;
    int64_t least, most;
} Column;

#define PLACE(field) offsetof(Sheet, field), sizeof((Sheet *)0)->field
#define TEXT(name, field)                                                                                    \
    { name, PLACE(field), true, 0, 0 }
#define NUMBER(name, field, most)                                                                            \
    { name, PLACE(field), false, 0, most }
#define TIME(name, field) NUMBER(name, field, INT64_MAX / 4)
#define COLOUR_OR_NONE(name, field)                                                                          \
    { name, PLACE(field), false, ORRERY_NOBODY, ORRERY_BLACK }

// The moves follow these.
static const Column COLUMNS[] = {
    TEXT("id", id),
    TIME("created", created),
    TEXT("variant", terms.edition.variant),
    TEXT("stars", terms.edition.stars),
    TEXT("king_squares", terms.edition.king_squares),
    TEXT("en_passant", terms.edition.en_passant),
    TEXT("start_fen", terms.fen),
    TIME("initial_ms", terms.initial_ms),
    TIME("increment_ms", terms.increment_ms),
    NUMBER("days", terms.days, 366),
    NUMBER("listed", listed, 1),
    NUMBER("creator", creator, ORRERY_BLACK),
    COLOUR_OR_NONE("asked_colour", asked_colour),
    TEXT("invitation_hash", invitation_hash),
    TEXT("client_hash", client_hash),
    TEXT("white_hash", players[ORRERY_WHITE].secret_hash),
    TEXT("white_name", players[ORRERY_WHITE].name),
    NUMBER("white_offers", players[ORRERY_WHITE].offers, INT16_MAX),
    TEXT("black_hash", players[ORRERY_BLACK].secret_hash),
    TEXT("black_name", players[ORRERY_BLACK].name),
    NUMBER("black_offers", players[ORRERY_BLACK].offers, INT16_MAX),
    NUMBER("status", status, GAME_OVER),
    NUMBER("ply", ply, MAX_GAME_PLIES),
    TEXT("fen", fen),
    NUMBER("turn", turn, ORRERY_BLACK),
    COLOUR_OR_NONE("ticking", ticking),
    TIME("white_ms", clock_ms[ORRERY_WHITE]),
    TIME("black_ms", clock_ms[ORRERY_BLACK]),
    TIME("since", since),
    TIME("due", due),
    TEXT("ending", ending),
    TEXT("result", result),
    TEXT("sentence", sentence),
    TEXT("claimable", claimable),
    COLOUR_OR_NONE("winner", winner),
    COLOUR_OR_NONE("draw_offer", draw_offer),
    COLOUR_OR_NONE("takeback", takeback),
    COLOUR_OR_NONE("rematch", rematch),
    TEXT("next", next),
};

enum { COLUMN_COUNT = sizeof COLUMNS / sizeof *COLUMNS };

_Static_assert(sizeof(orrery_colour) == sizeof(int) && sizeof(GameStatus) == sizeof(int),
               "enums are read as int");

// `format` is given a column's name, twice.
static void add_columns(sqlite3_str *sql, const char *format, int first) {
    for (int i = first; i < COLUMN_COUNT; i++)
        sqlite3_str_appendf(sql, format, COLUMNS[i].name, COLUMNS[i].name);
}

static bool prepare(sqlite3 *database, sqlite3_str *parts, sqlite3_stmt **out) {
    char *sql = sqlite3_str_finish(parts);
    bool done =
        sql && sqlite3_prepare_v3(database, sql, -1, SQLITE_PREPARE_PERSISTENT, out, NULL) == SQLITE_OK;
    sqlite3_free(sql);
    return done;
}

static bool prepare_query(Store *store, bool with_moves, const char *condition, sqlite3_stmt **out) {
    sqlite3_str *sql = sqlite3_str_new(store->reader);
    sqlite3_str_appendall(sql, "SELECT ");
    add_columns(sql, "%s, ", 0);
    sqlite3_str_appendf(sql, "%s FROM games WHERE %s", with_moves ? "moves" : "NULL", condition);
    return prepare(store->reader, sql, out);
}

bool rows_prepare(Store *store) {
    sqlite3_str *sql = sqlite3_str_new(store->writer);
    sqlite3_str_appendall(sql, "INSERT INTO games (");
    add_columns(sql, "%s, ", 0);
    sqlite3_str_appendall(sql, "moves) VALUES (");
    add_columns(sql, "?, ", 0);
    sqlite3_str_appendall(sql, "?) ON CONFLICT (id) DO UPDATE SET ");
    add_columns(sql, "%s = excluded.%s, ", 1);
    sqlite3_str_appendall(sql, "moves = excluded.moves");
    // Each condition repeats that of its partial index.
    return prepare(store->writer, sql, &store->save_game) &&
           sqlite3_prepare_v2(store->writer, "INSERT INTO hall VALUES (?)", -1, &store->save_time, NULL) ==
               SQLITE_OK &&
           prepare_query(store, false, "id = ?", &store->read[false]) &&
           prepare_query(store, true, "id = ?", &store->read[true]) &&
           prepare_query(store, false, "status < 2", &store->lists[STORE_OPEN]) &&
           prepare_query(
               store, false,
               "status < 2 AND status = 0 AND listed = 1 ORDER BY created DESC, rowid DESC LIMIT 100",
               &store->lists[STORE_CHALLENGES]) &&
           prepare_query(store, false, "due > 0 AND due <= ? ORDER BY due LIMIT 100",
                         &store->lists[STORE_DUE]);
}

static int finish(sqlite3_stmt *statement) {
    sqlite3_step(statement);
    return sqlite3_reset(statement);
}

static int save_sheet(sqlite3_stmt *statement, const Sheet *sheet) {
    for (int i = 0; i < COLUMN_COUNT; i++) {
        const Column *column = &COLUMNS[i];
        const void *field = (const char *)sheet + column->offset;
        if (column->is_text)
            sqlite3_bind_text(statement, i + 1, field, -1, SQLITE_STATIC);
        else
            sqlite3_bind_int64(statement, i + 1,
                               column->size == sizeof(int) ? *(const int *)field : *(const int64_t *)field);
    }
    sqlite3_bind_text(statement, COLUMN_COUNT + 1, sheet_moves_from(sheet, 0), -1, SQLITE_STATIC);
    return finish(statement);
}

// Anyone can make a game and call it off, over and over, and such a game is of interest only briefly. The
// condition repeats that of the index.
static const char FORGET_UNPLAYED[] =
    "DELETE FROM games WHERE rowid IN (SELECT rowid FROM games WHERE status = 2 AND result = '*' AND ply < 2"
    " ORDER BY created DESC LIMIT -1 OFFSET 10000)";

static bool any_called_off(const Sheet *const *sheets, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (sheets[i]->status == GAME_OVER && strcmp(sheets[i]->result, "*") == 0)
            return true;
    return false;
}

const char *store_commit(Store *store, int64_t time, const Sheet *const *sheets, size_t count) {
    // An update to the same time would write nothing, and so would succeed on a full disk.
    int code = sql_run(store->writer, "BEGIN IMMEDIATE; DELETE FROM hall");
    sqlite3_bind_int64(store->save_time, 1, time);
    if (code == SQLITE_OK)
        code = finish(store->save_time);
    for (size_t i = 0; code == SQLITE_OK && i < count; i++)
        code = save_sheet(store->save_game, sheets[i]);
    if (code == SQLITE_OK && any_called_off(sheets, count))
        code = sql_run(store->writer, FORGET_UNPLAYED);
    if (code == SQLITE_OK)
        code = sql_run(store->writer, "COMMIT");
    if (code == SQLITE_OK)
        return NULL;
    sql_run(store->writer, "ROLLBACK");
    // If this succeeds, the next commit reuses the log's space.
    sqlite3_wal_checkpoint(store->writer, NULL);
    return sqlite3_errstr(code);
}

// False for a row that we could not have written.
static bool read_sheet(sqlite3_stmt *row, Sheet *sheet) {
    *sheet = (Sheet){0};
    for (int i = 0; i < COLUMN_COUNT; i++) {
        const Column *column = &COLUMNS[i];
        void *field = (char *)sheet + column->offset;
        if (column->is_text) {
            const unsigned char *text = sqlite3_column_text(row, i);
            size_t length = (size_t)sqlite3_column_bytes(row, i);
            if (!text || length >= column->size)
                return false;
            memcpy(field, text, length);
            continue;
        }
        int64_t number = sqlite3_column_int64(row, i);
        if (number < column->least || number > column->most)
            return false;
        if (column->size == sizeof(int))
            *(int *)field = (int)number;
        else
            *(int64_t *)field = number;
    }
    const char *moves = (const char *)sqlite3_column_text(row, COLUMN_COUNT);
    sheet->moves = moves ? strdup(moves) : NULL;
    return sheet->moves || sqlite3_column_type(row, COLUMN_COUNT) == SQLITE_NULL;
}

StoreAnswer store_read(Store *store, const char *id, bool with_moves, Sheet *out) {
    sqlite3_stmt *query = store->read[with_moves];
    sqlite3_bind_text(query, 1, id, -1, SQLITE_STATIC);
    int code = sqlite3_step(query);
    bool found = code == SQLITE_ROW && read_sheet(query, out);
    sqlite3_reset(query);
    return found ? STORE_FOUND : code == SQLITE_DONE ? STORE_MISSING : STORE_FAILED;
}

bool store_list(Store *store, StoreList list, int64_t time, void (*visit)(void *context, const Sheet *sheet),
                void *context) {
    sqlite3_stmt *query = store->lists[list];
    if (list == STORE_DUE)
        sqlite3_bind_int64(query, 1, time);
    int code;
    Sheet sheet;
    while ((code = sqlite3_step(query)) == SQLITE_ROW && read_sheet(query, &sheet))
        visit(context, &sheet);
    sqlite3_reset(query);
    return code == SQLITE_DONE;
}
