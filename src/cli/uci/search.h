// A search or a perft on a thread of its own, so that the input is still read meanwhile.
#ifndef ORRERY_CLI_UCI_SEARCH_H
#define ORRERY_CLI_UCI_SEARCH_H

#include "endings/cache.h"

#include <pthread.h>
#include <stdatomic.h>

typedef struct {
    orrery_search_options limits;
    unsigned perft_depth; // 0 for a search
    bool refused;         // nothing is searched, and the best move is 0000
    bool infinite;        // the best move is held back until `stop`
    bool ponder;          // the same until `stop` or `ponderhit`, and the clock waits too
} SearchRequest;

static inline bool has_a_limit(const SearchRequest *request) {
    const orrery_search_options *limits = &request->limits;
    return request->refused || request->perft_depth || limits->depth || limits->mate || limits->nodes ||
           limits->move_time_ms || limits->on_clock || limits->level < ORRERY_MAX_LEVEL;
}

typedef struct {
    // Fixed while the thread lives, and the engine and the position are then its alone.
    SearchRequest request;
    orrery_engine *engine;
    orrery_position *position; // NULL when there is no thread to join
    Cache cache;               // opened for each search, which so finds any table built since the last

    pthread_t thread;
    atomic_bool stop, pondering; // changed under the lock, so that a waiting thread misses neither
    pthread_mutex_t lock;
    pthread_cond_t changed;
} Search;

#define SEARCH_INITIALISER                                                                                   \
    { .lock = PTHREAD_MUTEX_INITIALIZER, .changed = PTHREAD_COND_INITIALIZER }

// Finishes any earlier search first. The position and the request's moves are copied, and the engine is
// borrowed until the search is over.
void search_start(Search *search, orrery_engine *engine, const orrery_position *position,
                  const SearchRequest *request);

// Turns pondering into an ordinary search. False if there was none.
bool search_ponder_hit(Search *search);

// Both return once the thread has answered and gone. Finishing stops only a search that would not answer by
// itself.
void search_stop(Search *search);
void search_finish(Search *search);

#endif
