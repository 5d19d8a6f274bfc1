// The evaluation by a network.
#ifndef ORRERY_ENGINE_EVAL_KERNEL_NNUE_H
#define ORRERY_ENGINE_EVAL_KERNEL_NNUE_H

#include "engine/eval/kernel/evaluate.h"
#include "engine/eval/kernel/layers.h"
#include "engine/eval/kernel/simd.h"

#include <string.h>

enum { VIEW_VECTORS = CHANNELS / LANES, TERM_VECTORS = TERM_CHANNELS / LANES };

// `sign` is 1 for a man who arrives, and -1 for one who leaves.
HOT void account_for(Accumulator *accumulator, const Layers *layers, Piece piece, Cell cell, int sign) {
#pragma GCC unroll 2
    for (Colour side = WHITE; side <= BLACK; side++) {
        Lanes *sums = (Lanes *)accumulator->sums[side];
#pragma GCC unroll 8
        for (int view = 0; view < VIEWS; view++) {
            const int16_t *row =
                layers->men[man_row(view, colour_of(piece) != side, role_of(piece), seen_by(side, cell))];
            for (int i = 0; i < VIEW_VECTORS; i++)
                sums[view * VIEW_VECTORS + i] += sign > 0 ? lanes_at(row, i) : -lanes_at(row, i);
        }
    }
}

// Only the cells that differ are visited: two to four, where `before` is one move back. Any other position
// does as well, at more cost, so the search need not keep an unbroken chain.
HOT void bring_up_to_date(Accumulator *now, const Accumulator *before, const Layers *layers,
                          const Position *position) {
    if (now != before)
        for (Colour side = WHITE; side <= BLACK; side++)
            memcpy(now->sums[side], before->sums[side], sizeof(int16_t[VIEWS][CHANNELS]));
    for (int level = 0; level < LEVELS; level++) {
        const Board *old = &before->board[level];
        const Board *board = &position->board[level];
        Bitboard changed = old->colour[WHITE] ^ board->colour[WHITE];
        for (Role role = PAWN; role <= KING; role++)
            changed |= old->role[role] ^ board->role[role];
        for (Bitboard left = changed & old->role[ANY_ROLE]; left;) {
            Cell cell = cell_at(level, pop_square(&left));
            account_for(now, layers, before->piece_on[cell], cell, -1);
        }
        for (Bitboard left = changed & board->role[ANY_ROLE]; left;) {
            Cell cell = cell_at(level, pop_square(&left));
            account_for(now, layers, position->piece_on[cell], cell, 1);
        }
    }
    memcpy(now->board, position->board, sizeof(Board[LEVELS]));
    memcpy(now->piece_on, position->piece_on, sizeof(Piece[LEVELS][64]));
    now->key = position->state.key;
}

HOT void add_light(Totals totals[PHASES], Lanes input, Lanes middle_weights, Lanes end_weights) {
    Lanes lit = clipped((SignedLanes)input >> 2);
    Lanes light = lit * lit >> 4;
    totals[MIDDLE] += dot(light, middle_weights);
    totals[END] += dot(light, end_weights);
}

HOT void read_views(Totals totals[PHASES], const Accumulator *accumulator, const Layers *layers,
                    const Position *position, Colour side) {
    Cell own_king = seen_by(side, position->king[side]);
    Cell enemy_king = seen_by(side, position->king[!side]);
    for (int view = 0; view < VIEWS; view++) {
        const int16_t(*output)[CHANNELS] =
            layers->view_output[side != position->turn][reading_of(view, own_king, enemy_king)];
        for (int i = 0; i < VIEW_VECTORS; i++)
            add_light(totals,
                      lanes_at(accumulator->sums[side], view * VIEW_VECTORS + i) +
                          lanes_at(layers->view_bias[view % LEVELS], i),
                      lanes_at(output[MIDDLE], i), lanes_at(output[END], i));
    }
}

HOT void sum_terms(Lanes channels[TERM_VECTORS], const Layers *layers, const Tally *tally, Colour turn) {
    for (int i = 0; i < TERM_VECTORS; i++)
        channels[i] = lanes_at(layers->term_bias, i);
    for (const TermUse *use = tally->uses; use < tally->uses + tally->use_count; use++) {
        const int16_t *row = layers->terms[use->side ^ turn][use->term];
        for (int i = 0; i < TERM_VECTORS; i++)
            channels[i] += lanes_at(row, i) * use->times;
    }
}

static inline int evaluate_learnt(const Position *position, const Network *network, Accumulator *now,
                                  const Accumulator *before) {
    const Layers *layers = (const Layers *)network->weights;
    bring_up_to_date(now, before, layers, position);
    TermUse uses[MOST_USES];
    Tally tally;
    tally_terms(&tally, position, uses);

    // Self-play stops long before a lone king is mated, so the network knows nothing of how it is done.
    if (is_hunt(&tally, WHITE) || is_hunt(&tally, BLACK))
        return evaluate(position);

    Lanes channels[TERM_VECTORS];
    sum_terms(channels, layers, &tally, position->turn);
    Totals totals[PHASES] = {0};
    read_views(totals, now, layers, position, WHITE);
    read_views(totals, now, layers, position, BLACK);
    for (int i = 0; i < TERM_VECTORS; i++)
        add_light(totals, channels[i], lanes_at(layers->term_output[MIDDLE], i),
                  lanes_at(layers->term_output[END], i));
    int score = blended(&tally, (int16_t)channels[0][MIDDLE] + sum_of(totals[MIDDLE]) / FULL_LIGHT,
                        (int16_t)channels[0][END] + sum_of(totals[END]) / FULL_LIGHT);
    return winnable_part(&tally, position, score);
}

#endif
