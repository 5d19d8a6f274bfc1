// All that is stored of a game, which is enough to describe it without replaying it.
//
// Times other than `created` are server time, which runs only while moves can be taken (games/clock.h).
#ifndef ORRERY_SERVER_STORE_GAME_ROW_H
#define ORRERY_SERVER_STORE_GAME_ROW_H

#include "server/tokens.h"

#include <orrery/base.h>
#include <stdio.h>

enum {
    ID_SIZE = ID_LENGTH + 1,
    MAX_GAME_PLIES = 1200,
    MAX_NAME_CHARACTERS = 32,
    NAME_SIZE = MAX_NAME_CHARACTERS * 4 + 1,
    STORED_FEN_SIZE = 256,
    OPTION_TEXT_SIZE = 192,
    WORD_SIZE = 16
};

#define MINUTE_MS ((int64_t)60 * 1000)
#define HOUR_MS (60 * MINUTE_MS)
#define DAY_MS (24 * HOUR_MS)
#define SET_TEXT(array, text) snprintf(array, sizeof(array), "%.*s", (int)sizeof(array) - 1, text)

// The numbers are stored.
typedef enum { GAME_WAITING, GAME_PLAYING, GAME_OVER } GameStatus;

// The variants' options that have a column, as the library and the protocol name them.
enum { OPTION_COUNT = 3 };
extern const char *const option_names[OPTION_COUNT];

// Here and below, empty text stands for none.
typedef struct {
    char variant[WORD_SIZE];
    char options[OPTION_COUNT][OPTION_TEXT_SIZE];
} RulesetSpec;

// What a game is played under, and a rematch inherits.
typedef struct {
    RulesetSpec ruleset;
    char fen[STORED_FEN_SIZE];
    int64_t initial_ms, increment_ms;
    int days;
    int rated;
    int shown;             // in the public lists
    int64_t first_move_ms; // for each side; 0 for as long as the host lets a game wait
} Terms;

// The numbers are stored.
typedef enum { PERSON_GUEST, PERSON_MEMBER, PERSON_BOT } PersonKind;

// A member, a bot, or a guest who is known by a secret that the browser keeps. Anyone else has an empty id.
typedef struct {
    char id[ID_SIZE];
    PersonKind kind;
    char name[NAME_SIZE];
} Person;

// The hash of a seat that only its holder can play.
#define NO_SECRET ((Token){"-"})

typedef struct {
    Token secret_hash;    // empty while the seat is
    char holder[ID_SIZE]; // the person who has the seat, or for whom it is kept
    PersonKind kind;
    char name[NAME_SIZE];
    int rating, is_provisional, rating_change; // in a rated game; the rating is the one before it
    int offers;                                // made in this game or, once it is over, since
} Player;

typedef struct {
    char id[ID_LENGTH + 1];
    int64_t revision; // 1 in a new game, and one more after each change
    int64_t created;  // Unix time
    Terms terms;
    int listed;
    orrery_colour creator, asked_colour;
    Token invitation_hash;
    Token client_hash; // whose limit it counts against, until it is over
    Player players[2];
    char event[ID_SIZE];
    int round;        // of an event; 0 in a league
    int64_t rated_at; // the Unix time at which it changed the ratings

    GameStatus status;
    int ply;
    char fen[STORED_FEN_SIZE];
    orrery_colour turn, ticking;
    int64_t clock_ms[2];
    int64_t since;      // when the clocks showed that
    int64_t turn_began; // when the ply or the status last changed
    int64_t due;        // when it ends if nothing happens; 0 once it is over

    char ending[WORD_SIZE], result[WORD_SIZE], sentence[96], claimable[WORD_SIZE];
    orrery_colour winner, draw_offer, takeback, rematch;
    char next[ID_LENGTH + 1];

    // "e2e4/300000 e7e5/300000 ": each move, with the time that it left its player. Owned; NULL for none, and
    // where they were not asked for.
    char *moves;
} GameRow;

// Whether a clock of minutes, not days, is running.
static inline bool row_is_real_time(const GameRow *row) {
    return row->terms.initial_ms > 0 && row->ticking != ORRERY_NOBODY;
}

// Moves the start of a turn that has just begun, and its deadline with it.
void row_begin_turn_at(GameRow *row, int64_t time);

// The seat that a secret holds, or ORRERY_NOBODY.
orrery_colour row_seat_of(const GameRow *row, const char *secret);

// The same for a person's id. It may be a seat that is only kept for them.
orrery_colour row_seat_of_person(const GameRow *row, const char *person);

static inline bool row_is_slow(const GameRow *row) {
    return row->terms.initial_ms == 0;
}

// Whether it has a winner, or is drawn.
static inline bool row_has_result(const GameRow *row) {
    return row->status == GAME_OVER && *row->result != '*';
}

// "white", "black" or NULL.
const char *colour_word(orrery_colour colour);

typedef struct {
    char uci[WORD_SIZE];
    int64_t clock_ms;
} StoredMove;

// A cursor for row_next_move, which is false past the last.
const char *row_moves_from(const GameRow *row, int ply);
bool row_next_move(const char **cursor, StoredMove *out);

// The same without the clock's time. The length is 0 past the last move, and counts only letters and digits.
size_t row_uci_length(const char *cursor);
const char *row_skip_move(const char *cursor);

// How many first moves two rows share.
int row_common_plies(const GameRow *a, const GameRow *b);

// Gives `row` its own copy of the first `plies` moves of `source`, and then `added` unless that is NULL.
// False if memory has run out.
bool row_copy_moves(GameRow *row, const GameRow *source, int plies, const StoredMove *added);

#endif
