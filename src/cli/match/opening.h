// Random openings that leave both sides a game.
#ifndef ORRERY_CLI_MATCH_OPENING_H
#define ORRERY_CLI_MATCH_OPENING_H

#include "settings.h"

typedef struct {
    orrery_move moves[MOST_OPENING_PLIES];
    size_t length;
} Opening;

// A generator's starting state, which depends on these two numbers alone.
uint64_t derive_seed(uint64_t seed, uint64_t index);

// ORRERY_NO_MOVE if there is no legal move.
orrery_move random_move(uint64_t *random, const orrery_position *position);

// If no line that it tries is level, it settles for the least lopsided.
Opening choose_opening(const orrery_position *start, size_t plies, uint64_t seed);

#endif
