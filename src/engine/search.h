// Alpha-beta search below the root.
#ifndef ORRERY_ENGINE_SEARCH_H
#define ORRERY_ENGINE_SEARCH_H

#include "engine/table.h"
#include "rules/position.h"

#include <orrery/engine.h>

// No position repeats one that lies more than fifty moves back without the search calling it a draw first.
enum { REMEMBERED_PLIES = 100 };

typedef struct {
    Move moves[MAX_MOVES];
    int order[MAX_MOVES];
    Move killer;
    Move line[MAX_PLY];
    int line_length;
} Frame;

typedef struct {
    Position position;
    Table table;
    orrery_search_options options;
    int64_t started_ms;
    int64_t time_limit_ms; // 0 for none
    uint64_t nodes;
    uint64_t pause_at; // the node count at which this slice ends
    bool interrupted;  // scores mean nothing once this is set
    bool finished;
    uint64_t keys[REMEMBERED_PLIES + MAX_PLY]; // the root's is at REMEMBERED_PLIES
    int history[PIECE_CODES][MAX_CELLS];
    Frame frames[MAX_PLY];
} Search;

int64_t elapsed_ms(const Search *search);

// The score of a move made at `ply`, searched to `depth` more plies. Its line is in the next frame.
int search_move(Search *search, Move move, int alpha, int beta, int depth, int ply);

#endif
