// The state of a search: what its threads share, and what each keeps to itself.
#ifndef ORRERY_ENGINE_SEARCH_WORKER_H
#define ORRERY_ENGINE_SEARCH_WORKER_H

#include "engine/eval/evaluator.h"
#include "engine/levels.h"
#include "engine/search/time_manager.h"
#include "engine/search/transposition.h"

#include <orrery/tables.h>

// A position further back than fifty moves cannot recur before the search calls the line a draw.
enum { REMEMBERED_PLIES = 100, MAX_DEPTH = MAX_PLY - 28, REDUCTION_STEPS = 64 };

typedef struct Worker Worker;

typedef struct {
    Move move;
    int score; // 0 for a draw
} SolvedMove;

// What the tables of solved endings do for this search.
typedef struct {
    orrery_tables *tables;
    bool is_ending; // the root has few enough pieces for a table
    bool probes_inside;
    bool needs_no_search; // every line asked for is won or lost
    int move_count;       // 0 unless they know all the root's moves
    SolvedMove moves[MAX_MOVES];
} Solved;

typedef struct {
    Table table;
    Solved solved;
    const Judge *judge;
    const Network *network; // NULL for the hand-made evaluation
    uint64_t salt;          // keeps a lower level's and each network's results apart in the table
    orrery_search_options options;
    Handicap handicap;
    Budget budget;
    bool selective; // false while proving a mate, when no move may be passed over
    bool finished;
    uint64_t pause_at;  // the node count at which this slice ends
    atomic_bool halted; // tells the helpers that the first worker has stopped
    Worker **workers;   // the first runs on the caller's thread, and alone reads the clock and reports
    int worker_count;
    int active_workers;
    uint8_t reductions[REDUCTION_STEPS][REDUCTION_STEPS]; // by depth and by moves tried
} Search;

// How well quiet moves have done, by piece and final cell.
enum { PIECE_KINDS = 12 };
typedef int16_t Merits[PIECE_KINDS][MAX_CELLS];

typedef struct {
    int16_t by_cells[2][MAX_CELLS][MAX_CELLS];
    Merits after[PIECE_KINDS][64]; // following a piece's move to a square, one or two plies before
    Merits after_nothing;
} History;

typedef struct {
    Move move;
    int order;
} RatedMove;

typedef struct {
    Move move;      // being searched from here; NO_MOVE for a pass
    Merits *merits; // of the moves that follow it
    Move killer;
    Move excluded;
    int evaluation; // NO_SCORE in check
    int since_pass; // plies; no repetition reaches back further
    int extensions; // double ones, on the way here
    bool checked;
    int line_length;
    Move line[MAX_PLY];
} Frame;

typedef struct {
    int score;
    int depth; // 0 until it has been found
    int length;
    Move moves[MAX_PLY];
} Line;

// Where iterative deepening stands, so that the next slice can take it up.
typedef struct {
    Move moves[MAX_MOVES]; // those of the lines come first
    int move_count;
    Line lines[ORRERY_MAX_LINES];
    int line_count;
    int depth;
    int rank; // of the line being searched
    int next_move;
    int alpha;
    int beta;
    int margin;
    int best_score;
    Move steady_move;
    int steady_iterations;
    int previous_score;
    uint64_t stalled_nodes; // spent on `next_move` by earlier slices
} Root;

struct Worker {
    Search *search;
    Position position;
    uint64_t nodes;
    _Atomic uint64_t published_nodes;
    uint64_t poll_at;
    bool interrupted; // scores mean nothing once this is set
    int selective_depth;
    uint64_t keys[REMEMBERED_PLIES + MAX_PLY + 1]; // the root's is at REMEMBERED_PLIES
    Frame frames[2 + MAX_PLY + 1];                 // the root's is the third
    Accumulator *accumulators;                     // one for each ply
    Root root;
    History history;
    RatedMove *free_moves;                         // each node takes what it needs of `move_stack` from here
    RatedMove move_stack[2 * MAX_PLY * MAX_MOVES]; // a test for a singular move shares its node's ply
};

HOT Frame *frame_at(Worker *worker, int ply) {
    return &worker->frames[2 + ply];
}

HOT int kind_of(Piece piece) {
    return colour_of(piece) * 6 + role_of(piece) - PAWN;
}

uint64_t total_nodes(const Search *search);

// Looks at the limits, and decides when to look again.
void poll_limits(Worker *worker);

#endif
