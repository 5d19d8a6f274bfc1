#include "engine/search/root.h"

#include "engine/search/node.h"
#include "engine/search/tablebase.h"

#include <string.h>

static void set_window(Root *root, int alpha, int beta) {
    root->alpha =
        root->margin > ASPIRATION_MAX_MARGIN && alpha < root->alpha ? -INFINITE : max(alpha, -INFINITE);
    root->beta = root->margin > ASPIRATION_MAX_MARGIN && beta > root->beta ? INFINITE : min(beta, INFINITE);
    root->next_move = root->rank;
    root->best_score = -INFINITE;
}

// Aspiration windows: the score is likely to be near the last, and a narrow window is quicker to search.
static void begin_aspiration(Worker *worker) {
    Root *root = &worker->root;
    int expected = root->lines[root->rank].score;
    root->reduction = 0;
    root->margin = worker->search->parameters.aspiration_margin;
    if (root->depth < ASPIRATION_MIN_DEPTH || is_mate_score(expected))
        set_window(root, -INFINITE, INFINITE);
    else
        set_window(root, expected - root->margin, expected + root->margin);
}

void set_start(Start *start, const orrery_position *position, const Move *moves, int move_count) {
    start->position = position->now;
    start->keys[GAME_HISTORY_PLIES] = position->now.state.key;
    for (size_t back = 1; back <= GAME_HISTORY_PLIES; back++)
        start->keys[GAME_HISTORY_PLIES - back] =
            back <= position->plies ? position->past[position->plies - back].state.key : 0;
    start->previous_move = position->plies > 0 ? position->past[position->plies - 1].move : NO_MOVE;
    memcpy(start->moves, moves, (size_t)move_count * sizeof(Move));
    start->move_count = move_count;
}

static void prepare_frames(Worker *worker, const Start *start) {
    for (int ply = -2; ply <= MAX_PLY; ply++) {
        Frame *frame = frame_at(worker, ply);
        frame->move = frame->killer = frame->excluded = NO_MOVE;
        frame->continuation = &worker->history.after_null_move;
        frame->evaluation = NO_SCORE;
        frame->verifies = false;
    }
    frame_at(worker, -1)->move = start->previous_move;
    Frame *frame = frame_at(worker, 0);
    frame->checked = in_check(&start->position);
    frame->evaluation = frame->checked ? NO_SCORE : evaluate_at(worker, 0);
    frame->plies_since_null = GAME_HISTORY_PLIES;
    frame->extensions = 0;
}

static void bring_forward(Root *root, int from, int to) {
    Move move = root->moves[from];
    memmove(&root->moves[to + 1], &root->moves[to], (size_t)(from - to) * sizeof(Move));
    root->moves[to] = move;
}

static bool gives_mate(Position *position, Move move) {
    Undo undo;
    position->rules->kernel->make(position, move, &undo);
    bool mates = in_check(position) && !has_legal_move(position);
    position->rules->kernel->unmake(position, &undo);
    return mates;
}

static void list_root_moves(Worker *worker, const Start *start) {
    // A lower level overlooks some of its own chances too, though it keeps a move for each line.
    Root *root = &worker->root;
    root->move_count = 0;
    for (int i = 0; i < start->move_count; i++) {
        bool is_needed = root->move_count + start->move_count - i <= worker->search->options.lines;
        if (is_needed || !is_overlooked(worker, start->moves[i], 0))
            root->moves[root->move_count++] = start->moves[i];
    }

    // A mate in one comes first, so that it is played however soon the search is stopped.
    for (int i = 0, mates = 0; i < root->move_count; i++)
        if (gives_mate(&worker->position, root->moves[i]))
            bring_forward(root, i, mates++);
}

void prepare_worker(Worker *worker) {
    const Start *start = &worker->search->start;
    worker->position = start->position;
    memcpy(worker->keys, start->keys, sizeof start->keys);
    worker->nodes = 0;
    atomic_store(&worker->published_nodes, 0);
    worker->has_history = true;
    worker->has_exploded = false;
    worker->selective_depth = 0;
    worker->free_moves = worker->move_stack;
    if (worker->search->network)
        memset(worker->accumulators, 0, sizeof(Accumulator[MAX_PLY]));
    prepare_frames(worker, start);
    list_root_moves(worker, start);

    Root *root = &worker->root;
    root->line_count = min(worker->search->options.lines, root->move_count);
    for (int rank = 0; rank < root->line_count; rank++)
        root->lines[rank] = (Line){.length = 1, .moves = {root->moves[rank]}};
    root->depth = 1;
    root->rank = 0;
    root->previous_best_move = NO_MOVE;
    root->previous_score = 0;
    root->stalled_nodes = root->iteration_nodes = root->best_move_nodes = 0;
    begin_aspiration(worker);
}

static int search_root_move(Worker *worker, Move move) {
    const Root *root = &worker->root;
    int error = score_noise(&worker->search->handicap, move);
    int known = tablebase_root_score(&worker->search->tablebase, move);
    if (known != NO_SCORE)
        return shifted_score(known, error);
    int alpha = shifted_score(max(root->alpha, root->best_score), -error);
    int beta = max(alpha + 1, shifted_score(root->beta, -error));
    int depth = root->depth - 1 - root->reduction;
    int move_index = root->next_move - root->rank;

    // Late move reductions, a ply gentler than elsewhere.
    bool reduces = move_index >= LMR_ROOT_FULL_MOVES && root->depth >= LMR_MIN_DEPTH &&
                   worker->search->selective && !material_gain(&worker->position, move);
    int reduction = reduces ? base_reduction(worker->search, depth, move_index) / UNIT - 1 : 0;

    Undo undo;
    make_move(worker, move, &undo, 0);
    int score = alpha + 1;
    if (reduction > 0 && !frame_at(worker, 1)->checked)
        score = -search_node(worker, -alpha - 1, -alpha, max(1, depth - reduction), 1, true);
    if (score > alpha && move_index > 0)
        score = -search_node(worker, -alpha - 1, -alpha, depth, 1, true);
    if (score > alpha)
        score = -search_node(worker, -beta, -alpha, depth, 1, false);
    unmake_move(worker, &undo);
    return shifted_score(score, error);
}

// The move at `next_move` has beaten alpha and every move before it.
static void update_root_pv(Worker *worker, int score) {
    Root *root = &worker->root;
    Move move = root->moves[root->next_move];
    bring_forward(root, root->next_move, root->rank);

    // If the move headed a later line, the one that it displaces takes that place, so that no move is listed
    // twice.
    Line *line = &root->lines[root->rank];
    for (int rank = root->rank + 1; rank < root->line_count; rank++)
        if (root->lines[rank].moves[0] == move)
            root->lines[rank] = *line;
    Frame *reply = frame_at(worker, 1);
    if (tablebase_root_score(&worker->search->tablebase, move) != NO_SCORE)
        reply->pv_length = tablebase_pv(reply->pv, worker, move);
    line->score = score;
    line->depth = root->depth;
    line->length = reply->pv_length + 1;
    line->moves[0] = move;
    memcpy(line->moves + 1, reply->pv, (size_t)reply->pv_length * sizeof(Move));
}

static void count_root_nodes(Root *root, uint64_t nodes, bool is_better) {
    root->iteration_nodes += nodes;
    if (root->next_move == 0)
        root->best_move_nodes += nodes;
    else if (is_better && root->rank == 0)
        root->best_move_nodes = nodes;
}

// False if the worker was interrupted.
static bool search_window(Worker *worker) {
    Root *root = &worker->root;
    for (; root->next_move < root->move_count && root->best_score < root->beta; root->next_move++) {
        uint64_t nodes_before = worker->nodes;
        int score = search_root_move(worker, root->moves[root->next_move]);
        if (worker->interrupted)
            return false;
        bool is_better = score > max(root->alpha, root->best_score);
        count_root_nodes(root, worker->nodes - nodes_before, is_better);
        if (is_better)
            update_root_pv(worker, score);
        root->best_score = max(root->best_score, score);
        root->stalled_nodes = 0;
    }
    return true;
}

// A later line can come out better than an earlier one, since the search is selective.
static void rank_new_line(Root *root) {
    for (int rank = root->rank; rank > 0 && root->lines[rank].score > root->lines[rank - 1].score; rank--) {
        Line better = root->lines[rank];
        root->lines[rank] = root->lines[rank - 1];
        root->lines[rank - 1] = better;
        root->moves[rank] = root->lines[rank].moves[0];
        root->moves[rank - 1] = better.moves[0];
    }
}

bool search_next_depth(Worker *worker) {
    Root *root = &worker->root;
    while (search_window(worker)) {
        int score = root->best_score;
        root->margin += root->margin / 2;
        if (score <= root->alpha) { // fail low
            root->reduction = 0;
            set_window(root, score - root->margin, (root->alpha + root->beta) / 2 + 1);
        } else if (score >= root->beta) { // fail high
            int most = min(worker->search->parameters.aspiration_max_reduction, root->depth - 2);
            root->reduction += root->reduction < most && worker->search->selective && !is_mate_score(score);
            set_window(root, root->alpha, score + root->margin);
        } else {
            rank_new_line(root);
            root->rank = (root->rank + 1) % root->line_count;
            root->depth += root->rank == 0;
            begin_aspiration(worker);
            if (root->rank == 0)
                return true;
        }
    }
    return false;
}
