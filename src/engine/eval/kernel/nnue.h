// The evaluation by an efficiently updatable neural network (NNUE).
#ifndef ORRERY_ENGINE_EVAL_KERNEL_NNUE_H
#define ORRERY_ENGINE_EVAL_KERNEL_NNUE_H

#include "engine/eval/kernel/evaluate.h"
#include "engine/eval/kernel/layers.h"
#include "engine/eval/kernel/simd.h"

#include <string.h>

enum { VIEW_VECTORS = VIEW_NEURONS / LANES };

// `sign` is 1 for a piece that arrives, and -1 for one that leaves.
HOT void update_feature(Accumulator *accumulator, const Layers *layers, Piece piece, Cell cell, int sign) {
#pragma GCC unroll 2
    for (Colour side = WHITE; side <= BLACK; side++) {
        Vector *sums = (Vector *)accumulator->sums[side];
#pragma GCC unroll 8
        for (int view = 0; view < VIEWS; view++) {
            const int16_t *row = layers->pieces[piece_feature(view, colour_of(piece) != side, role_of(piece),
                                                              relative_cell(side, cell))];
            for (int i = 0; i < VIEW_VECTORS; i++)
                sums[view * VIEW_VECTORS + i] += sign > 0 ? vector_at(row, i) : -vector_at(row, i);
        }
    }
}

// Only the cells that differ are visited: two to four, where `before` is one move back. Any other position
// does as well, at more cost, so the search need not keep an unbroken chain.
HOT void update_accumulator(Accumulator *now, const Accumulator *before, const Layers *layers,
                            const Position *position) {
    if (now != before)
        for (Colour side = WHITE; side <= BLACK; side++)
            memcpy(now->sums[side], before->sums[side], sizeof(int16_t[VIEWS][VIEW_NEURONS]));
    for (int level = 0; level < LEVELS; level++) {
        const Board *old = &before->board[level];
        const Board *board = &position->board[level];
        Bitboard changed = old->colour[WHITE] ^ board->colour[WHITE];
        for (Role role = PAWN; role <= KING; role++)
            changed |= old->role[role] ^ board->role[role];
        for (Bitboard left = changed & old->role[ANY_ROLE]; left;) {
            Cell cell = cell_at(level, pop_square(&left));
            update_feature(now, layers, before->piece_on[cell], cell, -1);
        }
        for (Bitboard left = changed & board->role[ANY_ROLE]; left;) {
            Cell cell = cell_at(level, pop_square(&left));
            update_feature(now, layers, position->piece_on[cell], cell, 1);
        }
    }
    memcpy(now->board, position->board, sizeof(Board[LEVELS]));
    memcpy(now->piece_on, position->piece_on, sizeof(Piece[LEVELS][64]));
    now->key = position->state.key;
}

// The activation is a squared clipped ReLU.
HOT void add_activations(WideVector totals[PHASES], Vector input, Vector middle_weights, Vector end_weights) {
    Vector clamped = clipped((SignedVector)input >> 2);
    Vector activation = clamped * clamped >> 4;
    totals[MIDDLE] += dot(activation, middle_weights);
    totals[END] += dot(activation, end_weights);
}

HOT void add_view_outputs(WideVector totals[PHASES], const Accumulator *accumulator, const Layers *layers,
                          const Position *position, Colour side) {
    Cell own_king = relative_cell(side, position->king[side]);
    Cell enemy_king = relative_cell(side, position->king[!side]);
    for (int view = 0; view < VIEWS; view++) {
        const int16_t(*output)[VIEW_NEURONS] =
            layers->view_output[side != position->turn][output_bucket(view, own_king, enemy_king)];
        for (int i = 0; i < VIEW_VECTORS; i++)
            add_activations(totals,
                            vector_at(accumulator->sums[side], view * VIEW_VECTORS + i) +
                                vector_at(layers->view_bias[view % LEVELS], i),
                            vector_at(output[MIDDLE], i), vector_at(output[END], i));
    }
}

static inline int evaluate_nnue(const Position *position, const Network *network, Accumulator *now,
                                const Accumulator *before) {
    const Layers *layers = (const Layers *)network->weights;
    update_accumulator(now, before, layers, position);
    EvalTrace trace = {
        .rows = {layers->terms[position->turn != WHITE], layers->terms[position->turn != BLACK]}};
    for (int i = 0; i < TERM_VECTORS; i++)
        trace.neurons[i] = vector_at(layers->term_bias, i);
    trace_terms(&trace, position);

    // Self-play stops long before a lone king is mated, so the network knows nothing of how it is done.
    if (is_mop_up(&trace, WHITE) || is_mop_up(&trace, BLACK))
        return evaluate(position);

    const Vector *neurons = trace.neurons;
    WideVector totals[PHASES] = {0};
    add_view_outputs(totals, now, layers, position, WHITE);
    add_view_outputs(totals, now, layers, position, BLACK);
    for (int i = 0; i < TERM_VECTORS; i++)
        add_activations(totals, neurons[i], vector_at(layers->term_output[MIDDLE], i),
                        vector_at(layers->term_output[END], i));
    int score = tapered(&trace, (int16_t)neurons[0][MIDDLE] + sum_of(totals[MIDDLE]) / ACTIVATION_SCALE,
                        (int16_t)neurons[0][END] + sum_of(totals[END]) / ACTIVATION_SCALE);
    return scaled_score(&trace, position, score);
}

#endif
