// Pawn structure. A pawn meets only the pawns of its own level, and its neighbours reach across the seam.
#ifndef ORRERY_ENGINE_EVAL_KERNEL_PAWNS_H
#define ORRERY_ENGINE_EVAL_KERNEL_PAWNS_H

#include "engine/eval/kernel/trace.h"

#define CENTRE ((Bitboard)0x0000001818000000)

HOT void add_passed_pawn(EvalTrace *trace, const EvalInfo *info, Colour us, Square square) {
    int rank = rank_for(us, rank_of(square));
    ADD(passed, rank, 1);
    if (rank < 3)
        return;
    const Position *position = info->position;
    Cell next = cell_at(info->level, square + forward(us));
    ADD(passed_free, rank, !(bit(next) & (info->board->role[ANY_ROLE] | info->attacked[!us][ANY_ROLE])));
    ADD(passed_own_king, rank, king_steps(position, position->king[us], next, 5));
    ADD(passed_their_king, rank, king_steps(position, position->king[!us], next, 5));
}

HOT void add_pawns(EvalTrace *trace, const EvalInfo *info, Colour us) {
    Bitboard ours = info->board->role[PAWN] & info->board->colour[us];
    Bitboard theirs = info->board->role[PAWN] ^ ours;
    if (!ours)
        return;
    Bitboard behind = ahead_of(ours, !us);
    Bitboard stopped = ahead_of(theirs | beside(theirs), !us);
    ADD(isolated, 0, count_squares(ours & ~beside(ours | behind | ahead_of(ours, us))));
    ADD(doubled, 0, count_squares(ours & behind));
    if (HAS_EDGE_FILES)
        ADD(centre_pawn, 0, count_squares(ours & CENTRE));
    for (Bitboard left = ours; left;)
        add_placement(trace, info, us, PAWN, pop_square(&left));
    for (Bitboard left = ours & info->attacked[us][PAWN]; left;)
        ADD(supported, rank_for(us, rank_of(pop_square(&left))), 1);
    for (Bitboard left = ours & beside(ours); left;)
        ADD(phalanx, rank_for(us, rank_of(pop_square(&left))), 1);
    for (Bitboard left = ours & ~stopped & ~behind; left;)
        add_passed_pawn(trace, info, us, pop_square(&left));
}

#endif
