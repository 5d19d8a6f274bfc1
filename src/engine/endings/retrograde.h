// The two steps of retrograde analysis, each for a run of entries within one pawn slice.
//
// A capture or a pawn's move is a conversion: it cannot be undone, so it leads to a position that is already
// solved. Only the other moves are ever taken back, and so neither promotion nor en passant needs a rule
// here.
#ifndef ORRERY_ENGINE_ENDINGS_RETROGRADE_H
#define ORRERY_ENGINE_ENDINGS_RETROGRADE_H

#include "engine/endings/catalogue.h"

// A table being built. Until the analysis has reached its value, an entry is only that of the best
// conversion.
typedef struct {
    Tables *tables;
    const Layout *layout;
    uint8_t *values;
    uint8_t *moves_left;                     // how many moves of each position are not yet known to lose
    atomic_bool pending[2][NO_POSITION + 1]; // by turn: whether any entry was given that value
} PartialTable;

// Gives entries their first values and counts of moves left.
void initialise_entries(PartialTable *partial, uint32_t first, uint32_t end);

// Propagates `value` from the entries that have it to their predecessors, and returns how many had it. It
// writes to no other run with this side to move, so threads may share out the runs of one side.
uint32_t propagate_value(PartialTable *partial, uint32_t first, uint32_t end, Value value);

#endif
