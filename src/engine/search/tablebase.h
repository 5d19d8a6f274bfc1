// How a search uses the tables of solved endings. They know nothing of repetition or the fifty-move rule, so
// both are allowed for here.
#ifndef ORRERY_ENGINE_SEARCH_TABLEBASE_H
#define ORRERY_ENGINE_SEARCH_TABLEBASE_H

#include "engine/search/worker.h"
#include "rules/history.h"

// Sets up `search->solved`. If the tables know every one of `moves`, it also sorts them, the best first.
void consult_tables(Search *search, orrery_tables *tables, const orrery_position *position, Move *moves,
                    int move_count);

// NO_SCORE for a root move that must be searched. One that draws is, so as to set the opponent problems.
int solved_score(const Solved *solved, Move move);

// The best play after a root move that has such a score. Returns its length.
int solved_line(Move out[MAX_PLY], const Worker *worker, Move move);

// The score of the worker's position, which goes into the hash table too, or NO_SCORE.
int probe_ending(Worker *worker, int ply);

HOT int score_from_tables(Worker *worker, int ply) {
    const Solved *solved = &worker->search->solved;
    bool worth_asking =
        solved->probes_inside && (worker->position.state.quiet_plies == 0 || solved->is_ending);
    return worth_asking ? probe_ending(worker, ply) : NO_SCORE;
}

#endif
