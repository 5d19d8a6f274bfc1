#include "engine/search/worker.h"

#include "engine/search/threads.h"

// About a fifth of a millisecond.
enum { POLL_INTERVAL = 256 };

// Even with no time left, a move is worth this many nodes.
enum { LEAST_NODES = 512 };

// So that a level never moves without a look at each choice, its limit waits for the first iteration, up to
// here.
enum { FIRST_ITERATION_NODES = 20000 };

uint64_t total_nodes(const Search *search) {
    uint64_t nodes = search->workers[0].nodes;
    for (int i = 1; i < search->active_workers; i++)
        nodes += atomic_load_explicit(&search->workers[i].published_nodes, memory_order_relaxed);
    return nodes;
}

static uint64_t earlier(uint64_t a, uint64_t b) {
    return a < b ? a : b;
}

static uint64_t node_limit(const Worker *worker) {
    const Search *search = worker->search;
    uint64_t asked = search->options.nodes ? search->options.nodes : UINT64_MAX;
    if (!search->handicap.nodes)
        return asked;
    int for_each_line = max(search->handicap.nodes, worker->root.depth == 1 ? FIRST_ITERATION_NODES : 0);
    return earlier(asked, (uint64_t)for_each_line * (uint64_t)worker->root.line_count);
}

void poll_limits(Worker *worker) {
    Search *search = worker->search;
    worker->poll_at = worker->nodes + POLL_INTERVAL;
    if (worker != &search->workers[0]) {
        atomic_store_explicit(&worker->published_nodes, worker->nodes, memory_order_relaxed);
        worker->interrupted = atomic_load_explicit(&search->stop, memory_order_relaxed);
        return;
    }
    const orrery_search_options *options = &search->options;
    uint64_t nodes = total_nodes(search);
    uint64_t limit = node_limit(worker);
    search->finished |=
        nodes >= limit ||
        (worker->nodes >= LEAST_NODES && (is_past_hard_limit(&search->time, options) ||
                                          (options->should_stop && options->should_stop(options->context))));
    worker->interrupted = search->finished || nodes >= search->pause_at;
    if (worker->interrupted)
        return;
    worker->poll_at = worker->nodes + earlier(POLL_INTERVAL, earlier(limit, search->pause_at) - nodes);
    add_helpers(search);
}
