// Games as a transaction reads and writes them, and the index from each person to theirs.
#ifndef ORRERY_SERVER_STORE_TABLES_SEATS_H
#define ORRERY_SERVER_STORE_TABLES_SEATS_H

#include "server/store/transaction.h"

// With its moves. NULL also if it is damaged.
GameRow *game_with_id(Transaction *transaction, const char *id);

// Writes a game that is new if its revision is 1. False if it has changed since it was read.
bool game_write(Transaction *transaction, const GameRow *row);

// Completes a game that this transaction has written.
void game_write_ratings(Transaction *transaction, const GameRow *row);

// Brings the index up to date with a game's holders and status.
void seats_record(Transaction *transaction, const GameRow *row);
void seat_forget(Transaction *transaction, const char *person, const char *game);
int seats_count_open(Transaction *transaction, const char *person);

// In the whole site.
int64_t games_count_all_open(Transaction *transaction);

// A place in a list, whose next page has what is older.
typedef struct {
    int64_t time;
    char id[ID_SIZE];
} Cursor;

#define FIRST_PAGE ((Cursor){.time = INT64_MAX / 4})

// The numbers are stored. A void game ended without a result.
typedef enum { SEAT_OPEN, SEAT_FINISHED, SEAT_VOID } SeatState;

// These give the newest first, with their moves, and leave out any that are damaged.
GameRow *games_of_person(Transaction *transaction, const char *person, SeatState state, Cursor after,
                         int most, int *count);
GameRow *games_shown_of_person(Transaction *transaction, const char *person, Cursor after, int most,
                               int *count);

// Public games that are being played, or have a result, or either.
GameRow *games_shown(Transaction *transaction, bool playing, bool finished, Cursor after, int most,
                     int *count);

// In the order of their rounds.
GameRow *games_of_event(Transaction *transaction, const char *event, int *count);

#endif
