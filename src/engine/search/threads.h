// Lazy SMP: all threads search the same position, and share only the transposition table.
#ifndef ORRERY_ENGINE_SEARCH_THREADS_H
#define ORRERY_ENGINE_SEARCH_THREADS_H

#include "engine/search/worker.h"

// Calls `main_search` on this thread while the other active workers search on theirs. None outlives the call.
// A thread that cannot be started is done without.
void run_on_threads(Search *search, void (*main_search)(void *context), void *context);

#endif
