// Principal variation search. It knows no game by name: what differs is in the rules' kernel and the judge.
#include "engine/search/history.h"
#include "engine/search/move_picker.h"
#include "engine/search/node.h"
#include "engine/search/tablebase.h"

#include <string.h>

enum { MAX_FAILURES = 32, MAX_DOUBLE_EXTENSIONS = 5 };

typedef struct {
    Worker *worker;
    Frame *frame;
    int alpha;
    int beta;
    int depth;
    int ply;
    bool on_line; // the window is open, so this may be on the principal variation
    bool expects_cut;
    bool improving; // the side to move stands better than on its last turn
    Entry known;
    Entry best;
    int moves_seen;
} Node;

static bool has_officer(const Position *position) {
    for (int level = 0; level < position->rules->variant->levels; level++) {
        const Board *board = &position->board[level];
        if (board->colour[position->turn] & ~board->role[PAWN] & ~board->role[KING])
            return true;
    }
    return false;
}

static void evaluate_node(Node *node) {
    Frame *frame = node->frame;
    node->best.evaluation = frame->checked ? NO_SCORE : evaluation_of(node->worker, node->known, node->ply);
    frame->evaluation = frame->checked ? NO_SCORE : faded(node->worker, node->best.evaluation);
    node->improving =
        !frame->checked && (frame[-2].evaluation == NO_SCORE || frame->evaluation > frame[-2].evaluation);
}

// If passing the turn still reaches beta, a real move almost surely does. Pawn endings are the exception.
static int search_after_pass(const Node *node, int guess) {
    Worker *worker = node->worker;
    Frame *frame = node->frame;
    int reduction = 4 + node->depth / 4 + min((guess - node->beta) / 200, 3);
    Undo undo;
    pass_turn(&worker->position, &undo);
    worker->keys[REMEMBERED_PLIES + node->ply + 1] = worker->position.state.key;
    frame->move = NO_MOVE;
    frame->merits = &worker->history.after_nothing;
    frame[1].checked = false;
    frame[1].since_pass = 0;
    frame[1].extensions = frame->extensions;
    int score = -search_node(worker, -node->beta, 1 - node->beta, node->depth - reduction, node->ply + 1,
                             !node->expects_cut);
    unpass_turn(&worker->position, &undo);
    return score;
}

// A score for a node so far outside the window that its moves need no search, or NO_SCORE.
static int prune_node(const Node *node) {
    Worker *worker = node->worker;
    const Frame *frame = node->frame;
    if (node->on_line || frame->checked || frame->excluded || !worker->search->selective ||
        is_mate_score(node->beta))
        return NO_SCORE;
    int guess = best_guess(node->known, frame->evaluation);
    if (node->depth <= 8 && guess - 75 * (node->depth - node->improving) - 10 >= node->beta)
        return (guess + node->beta) / 2;
    if (node->depth <= 3 && guess + 100 + 200 * node->depth <= node->alpha) {
        int score = quiesce(worker, node->alpha, node->beta, node->ply);
        if (score <= node->alpha)
            return score;
    }
    if (node->depth >= 3 && guess >= node->beta && frame[-1].move != NO_MOVE &&
        has_officer(&worker->position)) {
        int score = search_after_pass(node, guess);
        if (score >= node->beta)
            return is_mate_score(score) ? node->beta : score;
    }
    return NO_SCORE;
}

static int usual_reduction(const Node *node) {
    return node->worker->search
        ->reductions[min(node->depth, REDUCTION_STEPS - 1)][min(node->moves_seen, REDUCTION_STEPS - 1)];
}

// Near the horizon, a late or losing move is not worth making. It may also give up on the remaining quiet
// moves.
static bool prune_move(const Node *node, Picker *picker, Move move, bool quiet, int merit) {
    const Search *search = node->worker->search;
    const Position *position = &node->worker->position;
    if (node->best.score <= -MATE_IN_MAX || !search->selective || node->depth > 10)
        return false;
    if (!quiet)
        return picker->stage == BAD_NOISY && !search->judge->wins_exchange(position, move, -90 * node->depth);
    int depth = max(0, node->depth - 1 - usual_reduction(node) + merit / 8000);
    bool late = node->moves_seen >= (4 + node->depth * node->depth) / (node->improving ? 1 : 2);
    bool futile = !node->frame->checked && node->frame->evaluation + 110 + 100 * depth <= node->alpha;
    picker->skips_quiet |= late || futile;
    return futile || merit < -4000 * node->depth ||
           !search->judge->wins_exchange(position, move, -25 * depth * depth - 20);
}

// Searches the other moves against a bar a little under the hash move's score. If none clears it, that move
// is singular and earns an extension. If one reaches beta too, `cutoff` gets the score.
static int singular_extension(int *cutoff, const Node *node, Move move) {
    const Entry *known = &node->known;
    Frame *frame = node->frame;
    if (move != known->move || node->depth < 6 || frame->excluded || known->depth < node->depth - 3 ||
        !(known->bound & LOWER_BOUND) || is_mate_score(known->score) || !node->worker->search->selective ||
        node->ply >= 2 * node->worker->root.depth)
        return 0;
    int bar = known->score - 2 * node->depth;
    frame->excluded = move;
    int score = search_node(node->worker, bar - 1, bar, (node->depth - 1) / 2, node->ply, node->expects_cut);
    frame->excluded = NO_MOVE;
    if (score < bar)
        return !node->on_line && score < bar - 25 && frame->extensions < MAX_DOUBLE_EXTENSIONS ? 2 : 1;
    if (bar >= node->beta)
        *cutoff = bar;
    return known->score >= node->beta ? -1 : 0;
}

// The move has been made.
static int late_move_reduction(const Node *node, const Picker *picker, bool quiet, int merit) {
    if (node->depth < 3 || node->moves_seen <= 1 + node->on_line || !node->worker->search->selective ||
        picker->stage == GOOD_NOISY)
        return 0;
    int reduction =
        usual_reduction(node) + !node->improving + node->expects_cut - node->on_line - node->frame[1].checked;
    return reduction - (quiet ? merit / 8000 + (picker->stage == KILLER) : 1);
}

// The move has been made. After the first, a move must beat a null window before it gets a full search.
static int search_child(const Node *node, int depth, int reduction) {
    Worker *worker = node->worker;
    int alpha = node->alpha;
    int ply = node->ply + 1;
    int score = alpha + 1;
    reduction = min(reduction, depth - 1);
    if (reduction > 0)
        score = -search_node(worker, -alpha - 1, -alpha, depth - reduction, ply, true);
    if (score > alpha && (!node->on_line || node->moves_seen > 1))
        score = -search_node(worker, -alpha - 1, -alpha, depth, ply, !node->expects_cut);
    if (score > alpha && node->on_line)
        score = -search_node(worker, -node->beta, -alpha, depth, ply, false);
    return score;
}

static void note_score(Node *node, Move move, int score) {
    node->best.score = max(node->best.score, score);
    if (score <= node->alpha)
        return;
    node->alpha = score;
    node->best.move = move;
    node->best.bound = score >= node->beta ? LOWER_BOUND : EXACT;
    if (node->on_line) {
        Frame *frame = node->frame;
        frame->line[0] = move;
        memcpy(frame->line + 1, frame[1].line, (size_t)frame[1].line_length * sizeof(Move));
        frame->line_length = frame[1].line_length + 1;
    }
}

// Leaves the result in `node->best`, unless it returns a score other than NO_SCORE, which is not to be
// stored.
static int search_moves(Node *node, Picker *picker) {
    Worker *worker = node->worker;
    Frame *frame = node->frame;
    Move failures[MAX_FAILURES];
    int failure_count = 0;
    for (Move move; node->alpha < node->beta && (move = pick_move(picker));) {
        if (move == frame->excluded || (node->moves_seen > 0 && is_overlooked(worker, move, node->ply)))
            continue;
        node->moves_seen++;
        bool quiet = material_gain(&worker->position, move) == 0;
        int merit = quiet ? merit_of(worker, frame, move) : 0;
        if (prune_move(node, picker, move, quiet, merit))
            continue;
        int cutoff = NO_SCORE;
        int extension = singular_extension(&cutoff, node, move);
        if (cutoff != NO_SCORE)
            return cutoff;

        Undo undo;
        enter_move(worker, move, &undo, node->ply);
        frame[1].extensions += extension == 2;
        int score =
            search_child(node, node->depth - 1 + extension, late_move_reduction(node, picker, quiet, merit));
        leave_move(worker, &undo);
        if (worker->interrupted)
            return 0;

        note_score(node, move, score);
        if (quiet && score >= node->beta)
            reward_refutation(worker, frame, move, failures, failure_count, node->depth);
        else if (quiet && failure_count < MAX_FAILURES)
            failures[failure_count++] = move;
    }
    if (node->moves_seen > 0)
        return NO_SCORE;
    return frame->excluded ? node->alpha : frame->checked ? node->ply - MATE : 0;
}

int search_node(Worker *worker, int alpha, int beta, int depth, int ply, bool expects_cut) {
    Frame *frame = frame_at(worker, ply);
    frame->line_length = 0;

    // A check is answered in full even at the horizon.
    if ((depth <= 0 && !frame->checked) || ply >= MAX_PLY - 1)
        return quiesce(worker, alpha, beta, ply);
    if (worker->interrupted || is_draw(worker, ply))
        return 0;

    // No mate from here can be shorter than one that is already known.
    Node node = {worker,
                 frame,
                 max(alpha, ply - MATE),
                 min(beta, MATE - ply - 1),
                 clamp(depth, 1, MAX_PLY),
                 ply,
                 .on_line = beta - alpha > 1,
                 .expects_cut = expects_cut,
                 .best = {.score = -INFINITE, .bound = UPPER_BOUND}};
    if (node.alpha >= node.beta)
        return node.alpha;

    // The table knows nothing of the fifty-move count, so it is not trusted near the limit.
    Table *table = &worker->search->table;
    node.known = probe_table(table, table_key(worker), ply);
    if (!node.on_line && !frame->excluded && node.known.depth >= node.depth &&
        settles(node.known, alpha, beta) && worker->position.state.quiet_plies < 90)
        return node.known.score;

    int score = score_from_tables(worker, ply);
    if (score != NO_SCORE)
        return score;

    evaluate_node(&node);
    frame[1].killer = NO_MOVE;
    score = prune_node(&node);
    if (score != NO_SCORE)
        return score;

    // Without a hash move the ordering is poor, so a shallower search finds one for next time.
    if (node.depth >= 4 && !node.known.move && (node.on_line || expects_cut) && worker->search->selective)
        node.depth--;

    Picker picker;
    open_picker(&picker, worker, frame, node.known.move);
    score = search_moves(&node, &picker);
    close_picker(&picker);
    if (score != NO_SCORE)
        return score;

    node.best.depth = node.depth;
    if (!frame->excluded)
        store_in_table(table, table_key(worker), node.best, ply);
    return node.best.score;
}
