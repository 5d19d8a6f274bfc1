// What the parts of the evaluation share: the trace that they add their terms to, and the attacks on a level.
// Like the rules' kernel, these files are compiled once for each game.
#ifndef ORRERY_ENGINE_EVAL_KERNEL_TRACE_H
#define ORRERY_ENGINE_EVAL_KERNEL_TRACE_H

#include "engine/eval/kernel/layers.h"
#include "engine/eval/kernel/simd.h"
#include "engine/score.h"
#include "rules/kernel/attacks.h"

#include <stdlib.h>

// A game that has not been tuned yet borrows the weights of chess.
#if __has_include(WEIGHTS_HEADER)
#include WEIGHTS_HEADER
#else
#include "engine/eval/weights/chess.h"
#endif

enum { TERM_VECTORS = TERM_NEURONS / LANES };

typedef struct {
    Vector neurons[TERM_VECTORS];           // the sums of `rows`
    const int16_t (*rows[2])[TERM_NEURONS]; // NULL, or a network's weights for each side's terms
    int (*counts)[WEIGHT_COUNT];            // NULL, or how often each side uses each term, for fitting
    Weight sum;                             // without `rows`: by the hand-made weights, for White
    int piece_counts[2][ROLES];
} EvalTrace;

HOT void add_weight(EvalTrace *trace, Colour side, const Weight *weight, int times) {
    ptrdiff_t term = ((const char *)weight - (const char *)&WEIGHTS) / (ptrdiff_t)sizeof(Weight);
    if (trace->rows[WHITE]) {
#pragma GCC unroll 8
        for (int i = 0; i < TERM_VECTORS; i++)
            trace->neurons[i] += vector_at(trace->rows[side][term], i) * (uint16_t)times;
    } else {
        trace->sum += *weight * (side == WHITE ? times : -times);
    }
#ifndef KERNEL // only the tools count
    if (trace->counts)
        trace->counts[side][term] += times;
#endif
}

// Uses the `trace` and `us` of the function that it stands in.
#define ADD(term, index, times) add_weight(trace, us, &WEIGHTS.term[index], times)

// One level, and what each side attacks on it.
typedef struct {
    const Position *position;
    const Board *board;
    int level;
    Bitboard attacked[2][ROLES]; // by each role, and by ANY_ROLE
    Bitboard attacked_twice[2];
} EvalInfo;

HOT void note_attacks(EvalInfo *info, Colour us, Role role, Bitboard attacks) {
    info->attacked_twice[us] |= info->attacked[us][ANY_ROLE] & attacks;
    info->attacked[us][ANY_ROLE] |= attacks;
    info->attacked[us][role] |= attacks;
}

HOT bool has_king(const EvalInfo *info, Colour side) {
    return level_in_game(info->position->king[side]) == info->level;
}

// A king's steps from one cell to another, counting a change of level as three, up to `most`.
HOT int king_steps(const Position *position, Cell from, Cell to, int most) {
    int steps = position->rules->geometry.distance[square_of(from)][square_of(to)];
    return min(most, steps + 3 * abs(level_in_game(from) - level_in_game(to)));
}

// A board without edges has no file that is better than another.
HOT void add_placement(EvalTrace *trace, const EvalInfo *info, Colour us, Role role, Square square) {
    trace->piece_counts[us][role]++;
    if (LEVELS > 1)
        ADD(level, (role - PAWN) * MAX_LEVELS + abs(info->level - home_level(LEVELS, us)), 1);
    ADD(rank, (role - PAWN) * 8 + rank_for(us, rank_of(square)), 1);
    if (HAS_EDGE_FILES)
        ADD(file, (role - PAWN) * 4 + min(file_of(square), 7 - file_of(square)), 1);
}

// The squares ahead of these, as a side's pawns go.
HOT Bitboard ahead_of(Bitboard squares, Colour side) {
    squares = pushed(squares, side);
    for (int ranks = 8; ranks <= 32; ranks *= 2)
        squares |= side == WHITE ? squares << ranks : squares >> ranks;
    return squares;
}

#endif
