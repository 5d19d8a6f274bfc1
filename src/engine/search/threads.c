#include "engine/search/threads.h"

#ifdef HAS_THREADS
#include "engine/search/root.h"

#include <pthread.h>

// Some systems give a thread less by default than the deepest search needs.
enum { STACK_BYTES = 4 << 20 };

// No more helpers start once the main thread has waited for a processor for this part of its time limit.
enum { LONGEST_WAIT_DIVISOR = 32, LEAST_WAIT_MS = 2 };

struct Helpers {
    pthread_t threads[ORRERY_MAX_THREADS];
    int started;
    int wanted;
    int64_t polled_ms;
};

static void *run_thread(void *argument) {
    Worker *worker = argument;
    poll_limits(worker);
    while (worker->root.depth <= MAX_DEPTH && search_next_depth(worker))
        continue;
    atomic_store(&worker->published_nodes, worker->nodes);
    return NULL;
}

static void start_helper(Search *search) {
    Helpers *helpers = search->helpers;
    int index = helpers->started + 1;
    if (index == search->active_workers)
        prepare_worker(&search->workers[search->active_workers++]);
    pthread_attr_t attributes;
    int error = pthread_attr_init(&attributes);
    if (!error) {
        pthread_attr_setstacksize(&attributes, STACK_BYTES);
        error = pthread_create(&helpers->threads[helpers->started], &attributes, run_thread,
                               &search->workers[index]);
        pthread_attr_destroy(&attributes);
    }
    if (error)
        helpers->wanted = helpers->started;
    else
        helpers->started++;
}

// Only the main thread reads the clock, and with more threads than processors it waits its turn to do so. So
// under a time limit helpers start one at a time, and only while that wait is short.
void add_helpers(Search *search) {
    Helpers *helpers = search->helpers;
    int64_t limit_ms = search->time.hard_limit_ms;
    while (limit_ms == 0 && helpers->started < helpers->wanted)
        start_helper(search);
    if (helpers->started == helpers->wanted)
        return;
    int64_t now_ms = elapsed_ms(&search->time, &search->options);
    if (now_ms - helpers->polled_ms > LEAST_WAIT_MS + limit_ms / LONGEST_WAIT_DIVISOR)
        helpers->wanted = helpers->started;
    else
        start_helper(search);
    helpers->polled_ms = now_ms;
}

void run_on_threads(Search *search, void (*main_search)(void *context), void *context) {
    Helpers helpers = {.wanted = search->handicap.seed ? 0 : search->worker_count - 1};
    if (helpers.wanted > 0)
        helpers.polled_ms = elapsed_ms(&search->time, &search->options);
    search->helpers = &helpers;
    atomic_store(&search->stop, false);
    main_search(context);
    atomic_store(&search->stop, true);
    while (helpers.started > 0)
        pthread_join(helpers.threads[--helpers.started], NULL);
    search->helpers = NULL;
}
#else
void add_helpers(Search *search) {
    (void)search;
}

void run_on_threads(Search *search, void (*main_search)(void *context), void *context) {
    (void)search;
    main_search(context);
}
#endif
