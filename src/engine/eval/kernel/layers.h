// The shape of a game's network, which the search and the trainer share. docs/contribute/network.md has the
// reasons.
//
// Each side looks at the pieces through several views, all with the same weights: one from each file on a
// board without edges, and otherwise one from each level. Where the kings stand chooses a view's output
// bucket: the set of output weights that it uses.
#ifndef ORRERY_ENGINE_EVAL_KERNEL_LAYERS_H
#define ORRERY_ENGINE_EVAL_KERNEL_LAYERS_H

#include "engine/eval/network.h"
#include "engine/eval/terms.h"
#include "rules/kernel/attacks.h"

enum {
    VIEWS = HAS_EDGE_FILES ? LEVELS : 8,
    VIEW_NEURONS = VIEWS == 1   ? 64
                   : VIEWS == 8 ? 16
                                : 32,
    OUTPUT_BUCKETS = VIEWS == 1   ? 1
                     : VIEWS == 8 ? 8
                                  : 4,
    PIECE_FEATURES = 2 * PIECE_ROLES * 64 * (LEVELS > 1 ? 2 : 1),
    TERM_NEURONS = 32
};
_Static_assert(VIEWS *VIEW_NEURONS <= MAX_NEURONS, "an accumulator holds every view");

// The first two of the terms' neurons are plain sums in centipawns, for the middlegame and the ending.
enum { MIDDLE, END, PHASES };

// Where two sides are told apart, the side to move comes first.
#define LAYERS_OF(Number)                                                                                    \
    struct {                                                                                                 \
        Number pieces[PIECE_FEATURES][VIEW_NEURONS];                                                         \
        Number view_bias[LEVELS][VIEW_NEURONS];                                                              \
        Number view_output[2][OUTPUT_BUCKETS][PHASES][VIEW_NEURONS];                                         \
        Number terms[2][WEIGHT_COUNT][TERM_NEURONS];                                                         \
        Number term_bias[TERM_NEURONS];                                                                      \
        Number term_output[PHASES][TERM_NEURONS];                                                            \
    }
typedef LAYERS_OF(int16_t) Layers;

// A neuron's input is clipped at INPUT_SCALE. Its square, on a scale of ACTIVATION_SCALE, meets an output
// weight in centipawns.
enum { INPUT_SCALE = 1024, ACTIVATION_SCALE = 4096 };

// Black sees the boards upside down, as if it were White.
HOT Cell relative_cell(Colour side, Cell cell) {
    return side == WHITE ? cell : cell_at(LEVELS - 1 - level_in_game(cell), square_of(cell) ^ 56);
}

// Here and below, cells are as the side sees them.
HOT int piece_feature(int view, bool is_enemy, Role role, Cell cell) {
    int row = (is_enemy * PIECE_ROLES + role - PAWN) * 64;
    if (!HAS_EDGE_FILES)
        return row + square_at((file_of(cell) - view) & 7, rank_of(cell));
    return row + square_of(cell) + (LEVELS > 1 && level_of(cell) != view ? PIECE_FEATURES / 2 : 0);
}

// Files count from the king's, so turning the globe changes nothing. A level's bucket depends on the kings on
// it.
HOT int output_bucket(int view, Cell own_king, Cell enemy_king) {
    if (!HAS_EDGE_FILES)
        return (view - file_of(own_king)) & 7;
    return LEVELS == 1 ? 0 : (level_of(own_king) == view) + 2 * (level_of(enemy_king) == view);
}

#endif
