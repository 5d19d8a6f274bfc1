// Iterative deepening, as a loop that can be left after any node and taken up again.
#ifndef ORRERY_ENGINE_SEARCH_ROOT_H
#define ORRERY_ENGINE_SEARCH_ROOT_H

#include "engine/search/worker.h"
#include "rules/history.h"

// `moves` are the legal moves to choose among.
void set_start(Start *start, const orrery_position *position, const Move *moves, int move_count);

// Puts the worker at the start of its search.
void prepare_worker(Worker *worker);

// Searches until the worker is interrupted, which gives false, or has finished one more depth.
bool search_next_depth(Worker *worker);

#endif
