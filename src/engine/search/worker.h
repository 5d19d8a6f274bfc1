// The state of a search: what its threads share, and what each keeps to itself.
#ifndef ORRERY_ENGINE_SEARCH_WORKER_H
#define ORRERY_ENGINE_SEARCH_WORKER_H

#include "engine/eval/evaluator.h"
#include "engine/levels.h"
#include "engine/search/parameters.h"
#include "engine/search/time_manager.h"
#include "engine/search/transposition.h"

#include <orrery/tables.h>

enum { FIFTY_MOVE_PLIES = 100 };

// A position further back than fifty moves cannot recur before the search calls the line a draw.
enum { GAME_HISTORY_PLIES = FIFTY_MOVE_PLIES, MAX_DEPTH = MAX_PLY - 28, REDUCTION_STEPS = 64 };

typedef struct Worker Worker;

typedef struct {
    Move move;
    int score; // 0 for a draw
} TablebaseMove;

// What the endgame tablebases do for this search.
typedef struct {
    orrery_tables *tables;
    bool root_in_tablebase; // by its number of pieces
    bool probes_in_search;
    bool needs_no_search; // every line asked for is won or lost
    int move_count;       // 0 unless they know all the root's moves
    TablebaseMove moves[MAX_MOVES];
} TablebaseState;

// Where a search starts. It is kept for the workers that join later.
typedef struct {
    Position position;
    uint64_t keys[GAME_HISTORY_PLIES + 1]; // the position's own is the last
    Move previous_move;
    Move moves[MAX_MOVES]; // the legal moves to choose among
    int move_count;
} Start;

typedef struct Helpers Helpers;

typedef struct {
    Start start;
    TranspositionTable tt;
    TablebaseState tablebase;
    const Evaluator *evaluator;
    const Network *network; // NULL for the hand-made evaluation
    uint64_t salt;          // in `tt`, keeps each lower level and network apart
    orrery_search_options options;
    Parameters parameters;
    const int *piece_values; // for ordering and pruning moves
    Handicap handicap;
    TimeManager time;
    bool selective; // false while proving a mate, when no move may be passed over
    bool finished;
    uint64_t pause_at; // the node count at which this slice ends
    atomic_bool stop;  // tells the other threads that the first worker has stopped
    Worker *workers;   // the first runs on the caller's thread, and alone reads the clock and reports
    int worker_count;
    int active_workers;                                   // so many have been prepared for this search
    Helpers *helpers;                                     // the other workers' threads, while a slice runs
    uint16_t lmr_curve[REDUCTION_STEPS][REDUCTION_STEPS]; // by depth and by moves tried
} Search;

// History scores: how well quiet moves have done, by piece and final cell.
enum { PIECE_KINDS = 12 };
typedef int16_t PieceToHistory[PIECE_KINDS][MAX_CELLS];

enum { CORRECTIONS = 3, CORRECTION_BITS = 12 };

typedef struct {
    int16_t corrections[CORRECTIONS][1 << CORRECTION_BITS][2]; // see correction.h
    int16_t butterfly[2][MAX_CELLS][MAX_CELLS];
    PieceToHistory continuation[PIECE_KINDS][64]; // by the piece and square of a move one or two plies before
    PieceToHistory after_null_move;
} History;

typedef struct {
    Move move;
    int score;
} ScoredMove;

// The search stack has one for each ply.
typedef struct {
    Move move;                    // being searched from here; NO_MOVE for a null move
    PieceToHistory *continuation; // history of the moves that follow it
    Move killer;
    Move excluded;
    int evaluation;       // NO_SCORE in check
    int plies_since_null; // no repetition reaches back further
    int extensions;       // double ones, on the way here
    bool checked;
    bool is_quiet; // `move` is one, and neither captures nor promotes
    bool verifies; // a null move's cutoff, so it may not pass again
    int pv_length;
    Move pv[MAX_PLY]; // the principal variation from here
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
    int reduction; // after failing high
    int best_score;
    Move previous_best_move;
    int best_move_stability;
    int previous_score;
    uint64_t iteration_nodes; // spent on this depth
    uint64_t best_move_nodes; // the part of them that went on the best move
    uint64_t stalled_nodes;   // spent on `next_move` by earlier slices
} Root;

struct Worker {
    Search *search;
    Position position;
    uint64_t nodes;
    _Atomic uint64_t published_nodes;
    uint64_t poll_at;
    bool interrupted; // scores mean nothing once this is set
    bool has_history; // it has searched before; the memory of one that has not is best left untouched
    int selective_depth;
    int horizon;                                     // the ply at which the present quiescence search began
    uint64_t explosion_at;                           // the node count past which that search has exploded
    bool has_exploded;                               // one has, so the rest are kept narrow
    uint64_t keys[GAME_HISTORY_PLIES + MAX_PLY + 1]; // the root's is at GAME_HISTORY_PLIES
    Frame frames[2 + MAX_PLY + 1];                   // the root's is the third
    Accumulator *accumulators;                       // one for each ply
    Root root;
    History history;
    ScoredMove *free_moves;                         // each node takes what it needs of `move_stack` from here
    ScoredMove move_stack[2 * MAX_PLY * MAX_MOVES]; // a singular search shares its node's ply
};

HOT Frame *frame_at(Worker *worker, int ply) {
    return &worker->frames[2 + ply];
}

HOT int kind_of(Piece piece) {
    return colour_of(piece) * 6 + role_of(piece) - PAWN;
}

HOT bool wins_at_least(const Worker *worker, Move move, int threshold) {
    return worker->search->evaluator->see_at_least(&worker->position, worker->search->piece_values, move,
                                                   threshold);
}

uint64_t total_nodes(const Search *search);

// Looks at the limits, and decides when to look again.
void poll_limits(Worker *worker);

#endif
