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

HOT void update_history(Worker *worker, Frame *frame, Move move, int bonus) {
    const Position *position = &worker->position;
    int kind = kind_of(position->piece_on[move_from(move)]);
    Cell to = move_to(move);
    apply_bonus(&worker->history.butterfly[position->turn][move_from(move)][to], bonus);
    apply_bonus(&(*frame[-1].continuation)[kind][to], bonus);
    apply_bonus(&(*frame[-2].continuation)[kind][to], bonus);
}

// `move` caused a beta cutoff, and `quiets_tried` had failed to.
HOT void update_quiet_histories(Worker *worker, Frame *frame, Move move, const Move *quiets_tried,
                                int quiet_count, int depth) {
    int bonus = min(HISTORY_BONUS_PER_PLY * depth - HISTORY_BONUS_OFFSET, MAX_HISTORY_BONUS);
    frame->killer = move;
    update_history(worker, frame, move, bonus);
    for (int i = 0; i < quiet_count; i++)
        update_history(worker, frame, quiets_tried[i], -bonus);
}

#endif
