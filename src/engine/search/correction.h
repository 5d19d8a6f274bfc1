// Correction history: by how much searches have differed from the evaluation, in positions with the same
// pawns, or the same pieces of one side. The evaluation is moved that way.
#ifndef ORRERY_ENGINE_SEARCH_CORRECTION_H
#define ORRERY_ENGINE_SEARCH_CORRECTION_H

#include "engine/search/history.h"

enum { BY_WHITE_PIECES = WHITE, BY_BLACK_PIECES = BLACK, BY_PAWNS };

// Hashing the bitboards here costs less than keeping three more keys through every move.
HOT void find_corrections(int16_t *out[CORRECTIONS], Worker *worker) {
    const uint64_t multiplier = 0x9e3779b97f4a7c15U;
    const Position *position = &worker->position;
    uint64_t keys[CORRECTIONS] = {0};
    for (int level = 0; level < position->rules->variant->levels; level++) {
        const Board *board = &position->board[level];
        for (Colour side = WHITE; side <= BLACK; side++) {
            keys[BY_PAWNS] = (keys[BY_PAWNS] ^ (board->colour[side] & board->role[PAWN])) * multiplier;
            keys[side] = (keys[side] ^ (board->colour[side] & ~board->role[PAWN])) * multiplier;
        }
    }
    for (int i = 0; i < CORRECTIONS; i++)
        out[i] = &worker->history.corrections[i][keys[i] >> (64 - CORRECTION_BITS)][position->turn];
}

// The transposition table holds evaluations from before this. A lead also shrinks as the fifty-move rule
// comes nearer.
HOT int corrected(Worker *worker, int evaluation) {
    const Parameters *parameters = &worker->search->parameters;
    int16_t *scores[CORRECTIONS];
    find_corrections(scores, worker);
    int sum = *scores[BY_PAWNS] * parameters->pawn_correction +
              (*scores[BY_WHITE_PIECES] + *scores[BY_BLACK_PIECES]) * parameters->piece_correction;
    int plies_left = FIFTY_MOVE_SCALE - (int)worker->position.state.halfmove_clock;
    return shifted_score(evaluation * plies_left / FIFTY_MOVE_SCALE,
                         sum / (UNIT * MAX_HISTORY / MAX_CORRECTION));
}

// Only what the evaluation should have seen is learnt: not a capture's gain, nor a bound that it agrees with.
HOT void update_corrections(Worker *worker, const Frame *frame, TtEntry found) {
    int error = found.score - frame->evaluation;
    if (frame->checked || (found.move && material_gain(&worker->position, found.move)) ||
        !(found.bound & (error > 0 ? LOWER_BOUND : UPPER_BOUND)))
        return;
    int16_t *scores[CORRECTIONS];
    find_corrections(scores, worker);
    int bonus = clamp(clamp(error, -MAX_ERROR, MAX_ERROR) * found.depth *
                          worker->search->parameters.correction_rate / UNIT,
                      -MAX_CORRECTION_BONUS, MAX_CORRECTION_BONUS);
    for (int i = 0; i < CORRECTIONS; i++)
        apply_bonus(scores[i], bonus);
}

#endif
