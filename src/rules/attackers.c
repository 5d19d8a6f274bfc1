#include "rules/history.h"

#include <orrery/attacks.h>

size_t orrery_position_attackers(orrery_cell *out, size_t capacity, const orrery_position *position,
                                 orrery_cell cell, orrery_colour side) {
    if (!is_cell(position->now.rules, cell) || (side != ORRERY_WHITE && side != ORRERY_BLACK))
        return 0;
    // On the sphere an open loop leads a slider back to itself.
    Bitboard left = attackers_of(&position->now, cell, (Colour)side) & ~bit(square_of(cell));
    size_t count = 0;
    for (; left; count++) {
        Square square = pop_square(&left);
        if (count < capacity)
            out[count] = cell_at(level_of(cell), square);
    }
    return count;
}
