// The history heuristic: which quiet moves tend to cause a beta cutoff, by themselves (butterfly history) and
// after the two moves before (continuation history).
#ifndef ORRERY_ENGINE_SEARCH_HISTORY_H
#define ORRERY_ENGINE_SEARCH_HISTORY_H

#include "engine/search/worker.h"

#include <stdlib.h>

HOT int history_score(const Worker *worker, const Frame *frame, Move move) {
    const Position *position = &worker->position;
    int kind = kind_of(position->piece_on[move_from(move)]);
    Cell to = move_to(move);
    return worker->history.butterfly[position->turn][move_from(move)][to] +
           (*frame[-1].continuation)[kind][to] + (*frame[-2].continuation)[kind][to];
}

// History gravity: the nearer a score is to its bound, the less it moves.
HOT void apply_bonus(int16_t *history, int bonus) {
    *history = (int16_t)(*history + bonus - *history * abs(bonus) / MAX_HISTORY);
}

// `piece` makes the move from the position of `frame`.
HOT void update_history(Worker *worker, Frame *frame, Piece piece, Move move, int bonus) {
    Cell to = move_to(move);
    apply_bonus(&worker->history.butterfly[colour_of(piece)][move_from(move)][to], bonus);
    apply_bonus(&(*frame[-1].continuation)[kind_of(piece)][to], bonus);
    apply_bonus(&(*frame[-2].continuation)[kind_of(piece)][to], bonus);
}

HOT int history_bonus(const Parameters *parameters, int depth) {
    return min(parameters->history_bonus_per_ply * depth - HISTORY_BONUS_OFFSET, MAX_HISTORY_BONUS);
}

// `move` caused a beta cutoff, and `quiets_tried` had failed to.
HOT void update_quiet_histories(Worker *worker, Frame *frame, Move move, const Move *quiets_tried,
                                int quiet_count, int depth) {
    const Parameters *parameters = &worker->search->parameters;
    const Piece *piece_on = worker->position.piece_on;
    int bonus = history_bonus(parameters, depth);
    int penalty = bonus * parameters->history_penalty / UNIT;
    frame->killer = move;
    update_history(worker, frame, piece_on[move_from(move)], move, bonus);
    for (int i = 0; i < quiet_count; i++)
        update_history(worker, frame, piece_on[move_from(quiets_tried[i])], quiets_tried[i], -penalty);
}

// No move of this node reached alpha, which speaks for the move that led to it.
HOT void reward_previous_move(Worker *worker, Frame *frame, int depth) {
    const Parameters *parameters = &worker->search->parameters;
    Move move = frame[-1].move;
    if (frame[-1].is_quiet)
        update_history(worker, frame - 1, worker->position.piece_on[move_to(move)], move,
                       history_bonus(parameters, depth) * parameters->history_fail_low / UNIT);
}

// What a quiet move did to the evaluation is a first guess at its worth, long before searches have tried it.
HOT void rate_previous_move(Worker *worker, const Frame *frame) {
    Move move = frame[-1].move;
    if (!frame[-1].is_quiet || frame[-1].evaluation == NO_SCORE)
        return;
    int gain = clamp(-frame->evaluation - frame[-1].evaluation, -MAX_EVALUATION_GAIN, MAX_EVALUATION_GAIN);
    apply_bonus(&worker->history.butterfly[!worker->position.turn][move_from(move)][move_to(move)],
                gain * worker->search->parameters.history_by_evaluation);
}

#endif
