// The hand-made evaluation: a weighted sum of terms, tapered from middlegame to ending, and scaled down where
// a lead is too small to win.
#ifndef ORRERY_ENGINE_EVAL_KERNEL_EVALUATE_H
#define ORRERY_ENGINE_EVAL_KERNEL_EVALUATE_H

#include "engine/eval/kernel/pawns.h"
#include "engine/eval/kernel/pieces.h"

#include <string.h>

enum { DRAWN_LEAD_WITH_QUEEN = 3 };

HOT void begin_side(EvalInfo *info, Colour us) {
    const Board *board = info->board;
    note_attacks(info, us, PAWN, pawn_attacks(board->role[PAWN] & board->colour[us], us));
    if (has_king(info, us))
        note_attacks(info, us, KING,
                     info->position->rules->geometry.reach[KING][square_of(info->position->king[us])]);
}

HOT void add_level(EvalTrace *trace, EvalInfo *info, const Position *position, int level) {
    info->position = position;
    info->board = &position->board[level];
    info->level = level;
    memset(info->attacked[WHITE], 0, sizeof *info->attacked);
    memset(info->attacked[BLACK], 0, sizeof *info->attacked);
    info->attacked_twice[WHITE] = info->attacked_twice[BLACK] = 0;
    begin_side(info, WHITE);
    begin_side(info, BLACK);
    if (info->board->colour[WHITE])
        add_pieces(trace, info, WHITE);
    if (info->board->colour[BLACK])
        add_pieces(trace, info, BLACK);
    add_pawns(trace, info, WHITE);
    add_pawns(trace, info, BLACK);
    add_threats(trace, info, WHITE);
    add_threats(trace, info, BLACK);
}

HOT void add_side(EvalTrace *trace, const EvalInfo infos[LEVELS], Colour us) {
    const Position *position = infos->position;
    for (Role role = PAWN; role <= QUEEN; role++)
        ADD(material, role - PAWN, trace->piece_counts[us][role]);
    ADD(bishop_pair, 0, trace->piece_counts[us][BISHOP] >= 2);
    ADD(tempo, 0, position->turn == us);
    if (LEVELS > 1)
        ADD(unmoved, 0, count_squares(position->state.unmoved >> 8 * us & 0xff));
    add_king(trace, infos, us);
}

// Adds to a trace that has no pieces yet.
HOT_IN_ENGINE void trace_terms(EvalTrace *out, const Position *position) {
    EvalTrace trace = *out;
    EvalInfo infos[LEVELS];
    for (int level = 0; level < LEVELS; level++)
        add_level(&trace, &infos[level], position, level);
    add_side(&trace, infos, WHITE);
    add_side(&trace, infos, BLACK);
    *out = trace;
}

// For fitting: the trace, and how often each side used each term.
static inline EvalTrace count_terms(int counts[2][WEIGHT_COUNT], const Position *position) {
    EvalTrace trace = {.counts = counts};
    trace_terms(&trace, position);
    return trace;
}

// FULL_PHASE with all the pieces, and 0 with none.
HOT int phase_of(const EvalTrace *trace) {
    int phase = 0;
    for (Colour side = WHITE; side <= BLACK; side++)
        phase += trace->piece_counts[side][KNIGHT] + trace->piece_counts[side][BISHOP] +
                 2 * trace->piece_counts[side][ROOK] + 4 * trace->piece_counts[side][QUEEN];
    return min(phase, FULL_PHASE);
}

// In pawns, by the usual count.
HOT int non_pawn_material(const int *piece_counts) {
    return 3 * (piece_counts[KNIGHT] + piece_counts[BISHOP]) + 5 * piece_counts[ROOK] +
           9 * piece_counts[QUEEN];
}

// How much of its lead a side can hope to turn into a win, out of FULL_SCALE.
HOT int scale_factor(const EvalTrace *trace, Colour leader) {
    const int *piece_counts = trace->piece_counts[leader];
    int material = non_pawn_material(piece_counts);
    if (piece_counts[PAWN] > 0)
        return min(FULL_SCALE, material > non_pawn_material(trace->piece_counts[!leader])
                                   ? FULL_SCALE
                                   : 10 + 2 * piece_counts[PAWN]);
    bool two_knights = material == 6 && piece_counts[KNIGHT] == 2;
    if (material <= DRAWN_LEAD || two_knights)
        return 0;

    // A queen beats a rook on any board. On several, a king often slips away from a lone rook by a star.
    if (material - non_pawn_material(trace->piece_counts[!leader]) <=
        (piece_counts[QUEEN] ? DRAWN_LEAD_WITH_QUEEN : DRAWN_LEAD))
        return 3;
    return LEVELS > 1 && material == 5 ? FULL_SCALE / 2 : FULL_SCALE;
}

HOT bool is_mop_up(const EvalTrace *trace, Colour leader) {
    return non_pawn_material(trace->piece_counts[!leader]) == 0 &&
           non_pawn_material(trace->piece_counts[leader]) > DRAWN_LEAD;
}

// Mop-up evaluation. Against a king left alone, material says nothing of progress: drive it to where it has
// least room, and follow.
HOT int mop_up_bonus(const EvalTrace *trace, const Position *position, Colour leader) {
    if (!is_mop_up(trace, leader))
        return 0;
    Cell lone_king = position->king[!leader];
    int room = count_squares(position->rules->geometry.reach[KNIGHT][square_of(lone_king)]);
    return 300 - 15 * room - 12 * king_steps(position, position->king[leader], lone_king, 13);
}

HOT int tapered(const EvalTrace *trace, int middle, int end) {
    int phase = phase_of(trace);
    return (middle * phase + end * (FULL_PHASE - phase)) / FULL_PHASE;
}

// Both scores are for the side to move.
HOT int scaled_score(const EvalTrace *trace, const Position *position, int score) {
    Colour leader = score >= 0 ? position->turn : !position->turn;
    int lead =
        (abs(score) + mop_up_bonus(trace, position, leader)) * scale_factor(trace, leader) / FULL_SCALE;
    lead = min(lead, MATE_IN_MAX - 1);
    return score >= 0 ? lead : -lead;
}

// The network's evaluation calls this too, and should not hold a second copy.
static __attribute__((noinline, unused)) int evaluate(const Position *position) {
    EvalTrace trace = {0};
    trace_terms(&trace, position);
    int score = tapered(&trace, middle_part(trace.sum), end_part(trace.sum));
    return scaled_score(&trace, position, position->turn == WHITE ? score : -score);
}

#endif
