#include "search.h"

#include "info.h"
#include "lines.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

// The library's perft cannot be interrupted, so it is given subtrees no deeper than this.
enum { UNINTERRUPTED_PERFT_DEPTH = 4 };

// Some C libraries give a thread far less than the main one.
enum { THREAD_STACK_BYTES = 8 << 20 };

static bool should_stop(void *context) {
    Search *search = context;
    return atomic_load(&search->stop);
}

static bool is_pondering(void *context) {
    Search *search = context;
    return atomic_load(&search->pondering);
}

static void print_progress(const orrery_search_info *info, void *context) {
    const Search *search = context;
    print_line(info, orrery_position_rules(search->position));
}

static bool holds_its_move(Search *search) {
    return search->request.infinite || is_pondering(search);
}

// The engine may be done early, as on finding a mate, when the client is not expecting a move yet.
static void wait_to_answer(Search *search) {
    pthread_mutex_lock(&search->lock);
    while (holds_its_move(search) && !should_stop(search))
        pthread_cond_wait(&search->changed, &search->lock);
    pthread_mutex_unlock(&search->lock);
}

static void find_best_move(Search *search) {
    orrery_engine_run(search->engine, 0);
    if (orrery_engine_info(search->engine)->move == ORRERY_NO_MOVE)
        print_game_over(search->position);
    wait_to_answer(search);
    print_result(search->engine, orrery_position_rules(search->position));
}

static void give_no_move(Search *search) {
    wait_to_answer(search);
    reply("bestmove " NULL_MOVE);
}

// Adds to `*total`, and prints each move's share at the root. False if it was stopped.
static bool count_leaves(uint64_t *total, Search *search, unsigned depth) {
    orrery_position *position = search->position;
    bool at_root = depth == search->request.perft_depth;
    if (!at_root && depth <= UNINTERRUPTED_PERFT_DEPTH) {
        uint64_t leaves = 0;
        must_succeed(orrery_position_perft(&leaves, position, depth));
        *total += leaves;
        return true;
    }

    // A shallow perft is over in a moment, so a script may send `quit` straight after it.
    bool stoppable = search->request.perft_depth > UNINTERRUPTED_PERFT_DEPTH;
    bool complete = true;
    size_t count = 0;
    orrery_move *moves = list_moves(&count, position);
    for (size_t i = 0; complete && i < count; i++) {
        uint64_t before = *total;
        must_succeed(orrery_position_make(position, moves[i]));
        complete = !(stoppable && should_stop(search)) && count_leaves(total, search, depth - 1);
        orrery_position_unmake(position);
        if (complete && at_root) {
            char text[MOVE_TEXT_SIZE];
            orrery_move_uci(text, sizeof text, orrery_position_rules(position), moves[i]);
            reply("%s: %" PRIu64, text, *total - before);
        }
    }
    free(moves);
    return complete;
}

static void *run_request(void *context) {
    Search *search = context;
    uint64_t leaves = 0;
    if (search->request.refused)
        give_no_move(search);
    else if (search->request.perft_depth == 0)
        find_best_move(search);
    else if (count_leaves(&leaves, search, search->request.perft_depth))
        reply("\nNodes searched: %" PRIu64, leaves);
    else
        inform("perft stopped");
    return NULL;
}

// Done before the thread is made, so that any wait for it to be scheduled counts against the clock.
static void start_engine(Search *search) {
    orrery_search_options options = search->request.limits;
    options.now_ms = monotonic_ms;
    options.should_stop = should_stop;
    options.is_pondering = search->request.ponder ? is_pondering : NULL;
    options.on_progress = print_progress;
    options.context = search;
    orrery_engine_use_tables(search->engine,
                             open_cache(&search->cache, orrery_position_rules(search->position)));
    must_succeed(orrery_engine_start(search->engine, search->position, &options));
}

void search_start(Search *search, orrery_engine *engine, const orrery_position *position,
                  const SearchRequest *request) {
    search_finish(search);
    search->request = *request;
    search->engine = engine;
    must_succeed(orrery_position_copy(&search->position, position));
    atomic_store(&search->stop, false);
    atomic_store(&search->pondering, request->ponder);
    if (!request->refused && request->perft_depth == 0)
        start_engine(search);

    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, THREAD_STACK_BYTES);
    int error = pthread_create(&search->thread, &attributes, run_request, search);
    pthread_attr_destroy(&attributes);
    if (error) {
        complain("cannot start the search's thread: %s", strerror(error));
        exit(EXIT_FAILURE);
    }
}

static void join(Search *search) {
    if (!search->position)
        return;
    pthread_join(search->thread, NULL);
    orrery_engine_use_tables(search->engine, NULL);
    close_cache(&search->cache);
    orrery_position_free(search->position);
    search->position = NULL;
}

bool search_ponder_hit(Search *search) {
    pthread_mutex_lock(&search->lock);
    bool was_pondering = atomic_exchange(&search->pondering, false);
    pthread_cond_signal(&search->changed);
    pthread_mutex_unlock(&search->lock);
    return was_pondering;
}

void search_stop(Search *search) {
    pthread_mutex_lock(&search->lock);
    atomic_store(&search->stop, true);
    pthread_cond_signal(&search->changed);
    pthread_mutex_unlock(&search->lock);
    join(search);
    atomic_store(&search->pondering, false);
}

void search_finish(Search *search) {
    if (has_a_limit(&search->request) && !holds_its_move(search))
        join(search);
    else
        search_stop(search);
}
