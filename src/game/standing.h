// The kinds of ending, and the words for them.
#ifndef ORRERY_GAME_STANDING_H
#define ORRERY_GAME_STANDING_H

#include <orrery/game.h>

static inline bool needs_claim(orrery_ending ending) {
    return ending == ORRERY_THREEFOLD || ending == ORRERY_FIFTY_MOVES;
}

const char *result_token(orrery_ending ending, orrery_colour winner);

// NULL if no game can end so.
const char *ending_sentence(orrery_ending ending, orrery_colour winner);

#endif
