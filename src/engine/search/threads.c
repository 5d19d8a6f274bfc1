#include "engine/search/threads.h"

#ifdef HAS_THREADS
#include "engine/search/root.h"

#include <pthread.h>

// Some systems give a thread less by default than the deepest search needs.
enum { STACK_BYTES = 4 << 20 };

static void *run_thread(void *argument) {
    Worker *worker = argument;
    poll_limits(worker);
    while (worker->root.depth <= MAX_DEPTH && search_next_depth(worker))
        continue;
    atomic_store(&worker->published_nodes, worker->nodes);
    return NULL;
}

void run_on_threads(Search *search, void (*main_search)(void *context), void *context) {
    pthread_t threads[ORRERY_MAX_THREADS];
    int started = 0;
    pthread_attr_t attributes;
    atomic_store(&search->stop, false);
    if (search->active_workers > 1 && pthread_attr_init(&attributes) == 0) {
        pthread_attr_setstacksize(&attributes, STACK_BYTES);
        for (int i = 1; i < search->active_workers; i++)
            started += pthread_create(&threads[started], &attributes, run_thread, search->workers[i]) == 0;
        pthread_attr_destroy(&attributes);
    }
    main_search(context);
    atomic_store(&search->stop, true);
    while (started > 0)
        pthread_join(threads[--started], NULL);
}
#else
void run_on_threads(Search *search, void (*main_search)(void *context), void *context) {
    (void)search;
    main_search(context);
}
#endif
