// Lazy SMP: helpers search the same position, and help only by what they leave in the hash table.
#ifndef ORRERY_ENGINE_SEARCH_THREADS_H
#define ORRERY_ENGINE_SEARCH_THREADS_H

#include "engine/search/worker.h"

// Calls `lead` on this thread while the other active workers search on theirs. None outlives the call. A
// thread that cannot be started is done without.
void run_with_helpers(Search *search, void (*lead)(void *context), void *context);

#endif
