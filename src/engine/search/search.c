// Principal variation search. It knows no game by name: what differs is in the rules' kernel and the
// evaluator.
#include "engine/search/correction.h"
#include "engine/search/move_picker.h"
#include "engine/search/node.h"
#include "engine/search/node_pruning.h"
#include "engine/search/tablebase.h"

#include <string.h>

enum { MAX_QUIETS_TRIED = 32 };

static void evaluate_node(Node *node) {
    Frame *frame = node->frame;
    node->best.evaluation =
        frame->checked ? NO_SCORE : evaluation_of(node->worker, node->tt_entry, node->ply);
    frame->evaluation = frame->checked ? NO_SCORE : corrected(node->worker, node->best.evaluation);
    node->improving =
        !frame->checked && (frame[-2].evaluation == NO_SCORE || frame->evaluation > frame[-2].evaluation);
    if (!frame->checked && !frame->excluded)
        rate_previous_move(node->worker, frame);
}

// Near the horizon, a late or losing move is not worth making. It may also give up on the remaining quiet
// moves.
static bool prune_move(const Node *node, MovePicker *picker, Move move, bool quiet, int history) {
    const Search *search = node->worker->search;
    const Parameters *parameters = node->parameters;
    if (node->best.score <= -MATE_IN_MAX || !search->selective || node->depth > MOVE_PRUNING_MAX_DEPTH)
        return false;

    // SEE pruning of captures and promotions that lose too much material.
    if (!quiet)
        return picker->stage == BAD_NOISY &&
               !wins_at_least(node->worker, move, -parameters->see_noisy_per_ply * node->depth);

    // Late move pruning: the ordering has put the promising quiet moves first.
    int enough_moves =
        (parameters->late_moves + parameters->late_moves_per_squared_ply * node->depth * node->depth) /
        (node->improving ? UNIT : 2 * UNIT);
    picker->skips_quiet |= node->move_count >= enough_moves;

    // Futility pruning: at the depth that it would be reduced to, no quiet move is likely to reach alpha.
    int reduction = base_reduction(search, node->depth, node->move_count) / UNIT -
                    history / parameters->lmr_history_per_ply;
    int depth = max(0, node->depth - 1 - reduction);
    int margin = parameters->futility_margin + parameters->futility_per_ply * depth +
                 (picker->is_check ? parameters->futility_check : 0);
    if (!node->frame->checked && node->frame->evaluation + margin <= node->alpha) {
        picker->skips_quiet = true;
        return true;
    }

    // History pruning: this move has failed again and again.
    if (history < -parameters->history_pruning_per_ply * node->depth)
        return true;

    // SEE pruning of quiet moves that give material away.
    margin = parameters->see_quiet_margin + parameters->see_quiet_per_squared_ply * depth * depth;
    return !wins_at_least(node->worker, move, -margin);
}

// Singular extension: searches the other moves against a bound a little under the TT move's score. If none
// reaches it, the TT move is the only good one, and is searched deeper.
static int singular_extension(int *cutoff, const Node *node, Move move) {
    const TtEntry *tt_entry = &node->tt_entry;
    Frame *frame = node->frame;
    if (move != tt_entry->move || node->depth < SINGULAR_MIN_DEPTH || frame->excluded ||
        tt_entry->depth < node->depth - SINGULAR_TT_DEPTH_SLACK || !(tt_entry->bound & LOWER_BOUND) ||
        is_mate_score(tt_entry->score) || !node->worker->search->selective ||
        node->ply >= 2 * node->worker->root.depth)
        return 0;
    int singular_beta = tt_entry->score - node->parameters->singular_margin_per_ply * node->depth / UNIT;
    frame->excluded = move;
    int score = search_node(node->worker, singular_beta - 1, singular_beta, (node->depth - 1) / 2, node->ply,
                            node->cut_node);
    frame->excluded = NO_MOVE;
    if (score < singular_beta) {
        bool is_double = !node->pv_node &&
                         score < singular_beta - node->parameters->double_extension_margin &&
                         frame->extensions < MAX_DOUBLE_EXTENSIONS;
        return is_double ? 2 : 1;
    }

    // Multi-cut: a second move reaches beta too, so the node ends with the score in `cutoff`.
    if (singular_beta >= node->beta)
        *cutoff = singular_beta;

    // Negative extension: other moves are about as good as one that is expected to reach beta.
    return tt_entry->score >= node->beta ? -1 : 0;
}

// Late move reductions: a move that the ordering put late is first searched less deeply. It has been made.
static int late_move_reduction(const Node *node, const MovePicker *picker, bool quiet, int history) {
    const Search *search = node->worker->search;
    if (node->depth < LMR_MIN_DEPTH || node->move_count <= 1 + node->pv_node || !search->selective ||
        picker->stage == GOOD_NOISY)
        return 0;
    const Parameters *parameters = node->parameters;
    int reduction = base_reduction(search, node->depth, node->move_count) +
                    !node->improving * parameters->lmr_not_improving +
                    node->cut_node * parameters->lmr_cut_node + node->pv_node * parameters->lmr_pv_node +
                    node->frame[1].checked * parameters->lmr_check +
                    (picker->stage == KILLER) * parameters->lmr_killer + !quiet * parameters->lmr_noisy +
                    node->has_noisy_tt_move * parameters->lmr_noisy_tt_move;
    return (reduction - history / parameters->lmr_history_per_ply * UNIT) / UNIT;
}

// Principal variation search: after the first, a move must beat a null window, at its reduced depth and then
// at the whole, before it gets the full window. It has been made.
static int search_child(const Node *node, int depth, int reduction) {
    Worker *worker = node->worker;
    int alpha = node->alpha;
    int ply = node->ply + 1;
    int score = alpha + 1;
    reduction = min(reduction, depth - 1);
    if (reduction > 0)
        score = -search_node(worker, -alpha - 1, -alpha, depth - reduction, ply, true);
    if (score > alpha && (!node->pv_node || node->move_count > 1))
        score = -search_node(worker, -alpha - 1, -alpha, depth, ply, !node->cut_node);
    if (score > alpha && node->pv_node)
        score = -search_node(worker, -node->beta, -alpha, depth, ply, false);
    return score;
}

static void update_best(Node *node, Move move, int score) {
    node->best.score = max(node->best.score, score);
    if (score <= node->alpha)
        return;
    node->alpha = score;
    node->best.move = move;
    node->best.bound = score >= node->beta ? LOWER_BOUND : EXACT;
    if (node->pv_node) {
        Frame *frame = node->frame;
        frame->pv[0] = move;
        memcpy(frame->pv + 1, frame[1].pv, (size_t)frame[1].pv_length * sizeof(Move));
        frame->pv_length = frame[1].pv_length + 1;
    }
}

// Leaves the result in `node->best`, unless it returns a score other than NO_SCORE, which is not to be
// stored.
static int search_moves(Node *node, MovePicker *picker) {
    Worker *worker = node->worker;
    Frame *frame = node->frame;
    Move quiets_tried[MAX_QUIETS_TRIED];
    int quiet_count = 0;
    for (Move move; node->alpha < node->beta && (move = pick_move(picker));) {
        if (move == frame->excluded || (node->move_count > 0 && is_overlooked(worker, move, node->ply)))
            continue;
        node->move_count++;
        bool quiet = material_gain(&worker->position, move) == 0;
        node->has_noisy_tt_move |= !quiet && move == node->tt_entry.move;
        int history = quiet ? history_score(worker, frame, move) : 0;
        if (prune_move(node, picker, move, quiet, history))
            continue;
        int cutoff = NO_SCORE;
        int extension = singular_extension(&cutoff, node, move);
        if (cutoff != NO_SCORE)
            return cutoff;

        Undo undo;
        make_move(worker, move, &undo, node->ply);
        frame[1].extensions += extension == 2;
        int score = search_child(node, node->depth - 1 + extension,
                                 late_move_reduction(node, picker, quiet, history));
        unmake_move(worker, &undo);
        if (worker->interrupted)
            return 0;

        update_best(node, move, score);
        if (quiet && score >= node->beta)
            update_quiet_histories(worker, frame, move, quiets_tried, quiet_count, node->depth);
        else if (quiet && quiet_count < MAX_QUIETS_TRIED)
            quiets_tried[quiet_count++] = move;
    }
    if (node->move_count > 0)
        return NO_SCORE;
    return frame->excluded ? node->alpha : frame->checked ? node->ply - MATE : 0;
}

int search_node(Worker *worker, int alpha, int beta, int depth, int ply, bool cut_node) {
    Frame *frame = frame_at(worker, ply);
    frame->pv_length = 0;

    // Check extension: a check is answered in full even at the horizon.
    if ((depth <= 0 && !frame->checked) || ply >= MAX_PLY - 1)
        return quiescence(worker, alpha, beta, ply);
    if (worker->interrupted || is_draw(worker, ply))
        return 0;

    // Mate distance pruning: no mate from here can be shorter than one that is already known.
    Node node = {worker,
                 frame,
                 &worker->search->parameters,
                 max(alpha, ply - MATE),
                 min(beta, MATE - ply - 1),
                 clamp(depth, 1, MAX_PLY),
                 ply,
                 .pv_node = beta - alpha > 1,
                 .cut_node = cut_node,
                 .best = {.score = -INFINITE, .bound = UPPER_BOUND}};
    if (node.alpha >= node.beta)
        return node.alpha;

    // Transposition table cutoff. An entry ignores the fifty-move count, so it is not trusted near the limit.
    TranspositionTable *tt = &worker->search->tt;
    node.tt_entry = tt_probe(tt, tt_key(worker), ply);
    if (!node.pv_node && !frame->excluded && node.tt_entry.depth >= node.depth &&
        is_tt_cutoff(node.tt_entry, alpha, beta) &&
        worker->position.state.halfmove_clock < TT_MAX_QUIET_PLIES)
        return node.tt_entry.score;

    int score = tablebase_score(worker, ply);
    if (score != NO_SCORE)
        return score;

    evaluate_node(&node);
    frame[1].killer = NO_MOVE;
    score = prune_node(&node);
    if (score != NO_SCORE)
        return score;

    // Internal iterative reduction: without a TT move the ordering is poor, so a shallower search finds one
    // for next time.
    if (node.depth >= IIR_MIN_DEPTH && !node.tt_entry.move && (node.pv_node || cut_node) &&
        worker->search->selective)
        node.depth--;

    MovePicker picker;
    open_picker(&picker, worker, frame, node.tt_entry.move);
    score = search_moves(&node, &picker);
    close_picker(&picker);
    if (score != NO_SCORE)
        return score;

    node.best.depth = node.depth;
    if (frame->excluded)
        return node.best.score;
    if (node.best.bound == UPPER_BOUND)
        reward_previous_move(worker, frame, node.depth);
    update_corrections(worker, frame, node.best);
    tt_store(tt, tt_key(worker), node.best, ply);
    return node.best.score;
}
