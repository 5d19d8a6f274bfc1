#include "engine/search/tablebase.h"

#include "engine/endings/probe.h"
#include "engine/search/node.h"

enum { FIFTY_MOVES = 100 };

// A win that the fifty-move rule may spoil. At the root it ranks above any evaluation, and the quicker the
// better by more than a level's error. Inside the search it is a modest lead.
enum { SPOILT_AT_ROOT = 20000, SPOILT_PER_PLY = 16, SPOILT_INSIDE = 150 };

static int plies_of(Value value) {
    return value - MATED;
}

static int signed_for(Value value, int score) {
    return is_win(value) ? score : -score;
}

static bool is_sure_to_be_in_time(const Position *position, Value value) {
    return position->state.quiet_plies + (uint32_t)plies_of(value) <= FIFTY_MOVES;
}

// Makes the best move, and returns it. NO_MOVE at the end of the line.
static Move play_best(Tables *tables, Position *position) {
    Move best;
    if (best_of_moves(&best, tables, position) <= MATED)
        return NO_MOVE;
    Undo undo;
    position->rules->kernel->make(position, best, &undo);
    return best;
}

// Follows the best play, since a capture or a pawn's move on the way restarts the count.
static bool mates_in_time(Tables *tables, Position position, Value value) {
    for (; value > MATED && !is_sure_to_be_in_time(&position, value); value--)
        if (position.state.quiet_plies >= FIFTY_MOVES || !play_best(tables, &position))
            return false;
    return true;
}

static bool has_stood_twice(const orrery_position *game, uint64_t key) {
    int times = 0;
    for (size_t back = 1; back <= game->plies && back <= game->now.state.quiet_plies; back++)
        times += game->past[game->plies - back].state.key == key;
    return times >= 2;
}

static bool can_repeat(const orrery_position *game, Position position) {
    Move replies[MAX_MOVES];
    bool repeats = false;
    for (size_t i = 0, count = legal_moves(replies, &position); i < count && !repeats; i++) {
        Undo undo;
        position.rules->kernel->make(&position, replies[i], &undo);
        repeats = has_stood_twice(game, position.state.key);
        position.rules->kernel->unmake(&position, &undo);
    }
    return repeats;
}

// 0 for a draw, and NO_SCORE if the tables do not know.
static int score_move(Tables *tables, const orrery_position *game, Move move) {
    Position after = game->now;
    Undo undo;
    after.rules->kernel->make(&after, move, &undo);
    Value reply = look_up(tables, &after);
    Value value = before_move(reply);
    if (value == UNKNOWN)
        return NO_SCORE;
    if (value == DRAWN || has_stood_twice(game, after.state.key) ||
        (is_win(value) && can_repeat(game, after)))
        return 0;
    return signed_for(value, mates_in_time(tables, after, reply)
                                 ? MATE - plies_of(value)
                                 : SPOILT_AT_ROOT - SPOILT_PER_PLY * plies_of(value));
}

static bool score_moves(Solved *solved, const orrery_position *game, const Move *moves, int move_count) {
    for (int i = 0; i < move_count; i++) {
        SolvedMove scored = {moves[i], score_move(solved->tables, game, moves[i])};
        if (scored.score == NO_SCORE)
            return false;
        int at = i;
        for (; at > 0 && solved->moves[at - 1].score < scored.score; at--)
            solved->moves[at] = solved->moves[at - 1];
        solved->moves[at] = scored;
    }
    return true;
}

void consult_tables(Search *search, Tables *tables, const orrery_position *position, Move *moves,
                    int move_count) {
    Solved *solved = &search->solved;
    int level = search->options.level;
    bool usable = tables && (level == 0 || level >= ORRERY_TABLES_LEVEL) &&
                  orrery_tables_suit(tables, position->now.rules);
    solved->tables = tables;
    solved->is_ending = usable && listing_of(tables, &position->now);
    solved->move_count =
        solved->is_ending && score_moves(solved, position, moves, move_count) ? move_count : 0;
    solved->probes_inside = usable && solved->move_count == 0;
    solved->needs_no_search = solved->move_count > 0;
    for (int i = 0; i < solved->move_count; i++) {
        moves[i] = solved->moves[i].move;
        solved->needs_no_search &= i >= search->options.lines || solved->moves[i].score != 0;
    }
}

int solved_score(const Solved *solved, Move move) {
    for (int i = 0; i < solved->move_count; i++)
        if (solved->moves[i].move == move && solved->moves[i].score != 0)
            return solved->moves[i].score;
    return NO_SCORE;
}

int solved_line(Move out[MAX_PLY], const Worker *worker, Move move) {
    Position position = worker->position;
    Undo undo;
    position.rules->kernel->make(&position, move, &undo);
    int length = 0;
    for (Move next; length < MAX_PLY - 1 && (next = play_best(worker->search->solved.tables, &position));)
        out[length++] = next;
    return length;
}

int probe_ending(Worker *worker, int ply) {
    Value value = look_up(worker->search->solved.tables, &worker->position);
    if (value == UNKNOWN)
        return NO_SCORE;
    int score = 0;
    if (value != DRAWN)
        score =
            signed_for(value, is_sure_to_be_in_time(&worker->position, value) ? MATE - ply - plies_of(value)
                                                                              : SPOILT_INSIDE);
    // A probe may read a file, so it is worth remembering, unless it depends on the count.
    if (worker->position.state.quiet_plies == 0)
        store_in_table(&worker->search->table, table_key(worker),
                       (Entry){.score = score, .evaluation = NO_SCORE, .depth = MAX_DEPTH, .bound = EXACT},
                       ply);
    return score;
}
