// The shape of a game's network, which the search and the trainer share. docs/contribute/network.md has the
// reasons.
//
// Each side looks at the men through several views, all with the same weights: one from each file on a board
// without edges, and otherwise one from each level. Where the kings stand decides how a view is read.
#ifndef ORRERY_ENGINE_EVAL_KERNEL_LAYERS_H
#define ORRERY_ENGINE_EVAL_KERNEL_LAYERS_H

#include "engine/eval/network.h"
#include "engine/eval/terms.h"
#include "rules/kernel/attacks.h"

enum {
    VIEWS = HAS_EDGE_FILES ? LEVELS : 8,
    CHANNELS = VIEWS == 1   ? 64
               : VIEWS == 8 ? 16
                            : 32,
    READINGS = VIEWS == 1   ? 1
               : VIEWS == 8 ? 8
                            : 4,
    MAN_ROWS = 2 * MEN * 64 * (LEVELS > 1 ? 2 : 1),
    TERM_CHANNELS = 32
};
_Static_assert(VIEWS *CHANNELS <= MOST_CHANNELS, "an accumulator holds every view");

// The first two of the terms' channels are plain sums in centipawns, for the middlegame and the ending.
enum { MIDDLE, END, PHASES };

// Where two sides are told apart, the side to move comes first.
#define LAYERS_OF(Number)                                                                                    \
    struct {                                                                                                 \
        Number men[MAN_ROWS][CHANNELS];                                                                      \
        Number view_bias[LEVELS][CHANNELS];                                                                  \
        Number view_output[2][READINGS][PHASES][CHANNELS];                                                   \
        Number terms[2][WEIGHT_COUNT][TERM_CHANNELS];                                                        \
        Number term_bias[TERM_CHANNELS];                                                                     \
        Number term_output[PHASES][TERM_CHANNELS];                                                           \
    }
typedef LAYERS_OF(int16_t) Layers;

// A channel is fully lit at FULL_INPUT. Its square, on a scale of FULL_LIGHT, meets an output weight in
// centipawns.
enum { FULL_INPUT = 1024, FULL_LIGHT = 4096 };

// Black sees the boards upside down, as if it were White.
HOT Cell seen_by(Colour side, Cell cell) {
    return side == WHITE ? cell : cell_at(LEVELS - 1 - level_in_game(cell), square_of(cell) ^ 56);
}

// Here and below, cells are as the side sees them.
HOT int man_row(int view, bool is_enemy, Role role, Cell cell) {
    int row = (is_enemy * MEN + role - PAWN) * 64;
    if (!HAS_EDGE_FILES)
        return row + square_at((file_of(cell) - view) & 7, rank_of(cell));
    return row + square_of(cell) + (LEVELS > 1 && level_of(cell) != view ? MAN_ROWS / 2 : 0);
}

// Files count from the king's, so turning the globe changes nothing. A level is read by the kings on it.
HOT int reading_of(int view, Cell own_king, Cell enemy_king) {
    if (!HAS_EDGE_FILES)
        return (view - file_of(own_king)) & 7;
    return LEVELS == 1 ? 0 : (level_of(own_king) == view) + 2 * (level_of(enemy_king) == view);
}

#endif
