// A scoresheet: all that is stored of a game, which is enough to describe it without replaying it.
//
// Times other than `created` are on the hall's own clock, which runs only while the server can take moves.
#ifndef ORRERY_SERVER_HALL_SHEET_H
#define ORRERY_SERVER_HALL_SHEET_H

#include "server/hall/tokens.h"

#include <orrery/base.h>
#include <stdio.h>

enum {
    MAX_GAME_PLIES = 1200,
    MAX_NAME_CHARACTERS = 32,
    FEN_TEXT_SIZE = 256,
    SQUARES_TEXT_SIZE = 192,
    WORD_SIZE = 16
};

#define DAY_MS ((int64_t)24 * 60 * 60 * 1000)
#define SET_TEXT(array, text) snprintf(array, sizeof(array), "%.*s", (int)sizeof(array) - 1, text)

// The numbers are stored.
typedef enum { GAME_WAITING, GAME_PLAYING, GAME_OVER } GameStatus;

// Here and below, empty text stands for none.
typedef struct {
    char variant[WORD_SIZE];
    char stars[SQUARES_TEXT_SIZE];
    char king_squares[SQUARES_TEXT_SIZE];
    char en_passant[WORD_SIZE];
} Edition;

// What a game is played under, and a rematch inherits.
typedef struct {
    Edition edition;
    char fen[FEN_TEXT_SIZE];
    int64_t initial_ms, increment_ms;
    int days;
} Terms;

typedef struct {
    Token secret_hash; // empty while the seat is
    char name[MAX_NAME_CHARACTERS * 4 + 1];
    int offers; // made in this game or, once it is over, since
} Player;

typedef struct {
    char id[ID_LENGTH + 1];
    int64_t created; // Unix time
    Terms terms;
    int listed;
    orrery_colour creator, asked_colour;
    Token invitation_hash;
    Token client_hash; // whose limit it counts against, until it is over
    Player players[2];

    GameStatus status;
    int ply;
    char fen[FEN_TEXT_SIZE];
    orrery_colour turn, ticking;
    int64_t clock_ms[2];
    int64_t since; // when the clocks showed that
    int64_t due;   // when it ends if nothing happens; 0 if it is over or live

    char ending[WORD_SIZE], result[WORD_SIZE], sentence[96], claimable[WORD_SIZE];
    orrery_colour winner, draw_offer, takeback, rematch;
    char next[ID_LENGTH + 1];

    // "e2e4/300000 e7e5/300000 ": each move, with the time that it left its player. Owned; NULL for none, and
    // where they were not asked for.
    char *moves;
} Sheet;

// A live game has a running clock of minutes, not days.
static inline bool sheet_is_live(const Sheet *sheet) {
    return sheet->terms.initial_ms > 0 && sheet->ticking != ORRERY_NOBODY;
}

// The seat that a secret holds, or ORRERY_NOBODY.
orrery_colour sheet_seat_of(const Sheet *sheet, const char *secret);

// "white", "black" or NULL.
const char *colour_word(orrery_colour colour);

typedef struct {
    char uci[WORD_SIZE];
    int64_t clock_ms;
} SheetMove;

// A cursor for sheet_next_move, which is false past the last.
const char *sheet_moves_from(const Sheet *sheet, int ply);
bool sheet_next_move(const char **cursor, SheetMove *out);

// Gives `sheet` its own copy of the first `plies` moves of `source`, and then `added` unless that is NULL.
// False if memory has run out.
bool sheet_copy_moves(Sheet *sheet, const Sheet *source, int plies, const SheetMove *added);

#endif
