// What the tables need to know of a game's board: its transfers and its symmetries. Both are found by asking
// the rules, so a new game needs no word here.
#ifndef ORRERY_ENGINE_ENDINGS_SHAPE_H
#define ORRERY_ENGINE_ENDINGS_SHAPE_H

#include "rules/position.h"

typedef uint8_t CellMap[MAX_CELLS];

// A table holds only the positions with White's king on a canonical cell. Wherever else it stands, one
// symmetry maps the position so that the king is on one.
typedef struct {
    CellMap to_canonical[MAX_CELLS]; // by the king's cell; the identity on a canonical one
    CellMap from_canonical[MAX_CELLS];
    Bitboard canonical_cells[MAX_LEVELS];
    uint8_t images[MAX_CELLS]; // how many cells map to a canonical one

    // For each canonical cell, a list of its images that are a king's move from some canonical cell.
    int16_t next_adjacent_image[MAX_CELLS];
} Symmetries;

typedef struct {
    int levels;
    int cells;

    // The squares on which a later move may end: by whether it is a king's, its level and its final level.
    Bitboard transfers[2][MAX_LEVELS][MAX_LEVELS];
    Symmetries symmetries[2]; // without pawns, and with them

    // Without pawns the colours can simply be exchanged. With them the board must be turned over as well.
    bool can_turn_over;
    CellMap turn_over;
} Shape;

// `shape` must be all zeros.
void find_shape(Shape *shape, const Rules *rules);

HOT Position empty_position(const Rules *rules) {
    return (Position){.rules = rules, .state.en_passant = NO_CELL};
}

#endif
