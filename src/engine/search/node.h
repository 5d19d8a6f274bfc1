// What the root, the main search and quiescence have in common.
#ifndef ORRERY_ENGINE_SEARCH_NODE_H
#define ORRERY_ENGINE_SEARCH_NODE_H

#include "engine/search/worker.h"

// `expects_cut` says that a move is likely to reach beta here.
int search_node(Worker *worker, int alpha, int beta, int depth, int ply, bool expects_cut);
int quiesce(Worker *worker, int alpha, int beta, int ply);

HOT uint64_t table_key(const Worker *worker) {
    return worker->position.state.key ^ worker->search->salt;
}

// A node is one move made.
HOT void enter_move(Worker *worker, Move move, Undo *undo, int ply) {
    Position *position = &worker->position;
    Frame *frame = frame_at(worker, ply);
    frame->move = move;
    frame->merits =
        &worker->history.after[kind_of(position->piece_on[move_from(move)])][square_of(move_to(move))];
    position->rules->kernel->make(position, move, undo);
    __builtin_prefetch(bucket_of(&worker->search->table, table_key(worker)));
    worker->keys[REMEMBERED_PLIES + ply + 1] = position->state.key;
    frame[1].checked = in_check(position);
    frame[1].since_pass = frame->since_pass + 1;
    frame[1].extensions = frame->extensions;
    frame[1].line_length = 0;
    if (++worker->nodes >= worker->poll_at)
        poll_limits(worker);
}

HOT void leave_move(Worker *worker, const Undo *undo) {
    worker->position.rules->kernel->unmake(&worker->position, undo);
}

// A position that the search itself has repeated can be repeated again. One from before the root must stand
// for the third time.
HOT bool is_draw(Worker *worker, int ply) {
    const Position *position = &worker->position;
    const Frame *frame = frame_at(worker, ply);
    if (position->state.quiet_plies >= 100)
        return !frame->checked || has_legal_move(position);
    const uint64_t *now = &worker->keys[REMEMBERED_PLIES + ply];
    int earlier = 0;
    for (int back = 4, most = min((int)position->state.quiet_plies, frame->since_pass); back <= most;
         back += 2)
        if (now[-back] == *now && (back <= ply || ++earlier == 2))
            return true;
    return false;
}

HOT bool settles(Entry known, int alpha, int beta) {
    return ((known.bound & LOWER_BOUND) && known.score >= beta) ||
           ((known.bound & UPPER_BOUND) && known.score <= alpha);
}

// A network starts from the parent's sums. Where the parent was not evaluated, a sibling's are the nearest.
HOT int evaluate_at(Worker *worker, int ply) {
    const Search *search = worker->search;
    if (!search->network)
        return search->judge->evaluate(&worker->position);
    Accumulator *now = &worker->accumulators[ply];
    bool has_parent = ply > 0 && now[-1].key == worker->keys[REMEMBERED_PLIES + ply - 1];
    return search->judge->evaluate_learnt(&worker->position, search->network, now, now - has_parent);
}

HOT int evaluation_of(Worker *worker, Entry known, int ply) {
    return known.evaluation != NO_SCORE ? known.evaluation : evaluate_at(worker, ply);
}

// A lead shrinks as the fifty-move rule comes nearer. The table holds evaluations from before this.
HOT int faded(const Worker *worker, int evaluation) {
    return evaluation * (256 - (int)worker->position.state.quiet_plies) / 256;
}

// A searched score is better than an evaluation, where its bound points the right way.
HOT int best_guess(Entry known, int evaluation) {
    return settles(known, evaluation, evaluation) && !is_mate_score(known.score) ? known.score : evaluation;
}

HOT bool is_overlooked(Worker *worker, Move move, int ply) {
    const Handicap *handicap = &worker->search->handicap;
    const Frame *frame = frame_at(worker, ply);
    return handicap->blindness && !frame->checked &&
           overlooks(handicap, &worker->position, move, frame[-1].move);
}

#endif
