// Lazy SMP: all threads search the same position, and share only the transposition table.
#ifndef ORRERY_ENGINE_SEARCH_THREADS_H
#define ORRERY_ENGINE_SEARCH_THREADS_H

#include "engine/search/worker.h"

// Calls `main_search` on this thread while the other workers, the helpers, search on theirs. None outlives
// the call.
void run_on_threads(Search *search, void (*main_search)(void *context), void *context);

// The main search calls this as it goes, to start the helpers that are due. A thread that cannot be started
// is done without.
void add_helpers(Search *search);

#endif
