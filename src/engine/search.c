#include "engine/search.h"

#include "engine/evaluate.h"

#include <string.h>

enum { POLL_INTERVAL = 1024, HASH_MOVE_ORDER = 1 << 30, CAPTURE_ORDER = 1 << 29, KILLER_ORDER = 1 << 28 };

int64_t elapsed_ms(const Search *search) {
    const orrery_search_options *options = &search->options;
    return options->now_ms ? options->now_ms(options->context) - search->started_ms : 0;
}

static void count_node(Search *search) {
    const orrery_search_options *options = &search->options;
    search->nodes++;
    if (options->nodes && search->nodes >= options->nodes)
        search->finished = true;
    if (search->nodes % POLL_INTERVAL == 0)
        search->finished |= (search->time_limit_ms && elapsed_ms(search) >= search->time_limit_ms) ||
                            (options->should_stop && options->should_stop(options->context));
    search->interrupted = search->finished || search->nodes >= search->pause_at;
}

static bool is_draw(const Search *search, int ply) {
    const Position *position = &search->position;
    if (position->state.quiet_plies >= 100)
        return !in_check(position) || has_legal_move(position);
    const uint64_t *now = &search->keys[REMEMBERED_PLIES + ply];
    for (int back = 4; back <= (int)position->state.quiet_plies; back += 2)
        if (now[-back] == *now)
            return true;
    return false;
}

static int material_gain(const Position *position, Move move) {
    return role_value(role_of(captured_by(position, move))) + role_value(move_promotion(move));
}

static int *history_of(Search *search, Move move) {
    return &search->history[search->position.piece_on[move_from(move)]][move_to(move)];
}

static void rate_moves(Search *search, Frame *frame, size_t count, Move hash_move) {
    for (size_t i = 0; i < count; i++) {
        Move move = frame->moves[i];
        int gain = material_gain(&search->position, move);
        Role mover = role_of(search->position.piece_on[move_from(move)]);
        frame->order[i] = move == hash_move       ? HASH_MOVE_ORDER
                          : gain                  ? CAPTURE_ORDER + gain * ROLES - mover
                          : move == frame->killer ? KILLER_ORDER
                                                  : *history_of(search, move);
    }
}

// Takes the most promising move from those not yet tried, which start at `first`.
static Move take_best(Frame *frame, size_t first, size_t count) {
    size_t best = first;
    for (size_t i = first + 1; i < count; i++)
        if (frame->order[i] > frame->order[best])
            best = i;
    Move move = frame->moves[best];
    frame->moves[best] = frame->moves[first];
    frame->order[best] = frame->order[first];
    return move;
}

// A capture that cannot raise alpha, or that gives a piece for a lesser one that is guarded.
static bool is_hopeless(const Position *position, Move move, int standing, int alpha) {
    int gain = material_gain(position, move);
    return standing + gain + 200 < alpha ||
           (gain + 50 < role_value(role_of(position->piece_on[move_from(move)])) &&
            attackers_of(position, move_to(move), !position->turn));
}

// Past the horizon only captures, promotions and answers to check are followed.
static int quiesce(Search *search, int alpha, int beta, int ply) {
    const Position *position = &search->position;
    Frame *frame = &search->frames[ply];
    bool checked = in_check(position);
    int standing = checked ? ply - MATE : evaluate(position);
    if (standing >= beta)
        return standing;
    size_t count = 0;
    for (size_t i = 0, all = legal_moves(frame->moves, position); i < all; i++)
        if (checked || material_gain(position, frame->moves[i]))
            frame->moves[count++] = frame->moves[i];
    rate_moves(search, frame, count, NO_MOVE);
    int best = standing;
    for (size_t i = 0; i < count && best < beta && !search->interrupted; i++) {
        Move move = take_best(frame, i, count);
        if (checked || !is_hopeless(position, move, standing, max(alpha, best)))
            best = max(best, search_move(search, move, max(alpha, best), beta, 0, ply));
    }
    return best;
}

static void extend_line(Frame *frame, Move move) {
    const Frame *next = frame + 1;
    frame->line[0] = move;
    memcpy(frame->line + 1, next->line, (size_t)next->line_length * sizeof(Move));
    frame->line_length = next->line_length + 1;
}

static int alpha_beta(Search *search, int alpha, int beta, int depth, int ply) {
    const Position *position = &search->position;
    Frame *frame = &search->frames[ply];
    bool checked = in_check(position);
    depth += checked;

    Entry known;
    if (!probe_table(&known, &search->table, position->state.key, ply))
        known = (Entry){0};
    if (known.depth >= depth && (((known.bound & LOWER_BOUND) && known.score >= beta) ||
                                 ((known.bound & UPPER_BOUND) && known.score <= alpha)))
        return known.score;

    size_t count = legal_moves(frame->moves, position);
    if (count == 0)
        return checked ? ply - MATE : 0;
    rate_moves(search, frame, count, known.move);

    Entry best = {position->state.key, known.move, -INFINITE, (int8_t)min(depth, INT8_MAX), UPPER_BOUND};
    for (size_t i = 0; i < count && best.score < beta; i++) {
        Move move = take_best(frame, i, count);
        int score = search_move(search, move, alpha, beta, depth - 1, ply);
        if (search->interrupted)
            return 0;
        best.score = (int16_t)max(best.score, score);
        if (score > alpha) {
            alpha = score;
            best.move = move;
            best.bound = score >= beta ? LOWER_BOUND : EXACT;
            extend_line(frame, move);
        }
    }
    if (best.bound == LOWER_BOUND && !material_gain(position, best.move)) {
        frame->killer = best.move;
        int *history = history_of(search, best.move);
        *history = min(*history + depth * depth, KILLER_ORDER - 1);
    }
    store_in_table(&search->table, best, ply);
    return best.score;
}

int search_move(Search *search, Move move, int alpha, int beta, int depth, int ply) {
    Position *position = &search->position;
    const Kernel *kernel = position->rules->kernel;
    Undo undo;
    kernel->make(position, move, &undo);
    count_node(search);
    ply++;
    search->keys[REMEMBERED_PLIES + ply] = position->state.key;
    search->frames[ply].line_length = 0;
    int score = search->interrupted || is_draw(search, ply) ? 0
                : ply == MAX_PLY - 1                        ? evaluate(position)
                : depth <= 0                                ? quiesce(search, -beta, -alpha, ply)
                                                            : alpha_beta(search, -beta, -alpha, depth, ply);
    kernel->unmake(position, &undo);
    return -score;
}
