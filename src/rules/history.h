// The public position: a Position, with the moves that led to it.
#ifndef ORRERY_RULES_HISTORY_H
#define ORRERY_RULES_HISTORY_H

#include "rules/position.h"

#include <orrery/position.h>

struct orrery_position {
    Position now;
    Undo *past;
    size_t plies;
    size_t capacity;
};

// NULL if memory has run out.
orrery_position *start_history(const Position *start);

// Makes a move that is known to be legal. False if memory has run out.
bool extend_history(orrery_position *position, Move move);

// How many times the present position has stood, this time included.
int times_seen(const orrery_position *position);

// The present position, with the turn passed if `side` is waiting.
Position with_turn_of(const orrery_position *position, Colour side);

// With the turn passed, a checking piece seems able to take the king.
bool takes_king(const Position *position, Move move);

// The position in which a listed move would be made: the present one, or that one with the turn passed for a
// move of the waiting side. False if the move is not listed.
bool position_listing(Position *out, const orrery_position *position, Move move);

#endif
