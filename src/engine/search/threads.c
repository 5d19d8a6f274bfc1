#include "engine/search/threads.h"

#ifdef HAS_THREADS
#include "engine/search/root.h"

#include <pthread.h>

// Some systems give a thread less by default than the deepest search needs.
enum { STACK_BYTES = 4 << 20 };

static void *help(void *argument) {
    Worker *worker = argument;
    poll_limits(worker);
    while (worker->root.depth <= MAX_DEPTH && deepen(worker))
        continue;
    atomic_store(&worker->published_nodes, worker->nodes);
    return NULL;
}

void run_with_helpers(Search *search, void (*lead)(void *context), void *context) {
    pthread_t threads[ORRERY_MAX_THREADS];
    int started = 0;
    pthread_attr_t attributes;
    atomic_store(&search->halted, false);
    if (search->active_workers > 1 && pthread_attr_init(&attributes) == 0) {
        pthread_attr_setstacksize(&attributes, STACK_BYTES);
        for (int i = 1; i < search->active_workers; i++)
            started += pthread_create(&threads[started], &attributes, help, search->workers[i]) == 0;
        pthread_attr_destroy(&attributes);
    }
    lead(context);
    atomic_store(&search->halted, true);
    while (started > 0)
        pthread_join(threads[--started], NULL);
}
#else
void run_with_helpers(Search *search, void (*lead)(void *context), void *context) {
    (void)search;
    lead(context);
}
#endif
