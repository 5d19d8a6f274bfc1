// How a search uses the endgame tablebases. They know nothing of repetition or the fifty-move rule, so
// both are allowed for here.
#ifndef ORRERY_ENGINE_SEARCH_TABLEBASE_H
#define ORRERY_ENGINE_SEARCH_TABLEBASE_H

#include "engine/search/worker.h"
#include "rules/history.h"

// Sets up `search->tablebase`. If the tablebases know every one of `moves`, it also sorts them, the best
// first.
void probe_tablebase_at_root(Search *search, orrery_tables *tables, const orrery_position *position,
                             Move *moves, int move_count);

// NO_SCORE for a root move that must be searched. One that draws is, so as to set the opponent problems.
int tablebase_root_score(const TablebaseState *tablebase, Move move);

// The best play after a root move that has such a score. Returns its length.
int tablebase_pv(Move out[MAX_PLY], const Worker *worker, Move move);

// The score of the worker's position, which goes into the transposition table too, or NO_SCORE.
int probe_tablebase(Worker *worker, int ply);

HOT int tablebase_score(Worker *worker, int ply) {
    const TablebaseState *tablebase = &worker->search->tablebase;
    bool should_probe = tablebase->probes_in_search &&
                        (worker->position.state.halfmove_clock == 0 || tablebase->root_in_tablebase);
    return should_probe ? probe_tablebase(worker, ply) : NO_SCORE;
}

#endif
