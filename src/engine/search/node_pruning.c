#include "engine/search/node_pruning.h"

static bool has_non_pawn_material(const Position *position) {
    for (int level = 0; level < position->rules->variant->levels; level++) {
        const Board *board = &position->board[level];
        if (board->colour[position->turn] & ~board->role[PAWN] & ~board->role[KING])
            return true;
    }
    return false;
}

static int null_move_search(const Node *node, int evaluation) {
    Worker *worker = node->worker;
    Frame *frame = node->frame;
    const Parameters *parameters = node->parameters;
    int reduction =
        (parameters->null_move_reduction + node->depth * UNIT / NULL_MOVE_DEPTH_DIVISOR) / UNIT +
        min((evaluation - node->beta) / parameters->null_move_lead_per_ply, NULL_MOVE_MAX_LEAD_REDUCTION);
    Undo undo;
    pass_turn(&worker->position, &undo);
    worker->keys[GAME_HISTORY_PLIES + node->ply + 1] = worker->position.state.key;
    frame->move = NO_MOVE;
    frame->is_quiet = false;
    frame->continuation = &worker->history.after_null_move;
    frame[1].checked = false;
    frame[1].plies_since_null = 0;
    frame[1].extensions = frame->extensions;
    int score = -search_node(worker, -node->beta, 1 - node->beta, node->depth - reduction, node->ply + 1,
                             !node->cut_node);
    unpass_turn(&worker->position, &undo);

    // Verification: in a deep search a real move must reach beta too, or a zugzwang would never be seen.
    if (score < node->beta || node->depth < parameters->null_move_verification_depth)
        return score;
    frame->verifies = true;
    int verified = search_node(worker, node->beta - 1, node->beta, node->depth - reduction, node->ply, false);
    frame->verifies = false;
    return min(score, verified);
}

int prune_node(const Node *node) {
    Worker *worker = node->worker;
    const Frame *frame = node->frame;
    if (node->pv_node || frame->checked || frame->excluded || !worker->search->selective ||
        is_mate_score(node->beta))
        return NO_SCORE;
    const Parameters *parameters = node->parameters;
    int depth = node->depth;
    int evaluation = tt_adjusted(node->tt_entry, frame->evaluation);

    // Reverse futility pruning: the opponent is unlikely to win back so large a lead in the plies left.
    int margin = parameters->reverse_futility_margin + parameters->reverse_futility_per_ply * depth +
                 parameters->reverse_futility_per_squared_ply * depth * (depth - 1) -
                 parameters->reverse_futility_improving * node->improving;
    if (depth <= REVERSE_FUTILITY_MAX_DEPTH && evaluation - max(margin, 0) >= node->beta)
        return (evaluation + node->beta) / 2;

    // Razoring: so far below alpha, only a capture is likely to help.
    margin = parameters->razoring_margin + parameters->razoring_per_ply * depth;
    if (depth <= RAZORING_MAX_DEPTH && evaluation + margin <= node->alpha) {
        int score = quiescence(worker, node->alpha, node->beta, node->ply);
        if (score <= node->alpha)
            return score;
    }

    // Null move pruning: if passing the turn still reaches beta, a real move almost surely does. Pawn endings
    // are the exception, since zugzwang is common there.
    if (depth >= NULL_MOVE_MIN_DEPTH && evaluation >= node->beta && frame[-1].move != NO_MOVE &&
        !frame->verifies && has_non_pawn_material(&worker->position)) {
        int score = null_move_search(node, evaluation);
        if (score >= node->beta)
            return is_mate_score(score) ? node->beta : score;
    }
    return NO_SCORE;
}
