#include "game/standing.h"

#include "rules/history.h"

orrery_ending orrery_position_standing(const orrery_position *position) {
    const Position *now = &position->now;
    if (!has_legal_move(now))
        return in_check(now) ? ORRERY_CHECKMATE : ORRERY_STALEMATE;
    if (!can_ever_mate(now, WHITE) && !can_ever_mate(now, BLACK))
        return ORRERY_DEAD_POSITION;
    int times = times_seen(position);
    if (times >= 5)
        return ORRERY_FIVEFOLD;
    if (now->state.quiet_plies >= 150)
        return ORRERY_SEVENTY_FIVE_MOVES;
    if (times >= 3)
        return ORRERY_THREEFOLD;
    return now->state.quiet_plies >= 100 ? ORRERY_FIFTY_MOVES : ORRERY_ONGOING;
}

const char *result_token(orrery_ending ending, orrery_colour winner) {
    if (ending == ORRERY_ONGOING)
        return "*";
    return winner == ORRERY_NOBODY ? "1/2-1/2" : winner == ORRERY_WHITE ? "1-0" : "0-1";
}

const char *ending_sentence(orrery_ending ending, orrery_colour winner) {
    // For a draw, a win of White's and a win of Black's.
    static const char *const SENTENCES[][3] = {
        [ORRERY_ONGOING] = {""},
        [ORRERY_CHECKMATE] = {NULL, "White wins by checkmate", "Black wins by checkmate"},
        [ORRERY_STALEMATE] = {"Draw by stalemate"},
        [ORRERY_DEAD_POSITION] = {"Draw: neither side has the pieces to mate"},
        [ORRERY_FIVEFOLD] = {"Draw by fivefold repetition"},
        [ORRERY_SEVENTY_FIVE_MOVES] = {"Draw by the seventy-five-move rule"},
        [ORRERY_THREEFOLD] = {"Draw by threefold repetition"},
        [ORRERY_FIFTY_MOVES] = {"Draw by the fifty-move rule"},
        [ORRERY_RESIGNATION] = {NULL, "White wins by resignation", "Black wins by resignation"},
        [ORRERY_AGREEMENT] = {"Draw by agreement"},
        [ORRERY_TIMEOUT] = {"Draw: time ran out, but the opponent could never mate", "White wins on time",
                            "Black wins on time"},
        [ORRERY_ABANDONMENT] = {"Draw: a player left the game", "White wins: Black left the game",
                                "Black wins: White left the game"},
        [ORRERY_TOO_LONG] = {"Draw: the game reached its greatest length"},
    };
    if ((size_t)ending >= sizeof SENTENCES / sizeof *SENTENCES || winner < ORRERY_NOBODY ||
        winner > ORRERY_BLACK)
        return NULL;
    return SENTENCES[ending][winner + 1];
}
