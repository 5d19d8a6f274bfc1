// What the root, the main search and quiescence have in common.
#ifndef ORRERY_ENGINE_SEARCH_NODE_H
#define ORRERY_ENGINE_SEARCH_NODE_H

#include "engine/search/worker.h"

// A node of the main search, while it is being searched.
typedef struct {
    Worker *worker;
    Frame *frame;
    const Parameters *parameters;
    int alpha;
    int beta;
    int depth;
    int ply;
    bool pv_node; // the window is open, so this may be on the principal variation
    bool cut_node;
    bool improving; // the side to move stands better than on its last turn
    bool has_noisy_tt_move;
    TtEntry tt_entry;
    TtEntry best;
    int move_count;
} Node;

// `cut_node` says that a beta cutoff is expected here.
int search_node(Worker *worker, int alpha, int beta, int depth, int ply, bool cut_node);
int quiescence(Worker *worker, int alpha, int beta, int ply);

HOT uint64_t tt_key(const Worker *worker) {
    return worker->position.state.key ^ worker->search->salt;
}

// Of a late move, in parts of a ply, before it is adjusted for the node and the move.
HOT int base_reduction(const Search *search, int depth, int move_count) {
    int curve = search->lmr_curve[min(depth, REDUCTION_STEPS - 1)][min(move_count, REDUCTION_STEPS - 1)];
    return search->parameters.lmr_base + search->parameters.lmr_scale * curve / UNIT;
}

// Before the move is made, so that the wait for memory passes meanwhile. The key is right for most moves.
HOT void prefetch_entry_after(const Worker *worker, Move move) {
    const Position *position = &worker->position;
    const HashKeys *keys = &position->rules->keys;
    const uint64_t *mover = keys->piece[position->piece_on[move_from(move)]];
    Cell landing = move_landing(move);
    uint64_t change = keys->black_to_move ^ mover[move_from(move)] ^ mover[move_to(move)] ^
                      keys->piece[position->piece_on[landing]][landing];
    __builtin_prefetch(tt_bucket(&worker->search->tt, tt_key(worker) ^ change));
}

// A node is one move made.
HOT void make_move(Worker *worker, Move move, Undo *undo, int ply) {
    Position *position = &worker->position;
    Frame *frame = frame_at(worker, ply);
    frame->move = move;
    frame->continuation =
        &worker->history.continuation[kind_of(position->piece_on[move_from(move)])][square_of(move_to(move))];
    prefetch_entry_after(worker, move);
    position->rules->kernel->make(position, move, undo);
    frame->is_quiet = !undo->captured && move_kind(move) != PROMOTION;
    worker->keys[GAME_HISTORY_PLIES + ply + 1] = position->state.key;
    frame[1].checked = in_check(position);
    frame[1].plies_since_null = frame->plies_since_null + 1;
    frame[1].extensions = frame->extensions;
    frame[1].pv_length = 0;
    if (++worker->nodes >= worker->poll_at)
        poll_limits(worker);
}

HOT void unmake_move(Worker *worker, const Undo *undo) {
    worker->position.rules->kernel->unmake(&worker->position, undo);
}

// A position that the search itself has repeated can be repeated again. One from before the root must stand
// for the third time.
HOT bool is_draw(Worker *worker, int ply) {
    const Position *position = &worker->position;
    const Frame *frame = frame_at(worker, ply);
    if (position->state.halfmove_clock >= FIFTY_MOVE_PLIES)
        return !frame->checked || has_legal_move(position);
    const uint64_t *now = &worker->keys[GAME_HISTORY_PLIES + ply];
    int earlier = 0;
    for (int back = 4, most = min((int)position->state.halfmove_clock, frame->plies_since_null); back <= most;
         back += 2)
        if (now[-back] == *now && (back <= ply || ++earlier == 2))
            return true;
    return false;
}

HOT bool is_tt_cutoff(TtEntry tt_entry, int alpha, int beta) {
    return ((tt_entry.bound & LOWER_BOUND) && tt_entry.score >= beta) ||
           ((tt_entry.bound & UPPER_BOUND) && tt_entry.score <= alpha);
}

// A network starts from the parent's accumulator. If the parent was not evaluated, a sibling's is nearest.
HOT int evaluate_at(Worker *worker, int ply) {
    const Search *search = worker->search;
    if (!search->network)
        return search->evaluator->evaluate(&worker->position);
    Accumulator *now = &worker->accumulators[ply];
    bool has_parent = ply > 0 && now[-1].key == worker->keys[GAME_HISTORY_PLIES + ply - 1];
    return search->evaluator->evaluate_nnue(&worker->position, search->network, now, now - has_parent);
}

HOT int evaluation_of(Worker *worker, TtEntry tt_entry, int ply) {
    return tt_entry.evaluation != NO_SCORE ? tt_entry.evaluation : evaluate_at(worker, ply);
}

// A searched score is better than an evaluation, where its bound points the right way.
HOT int tt_adjusted(TtEntry tt_entry, int evaluation) {
    return is_tt_cutoff(tt_entry, evaluation, evaluation) && !is_mate_score(tt_entry.score) ? tt_entry.score
                                                                                            : evaluation;
}

HOT bool is_overlooked(Worker *worker, Move move, int ply) {
    const Handicap *handicap = &worker->search->handicap;
    const Frame *frame = frame_at(worker, ply);
    return handicap->oversight_rate && !frame->checked &&
           overlooks(handicap, &worker->position, move, frame[-1].move);
}

#endif
