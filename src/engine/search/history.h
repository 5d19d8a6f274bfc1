// Learning which quiet moves tend to refute, by themselves and as answers to the moves before.
#ifndef ORRERY_ENGINE_SEARCH_HISTORY_H
#define ORRERY_ENGINE_SEARCH_HISTORY_H

#include "engine/search/worker.h"

#include <stdlib.h>

enum { MAX_MERIT = 16384 };

HOT int merit_of(const Worker *worker, const Frame *frame, Move move) {
    const Position *position = &worker->position;
    int kind = kind_of(position->piece_on[move_from(move)]);
    Cell to = move_to(move);
    return worker->history.by_cells[position->turn][move_from(move)][to] + (*frame[-1].merits)[kind][to] +
           (*frame[-2].merits)[kind][to];
}

// The nearer a merit is to its bound, the less it moves.
HOT void nudge(int16_t *merit, int change) {
    *merit = (int16_t)(*merit + change - *merit * abs(change) / MAX_MERIT);
}

HOT void change_merit(Worker *worker, Frame *frame, Move move, int change) {
    const Position *position = &worker->position;
    int kind = kind_of(position->piece_on[move_from(move)]);
    Cell to = move_to(move);
    nudge(&worker->history.by_cells[position->turn][move_from(move)][to], change);
    nudge(&(*frame[-1].merits)[kind][to], change);
    nudge(&(*frame[-2].merits)[kind][to], change);
}

// `failures` are the quiet moves that were tried before it.
HOT void reward_refutation(Worker *worker, Frame *frame, Move move, const Move *failures, int failure_count,
                           int depth) {
    int change = min(200 * depth - 60, 1800);
    frame->killer = move;
    change_merit(worker, frame, move, change);
    for (int i = 0; i < failure_count; i++)
        change_merit(worker, frame, failures[i], -change);
}

#endif
