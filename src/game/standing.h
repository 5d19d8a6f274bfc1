// How a position stands by the rules alone, and the words for an ending.
#ifndef ORRERY_GAME_STANDING_H
#define ORRERY_GAME_STANDING_H

#include <orrery/game.h>

// The first that holds of checkmate, stalemate, dead position, fivefold, seventy-five moves, threefold and
// fifty moves, or ORRERY_ONGOING.
orrery_ending standing_of(const orrery_position *position);

static inline bool needs_claim(orrery_ending ending) {
    return ending == ORRERY_THREEFOLD || ending == ORRERY_FIFTY_MOVES;
}

const char *result_token(orrery_ending ending, orrery_colour winner);
const char *ending_sentence(orrery_ending ending, orrery_colour winner);

#endif
