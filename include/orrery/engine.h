// The computer opponent. One engine plays any of the games, one search at a time.
#ifndef ORRERY_ENGINE_H
#define ORRERY_ENGINE_H

#include <orrery/position.h>

#define ORRERY_MAX_LEVEL 10
#define ORRERY_MAX_HASH_MB 65536
#define ORRERY_MAX_THREADS 256
#define ORRERY_MAX_LINES 64
#define ORRERY_MAX_NETWORK_BYTES 1048576

typedef struct orrery_engine orrery_engine;

typedef struct {
    size_t size;
    size_t hash_mb; // 0 for 16
    int threads;    // 0 for 1. Only the top level uses more, and only where the platform has threads.
} orrery_engine_options;

// `options` may be NULL.
ORRERY_API orrery_status orrery_engine_new(orrery_engine **out, const orrery_engine_options *options);
ORRERY_API void orrery_engine_free(orrery_engine *engine);

// Forgets what earlier searches learnt, as before a new game.
ORRERY_API void orrery_engine_clear(orrery_engine *engine);

// The top level judges positions with a neural network, where the library has one for the game. This puts a
// copy of another in its place, for the game that it names, and ends any search in progress. An engine keeps
// one such at a time; NULL takes it away. A network that is refused changes nothing.
ORRERY_API orrery_status orrery_engine_load_network(orrery_engine *engine, const void *bytes, size_t size,
                                                    orrery_report *report);

// What a search has found so far. Only the library makes these, so the struct may grow at its end.
typedef struct {
    orrery_move move; // ORRERY_NO_MOVE only where there is no legal move
    int depth; // 0 until the move has been searched: there is then no score, and `score` and `mate` are 0
    int score; // centipawns, for the side to move
    int mate;  // moves to mate, negative when being mated; 0 if no mate is in sight
    uint64_t nodes;
    int64_t elapsed_ms;
    const orrery_move *line; // the expected play, from `move` on
    size_t line_length;
    int rank;            // 0 for the best line, 1 for the next best, and so on
    int selective_depth; // the most plies that any line reached
    int hash_permille;   // how full the hash table is
} orrery_search_info;

// A search ends at the first limit that it meets. A limit of 0 is none.
typedef struct {
    size_t size;
    int level; // 1 to ORRERY_MAX_LEVEL; 0 is the top. The levels below the top bring their own limits.
    int depth;
    uint64_t nodes;
    int64_t move_time_ms;
    uint64_t seed; // the same seed repeats a lower level's choices

    // The mover's game clock, from which the engine budgets its time.
    bool on_clock;
    int moves_to_go;
    int64_t clock_ms;
    int64_t increment_ms;

    // Each may be NULL, but limits of time need `now_ms`. They are called on the thread that runs the search.
    int64_t (*now_ms)(void *context);
    bool (*should_stop)(void *context);
    void (*on_progress)(const orrery_search_info *info, void *context);
    void *context;

    // While this answers true the search goes on, whatever its limits of time, and the mover's clock stands
    // still.
    bool (*is_pondering)(void *context);

    const orrery_move
        *moves; // if `move_count` is not 0, only these legal moves are searched; they are copied
    size_t move_count;
    int lines;       // how many best moves to find, up to ORRERY_MAX_LINES; 0 for 1
    int mate;        // stop on finding a mate in this many moves, or on finding that there is none
    int overhead_ms; // time lost with each move outside the search, which is kept back from a game clock
    bool hand_made;  // use no network, but the evaluation of the lower levels
} orrery_search_options;

// Prepares a search of a copy of the position, whose earlier moves count for repetition.
ORRERY_API orrery_status orrery_engine_start(orrery_engine *engine, const orrery_position *position,
                                             const orrery_search_options *options);

// Searches about `slice_nodes` more nodes, or to the end if that is 0. True once the search has ended.
ORRERY_API bool orrery_engine_run(orrery_engine *engine, uint64_t slice_nodes);

// Usable at any time after a start. Borrowed until the engine is next started, run or freed.
ORRERY_API const orrery_search_info *orrery_engine_info(const orrery_engine *engine);

// The same for the line of that rank, or NULL past the last that has been found. Rank 0 is the line above.
ORRERY_API const orrery_search_info *orrery_engine_line(const orrery_engine *engine, int rank);

// Whether the computer takes a draw that it is offered: when it stands clearly worse, or no better than level
// in a long game. `score` is a search's, turned to the computer's side, and `move_number` the position's.
ORRERY_API bool orrery_accepts_draw(int score, int move_number);

#endif
