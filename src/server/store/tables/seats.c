#include "seats.h"

#include "table.h"

#include "server/store/game_columns.h"
#include "server/store/game_table.h"

typedef struct {
    char person[ID_SIZE], game[ID_SIZE];
    SeatState state;
    int shown;
    int64_t created;
} Seat;

// clang-format off
#define RECORD Seat
#define SEAT(X, _)                                                                                           \
    X(person) _ X(game) _ X(state) _ X(shown) _ X(created)
DEFINE_TABLE(seats, "person, game", SEAT);
#undef RECORD
// clang-format on

typedef struct {
    Transaction *transaction;
    Buffer rows;
} Reading;

static void read_game(void *context, const char *const *columns) {
    Reading *reading = context;
    GameRow row;
    bool is_sound = game_from_columns(&row, columns);
    if (row.moves && transaction_keep(reading->transaction, row.moves) && is_sound &&
        !buffer_add(&reading->rows, &row, sizeof row))
        transaction_keep(reading->transaction, NULL);
}

static GameRow *select_games(Transaction *transaction, int *count, Statement *statement) {
    Reading reading = {.transaction = transaction};
    statement->visit = read_game;
    statement->context = &reading;
    db_send(transaction->database, statement);
    if (!db_wait(transaction->database))
        buffer_clear(&reading.rows);
    GameRow *rows = reading.rows.bytes ? transaction_keep(transaction, reading.rows.bytes) : NULL;
    *count = rows ? (int)(reading.rows.size / sizeof *rows) : 0;
    return rows;
}

#define GAMES SELECT_COLUMNS "moves FROM games"
#define SELECT_GAMES(transaction, count, sql, ...)                                                           \
    select_games(transaction, count, &(Statement){sql, SQL_VALUES(__VA_ARGS__)})

GameRow *game_with_id(Transaction *transaction, const char *id) {
    int count = 0;
    return SELECT_GAMES(transaction, &count, GAMES " WHERE id = ?", SQL_TEXT(id));
}

bool game_write(Transaction *transaction, const GameRow *row) {
    int64_t written = 0;
    // A new id is random, so waiting to hear that it was free would only cost a round trip.
    if (row->revision == 1) {
        games_insert(transaction->database, row, NULL);
        return true;
    }
    games_update(transaction->database, row, true, &written);
    transaction_notify(transaction, NOTICE_GAME, row->id, row->revision);
    return db_wait(transaction->database) && written;
}

void game_write_ratings(Transaction *transaction, const GameRow *row) {
    const Player *white = &row->players[ORRERY_WHITE], *black = &row->players[ORRERY_BLACK];
    RUN(transaction,
        "UPDATE games SET white_rating = ?, white_provisional = ?, white_change = ?, black_rating = ?,"
        " black_provisional = ?, black_change = ?, rated_at = ? WHERE id = ?",
        SQL_NUMBER(white->rating), SQL_NUMBER(white->is_provisional), SQL_NUMBER(white->rating_change),
        SQL_NUMBER(black->rating), SQL_NUMBER(black->is_provisional), SQL_NUMBER(black->rating_change),
        SQL_NUMBER(row->rated_at), SQL_TEXT(row->id));
}

void seats_record(Transaction *transaction, const GameRow *row) {
    Seat seat = {.state = row->status != GAME_OVER ? SEAT_OPEN
                          : row_has_result(row)    ? SEAT_FINISHED
                                                   : SEAT_VOID,
                 .shown = row->terms.shown,
                 .created = row->created};
    SET_TEXT(seat.game, row->id);
    for (int colour = 0; colour < 2; colour++) {
        SET_TEXT(seat.person, row->players[colour].holder);
        if (*seat.person)
            table_save(transaction, &seats_table, &seat);
        transaction_announce(transaction, TOPIC_PERSON, seat.person);
    }
}

void seat_forget(Transaction *transaction, const char *person, const char *game) {
    RUN(transaction, "DELETE FROM seats WHERE person = ? AND game = ?", SQL_TEXT(person), SQL_TEXT(game));
}

int64_t games_count_all_open(Transaction *transaction) {
    return db_ask_number(transaction->database, "SELECT count(*) FROM games WHERE status < 2");
}

int seats_count_open(Transaction *transaction, const char *person) {
    return (int)ASK_NUMBER(transaction, "SELECT count(*) FROM seats WHERE person = ? AND state = 0",
                           SQL_TEXT(person));
}

// A page is found in an index, and only then are its wide rows read.
#define PAGE_OF(ids) GAMES " WHERE id IN (" ids ") ORDER BY created DESC, id DESC"
#define SEATS_AFTER " AND (created, game) < (?, ?) ORDER BY created DESC, game DESC LIMIT ?"

GameRow *games_of_person(Transaction *transaction, const char *person, SeatState state, Cursor after,
                         int most, int *count) {
    return SELECT_GAMES(
        transaction, count, PAGE_OF("SELECT game FROM seats WHERE person = ? AND state = ?" SEATS_AFTER),
        SQL_TEXT(person), SQL_NUMBER(state), SQL_NUMBER(after.time), SQL_TEXT(after.id), SQL_NUMBER(most));
}

GameRow *games_shown_of_person(Transaction *transaction, const char *person, Cursor after, int most,
                               int *count) {
    return SELECT_GAMES(
        transaction, count,
        PAGE_OF("SELECT game FROM seats WHERE person = ? AND state = 1 AND shown = 1" SEATS_AFTER),
        SQL_TEXT(person), SQL_NUMBER(after.time), SQL_TEXT(after.id), SQL_NUMBER(most));
}

#define SHOWN_WITH_STATUS                                                                                    \
    "SELECT id FROM (SELECT id FROM games WHERE shown = 1 AND (status = 1 OR result <> '*') AND status = ?"  \
    " AND (created, id) < (?, ?) ORDER BY created DESC, id DESC LIMIT ?) AS page"

GameRow *games_shown(Transaction *transaction, bool playing, bool finished, Cursor after, int most,
                     int *count) {
    return SELECT_GAMES(transaction, count,
                        PAGE_OF(SHOWN_WITH_STATUS " UNION ALL " SHOWN_WITH_STATUS) " LIMIT ?",
                        SQL_NUMBER(GAME_PLAYING), SQL_NUMBER(after.time), SQL_TEXT(after.id),
                        SQL_NUMBER(playing ? most : 0), SQL_NUMBER(GAME_OVER), SQL_NUMBER(after.time),
                        SQL_TEXT(after.id), SQL_NUMBER(finished ? most : 0), SQL_NUMBER(most));
}

GameRow *games_of_event(Transaction *transaction, const char *event, int *count) {
    return SELECT_GAMES(transaction, count,
                        GAMES
                        " WHERE id IN (SELECT game FROM pairings WHERE event = ?) ORDER BY round, created",
                        SQL_TEXT(event));
}
