// What the parts of the evaluation share. Like the rules' kernel, these files are compiled once for each
// game.
#ifndef ORRERY_ENGINE_EVAL_KERNEL_TRACE_H
#define ORRERY_ENGINE_EVAL_KERNEL_TRACE_H

#include "engine/score.h"
#include "rules/kernel/attacks.h"

#include <stdlib.h>

// A game that has not been tuned yet borrows the weights of chess.
#if __has_include(WEIGHTS_HEADER)
#include WEIGHTS_HEADER
#else
#include "engine/eval/weights/chess.h"
#endif

// Each of 32 men uses at most ten terms, and the levels and kings fewer than 150 between them.
enum { MOST_USES = 512 };

typedef struct {
    uint16_t term;
    uint16_t side;
    uint16_t times;
} TermUse;

typedef struct {
    Weight sum; // by the hand-made weights, for White
    int men[2][ROLES];
    TermUse *uses; // NULL, or room to list the terms, for a network or for fitting
    size_t use_count;
} Tally;

HOT void add_weight(Tally *tally, Colour side, const Weight *weight, int times) {
    tally->sum += *weight * (side == WHITE ? times : -times);
    if (tally->uses) {
        ptrdiff_t term = ((const char *)weight - (const char *)&WEIGHTS) / (ptrdiff_t)sizeof(Weight);
        tally->uses[tally->use_count] = (TermUse){(uint16_t)term, (uint16_t)side, (uint16_t)times};
        tally->use_count += times != 0;
    }
}

// Uses the `tally` and `us` of the function that it stands in.
#define ADD(term, index, times) add_weight(tally, us, &WEIGHTS.term[index], times)

// One level, and what each side attacks on it.
typedef struct {
    const Position *position;
    const Board *board;
    int level;
    Bitboard attacked[2][ROLES]; // by each role, and by ANY_ROLE
    Bitboard attacked_twice[2];
} Survey;

HOT void note_attacks(Survey *survey, Colour us, Role role, Bitboard attacks) {
    survey->attacked_twice[us] |= survey->attacked[us][ANY_ROLE] & attacks;
    survey->attacked[us][ANY_ROLE] |= attacks;
    survey->attacked[us][role] |= attacks;
}

HOT bool has_king(const Survey *survey, Colour side) {
    return level_in_game(survey->position->king[side]) == survey->level;
}

// A king's steps from one cell to another, counting a change of level as three, up to `most`.
HOT int king_steps(const Position *position, Cell from, Cell to, int most) {
    int steps = position->rules->geometry.distance[square_of(from)][square_of(to)];
    return min(most, steps + 3 * abs(level_in_game(from) - level_in_game(to)));
}

// A board without edges has no file that is better than another.
HOT void add_placement(Tally *tally, const Survey *survey, Colour us, Role role, Square square) {
    tally->men[us][role]++;
    if (LEVELS > 1)
        ADD(level, (role - PAWN) * MAX_LEVELS + abs(survey->level - home_level(LEVELS, us)), 1);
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
