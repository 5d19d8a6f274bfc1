#include "game_table.h"

#include "game_columns.h"

#include <stdlib.h>
#include <string.h>

// clang-format off
#define AS_PARAMETER(name, ...) "?, "
#define AS_ASSIGNMENT(name, ...) name " = ?, "
#define AS_BYTE(name, ...) "."
#define AS_COLUMN(name, field, ...) {offsetof(GameRow, field), sizeof((GameRow *)0)->field, __VA_ARGS__},
// clang-format on

typedef struct {
    size_t offset, size;
    int64_t least, most;
} Column;

static const Column columns[] = {ALL_COLUMNS(AS_COLUMN)};

enum {
    FIRST_STATUS_COLUMN = sizeof(FIXED_COLUMNS(AS_BYTE)) - 1,
    FIRST_PLAY_COLUMN = FIRST_STATUS_COLUMN + sizeof(STATUS_COLUMNS(AS_BYTE)) - 1,
    MOVES_COLUMN = sizeof columns / sizeof *columns
};

const int game_column_count = MOVES_COLUMN + 1;

_Static_assert(sizeof(orrery_colour) == sizeof(int) && sizeof(GameStatus) == sizeof(int) &&
                   sizeof(PersonKind) == sizeof(int),
               "enums are read as int");

static bool is_text(const Column *column) {
    return column->most == 0;
}

bool game_from_columns(GameRow *row, const char *const *texts) {
    *row = (GameRow){0};
    for (int i = 0; i < MOVES_COLUMN; i++) {
        const Column *column = &columns[i];
        void *field = (char *)row + column->offset;
        int64_t number = is_text(column) ? 0 : db_number(texts[i]);
        if (!texts[i] || number < column->least || number > column->most ||
            (is_text(column) && strlen(texts[i]) >= column->size))
            return false;
        if (is_text(column))
            memcpy(field, texts[i], strlen(texts[i]) + 1);
        else if (column->size == sizeof(int))
            *(int *)field = (int)number;
        else
            *(int64_t *)field = number;
    }
    row->moves = texts[MOVES_COLUMN] ? strdup(texts[MOVES_COLUMN]) : NULL;
    return row->moves || !texts[MOVES_COLUMN];
}

// Returns how many there are, with the moves.
static int values_from(SqlValue *out, const GameRow *row, int first) {
    for (const Column *column = &columns[first]; column < columns + MOVES_COLUMN; column++) {
        const void *field = (const char *)row + column->offset;
        *out++ = is_text(column) ? SQL_TEXT(field)
                                 : SQL_NUMBER(column->size == sizeof(int) ? *(const int *)field
                                                                          : *(const int64_t *)field);
    }
    *out = SQL_TEXT(row_moves_from(row, 0));
    return game_column_count - first;
}

// Each condition below repeats that of its partial index, which SQLite would not otherwise use.
void games_select_one(Database *database, const char *id, const char *node, RowVisitor *visit,
                      void *context) {
    DB_SEND(database,
            SELECT_COLUMNS "moves, white, black FROM games,"
                           " (SELECT max(white) AS white, max(black) AS black FROM presence"
                           " WHERE game = ? AND node <> ?) AS elsewhere WHERE id = ?",
            SQL_VALUES(SQL_TEXT(id), SQL_TEXT(node), SQL_TEXT(id)), visit, context);
}

void games_select_challenges(Database *database, int64_t time, int most, RowVisitor *visit, void *context) {
    DB_SEND(database,
            SELECT_COLUMNS "NULL FROM games WHERE status < 2 AND status = 0 AND listed = 1 AND due > ?"
                           " ORDER BY created DESC LIMIT ?",
            SQL_VALUES(SQL_NUMBER(time), SQL_NUMBER(most)), visit, context);
}

void games_select_after(Database *database, const char *id, int most, RowVisitor *visit, void *context) {
    DB_SEND(database, SELECT_COLUMNS "moves FROM games WHERE id > ? ORDER BY id LIMIT ?",
            SQL_VALUES(SQL_TEXT(id), SQL_NUMBER(most)), visit, context);
}

void games_select_due(Database *database, int64_t after, int64_t time, int most, RowVisitor *visit,
                      void *context) {
    DB_SEND(database, "SELECT id, due FROM games WHERE due > 0 AND due > ? AND due <= ? ORDER BY due LIMIT ?",
            SQL_VALUES(SQL_NUMBER(after), SQL_NUMBER(time), SQL_NUMBER(most)), visit, context);
}

static void add_count(void *counts, const char *const *texts) {
    ((int64_t *)counts)[db_number(texts[0]) == GAME_PLAYING] += db_number(texts[1]);
}

void games_count_open(Database *database, int64_t counts[GAME_OVER]) {
    DB_SEND(database, "SELECT status, count(*) FROM games WHERE status < 2 GROUP BY status",
            .visit = add_count, .context = counts);
}

void games_count_open_of(Database *database, const Token *client_hash, int64_t *count) {
    DB_SEND(database, "SELECT count(*) FROM games WHERE status < 2 AND client_hash = ?",
            SQL_VALUES(SQL_TEXT(client_hash->text)), db_read_number, count);
}

void games_insert(Database *database, const GameRow *row, int64_t *written) {
    static const char sql[] = "INSERT INTO games (" ALL_COLUMNS(AS_NAME) "moves) VALUES (" ALL_COLUMNS(
        AS_PARAMETER) "?) ON CONFLICT (id) DO NOTHING RETURNING 1";
    SqlValue values[MOST_COLUMNS];
    DB_SEND(database, sql, values, values_from(values, row, 0), written ? db_read_number : NULL, written);
}

#define UPDATE_ENDING PLAY_COLUMNS(AS_ASSIGNMENT) "moves = ? WHERE id = ? AND revision = ? RETURNING 1"

void games_update(Database *database, const GameRow *row, bool status_changes, int64_t *written) {
    static const char of_status[] = "UPDATE games SET " STATUS_COLUMNS(AS_ASSIGNMENT) UPDATE_ENDING;
    static const char of_play[] = "UPDATE games SET " UPDATE_ENDING;
    SqlValue values[MOST_COLUMNS];
    int count = values_from(values, row, status_changes ? FIRST_STATUS_COLUMN : FIRST_PLAY_COLUMN);
    values[count++] = SQL_TEXT(row->id);
    values[count++] = SQL_NUMBER(row->revision - 1);
    DB_SEND(database, status_changes ? of_status : of_play, values, count, db_read_number, written);
}

void games_forget_unplayed(Database *database) {
    DB_SEND(database, "DELETE FROM games WHERE id IN (SELECT id FROM games WHERE status = 2 AND result = '*'"
                      " AND ply < 2 ORDER BY created DESC LIMIT 10000 OFFSET 10000)");
}
