// A game in progress: its moves, clocks, offers, claims and result.
//
// A game reads no clock. `now` is the caller's time in milliseconds, from any origin; time that runs
// backwards counts as standing still. An untimed game ignores it.
#ifndef ORRERY_GAME_H
#define ORRERY_GAME_H

#include <orrery/position.h>

typedef struct orrery_game orrery_game;

// New timings are only appended.
typedef enum {
    ORRERY_FROM_FIRST_MOVE, // clocks start with the first move
    ORRERY_ONCE_BOTH_MOVED, // clocks start with the second
    ORRERY_EACH_MOVE,       // each move has `clock_ms`, the first from the first time that the game is handed
} orrery_timing;

typedef struct {
    size_t size;
    const char *fen;      // NULL for the starting position
    int64_t clock_ms;     // each side's time, a year at most; 0 for no clocks
    int64_t increment_ms; // added after each move made on a running clock
    orrery_timing timing;
    bool clock_comments; // the PGN gives [%clk] after each move
    size_t max_plies;    // the game is drawn on reaching this length; 0 for no limit
} orrery_game_options;

// `options` may be NULL.
ORRERY_API orrery_status orrery_game_new(orrery_game **out, const orrery_rules *rules,
                                         const orrery_game_options *options, orrery_report *report);
ORRERY_API void orrery_game_free(orrery_game *game);

// Borrowed: it follows the game. Copy it and unmake moves to see earlier positions.
ORRERY_API const orrery_position *orrery_game_position(const orrery_game *game);

ORRERY_API size_t orrery_game_plies(const orrery_game *game);

// The move of a ply, counted from 0, or ORRERY_NO_MOVE past the last.
ORRERY_API orrery_move orrery_game_move(const orrery_game *game, size_t ply);

// Its SAN, or NULL past the last. Borrowed until the game next changes.
ORRERY_API const char *orrery_game_san(const orrery_game *game, size_t ply);

// Moving declines the opponent's draw offer. If the mover's time has run out, the game ends instead and the
// move is refused.
ORRERY_API orrery_status orrery_game_play(orrery_game *game, orrery_move move, int64_t now,
                                          orrery_report *report);

// The same, and then claims the draw if the move brings about a third repetition or the fiftieth move, before
// the opponent can reply. If it does not, the move stands and the game goes on.
ORRERY_API orrery_status orrery_game_play_and_claim(orrery_game *game, orrery_move move, int64_t now,
                                                    orrery_report *report);

// Takes back the last move, with its clock times and any ending that followed it. False if there is no move.
ORRERY_API bool orrery_game_undo(orrery_game *game, int64_t now);

// New actions are only appended.
typedef enum {
    ORRERY_RESIGN,
    ORRERY_OFFER_DRAW, // while the opponent's offer stands, this accepts it
    ORRERY_ACCEPT_DRAW,
    ORRERY_DECLINE_DRAW,
    ORRERY_CLAIM_DRAW, // open to both players while `claimable` is set

    // Against an opponent who has left, which is for the caller to judge.
    ORRERY_CLAIM_ABANDONED_WIN, // a draw if the claimant could never mate
    ORRERY_CLAIM_ABANDONED_DRAW,
} orrery_action;

// Time passes first, even if the action is then refused.
ORRERY_API orrery_status orrery_game_act(orrery_game *game, orrery_colour player, orrery_action action,
                                         int64_t now, orrery_report *report);

// Lets time pass, which ends the game if a flag has fallen.
ORRERY_API void orrery_game_tick(orrery_game *game, int64_t now);

// New endings are only appended.
typedef enum {
    ORRERY_ONGOING,
    ORRERY_CHECKMATE,
    ORRERY_STALEMATE,
    ORRERY_DEAD_POSITION,
    ORRERY_FIVEFOLD,
    ORRERY_SEVENTY_FIVE_MOVES,
    ORRERY_THREEFOLD,
    ORRERY_FIFTY_MOVES,
    ORRERY_RESIGNATION,
    ORRERY_AGREEMENT,
    ORRERY_TIMEOUT, // a draw if the opponent could never mate
    ORRERY_ABANDONMENT,
    ORRERY_TOO_LONG, // it reached `max_plies`
} orrery_ending;

// The word that programs use for an ending, such as "checkmate", "dead" or "seventy-five"; static. NULL past
// the last.
ORRERY_API const char *orrery_ending_name(orrery_ending ending);

// The `sentence` of a game's state. Sets `*out` to NULL for ORRERY_ONGOING. ORRERY_BAD_ARGUMENT if no game
// can end so.
ORRERY_API orrery_status orrery_ending_message(orrery_message **out, orrery_ending ending,
                                               orrery_colour winner);

// How a position stands by the rules alone: the first that holds of checkmate, stalemate, dead position,
// fivefold, seventy-five moves, threefold and fifty moves, or ORRERY_ONGOING.
ORRERY_API orrery_ending orrery_position_standing(const orrery_position *position);

// Finds a move that brings about a third repetition or the fiftieth move, and so can carry the claim. `*out`
// is ORRERY_NO_MOVE if there is none.
ORRERY_API orrery_status orrery_position_drawing_move(orrery_move *out, const orrery_position *position);

typedef struct {
    size_t size;
    orrery_ending ending;
    orrery_colour winner;     // ORRERY_NOBODY in a draw, and while the game goes on
    const char *result;       // "1-0", "0-1", "1/2-1/2" or "*"; static
    const char *sentence;     // "White wins by checkmate"; empty while the game goes on; static
    orrery_ending claimable;  // ORRERY_THREEFOLD, ORRERY_FIFTY_MOVES or ORRERY_ONGOING
    orrery_colour draw_offer; // whose offer stands
    orrery_colour ticking;    // whose clock runs
    int64_t clock_ms[2];      // by colour, at the latest time that the game was handed
} orrery_game_state;

ORRERY_API orrery_status orrery_game_describe(orrery_game_state *out, const orrery_game *game);

// To bring back a stored game, replay each move with the time that it left on the mover's clock, and then
// restore the state. No time passes in either.
ORRERY_API orrery_status orrery_game_replay(orrery_game *game, orrery_move move, int64_t clock_ms,
                                            orrery_report *report);

// Takes `clock_ms`, `draw_offer`, `ending` and `winner` as they stood at `now`, which may be earlier than a
// time that the game was handed. An ending that follows from the moves stays.
ORRERY_API orrery_status orrery_game_restore(orrery_game *game, const orrery_game_state *state, int64_t now,
                                             orrery_report *report);

// Sets a PGN tag. A name is letters, digits and underscores, up to 255 bytes; a value is up to 4,096 bytes
// of UTF-8, and its control characters become spaces. Tags that the game writes itself, such as Result, are
// refused.
ORRERY_API orrery_status orrery_game_set_tag(orrery_game *game, const char *name, const char *value,
                                             orrery_report *report);

// The game as canonical PGN. One that ended on time, by abandonment or at `max_plies` gets a Termination tag,
// unless it has one.
ORRERY_API size_t orrery_game_pgn(char *out, size_t size, const orrery_game *game);

#endif
