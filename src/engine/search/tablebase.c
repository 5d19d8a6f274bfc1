#include "engine/search/tablebase.h"

#include "engine/endings/probe.h"
#include "engine/search/node.h"

// A cursed win is one that the fifty-move rule may spoil. At the root it ranks above any evaluation, and the
// quicker the better by more than a level's error. Inside the search it is a modest lead.
enum { CURSED_WIN_AT_ROOT = 20000, CURSED_WIN_PER_PLY = 16, CURSED_WIN_IN_SEARCH = 150 };

static int plies_of(Value value) {
    return value - MATED;
}

static int signed_for(Value value, int score) {
    return is_win(value) ? score : -score;
}

static bool is_sure_to_be_in_time(const Position *position, Value value) {
    return position->state.halfmove_clock + (uint32_t)plies_of(value) <= FIFTY_MOVE_PLIES;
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
        if (position.state.halfmove_clock >= FIFTY_MOVE_PLIES || !play_best(tables, &position))
            return false;
    return true;
}

static bool has_occurred_twice(const orrery_position *game, uint64_t key) {
    int times = 0;
    for (size_t back = 1; back <= game->plies && back <= game->now.state.halfmove_clock; back++)
        times += game->past[game->plies - back].state.key == key;
    return times >= 2;
}

static bool can_repeat(const orrery_position *game, Position position) {
    Move replies[MAX_MOVES];
    bool repeats = false;
    for (size_t i = 0, count = legal_moves(replies, &position); i < count && !repeats; i++) {
        Undo undo;
        position.rules->kernel->make(&position, replies[i], &undo);
        repeats = has_occurred_twice(game, position.state.key);
        position.rules->kernel->unmake(&position, &undo);
    }
    return repeats;
}

// 0 for a draw, and NO_SCORE if the tablebases do not know.
static int score_move(Tables *tables, const orrery_position *game, Move move) {
    Position after = game->now;
    Undo undo;
    after.rules->kernel->make(&after, move, &undo);
    Value reply = probe_value(tables, &after);
    Value value = before_move(reply);
    if (value == UNKNOWN)
        return NO_SCORE;
    if (value == DRAWN || has_occurred_twice(game, after.state.key) ||
        (is_win(value) && can_repeat(game, after)))
        return 0;
    return signed_for(value, mates_in_time(tables, after, reply)
                                 ? MATE - plies_of(value)
                                 : CURSED_WIN_AT_ROOT - CURSED_WIN_PER_PLY * plies_of(value));
}

static bool score_moves(TablebaseState *tablebase, const orrery_position *game, const Move *moves,
                        int move_count) {
    for (int i = 0; i < move_count; i++) {
        TablebaseMove scored = {moves[i], score_move(tablebase->tables, game, moves[i])};
        if (scored.score == NO_SCORE)
            return false;
        int at = i;
        for (; at > 0 && tablebase->moves[at - 1].score < scored.score; at--)
            tablebase->moves[at] = tablebase->moves[at - 1];
        tablebase->moves[at] = scored;
    }
    return true;
}

void probe_tablebase_at_root(Search *search, Tables *tables, const orrery_position *position, Move *moves,
                             int move_count) {
    TablebaseState *tablebase = &search->tablebase;
    int level = search->options.level;
    bool usable = tables && (level == 0 || level >= ORRERY_TABLES_LEVEL) &&
                  orrery_tables_suit(tables, position->now.rules);
    tablebase->tables = tables;
    tablebase->root_in_tablebase = usable && material_entry(tables, &position->now);
    tablebase->move_count =
        tablebase->root_in_tablebase && score_moves(tablebase, position, moves, move_count) ? move_count : 0;
    tablebase->probes_in_search = usable && tablebase->move_count == 0;
    tablebase->needs_no_search = tablebase->move_count > 0;
    for (int i = 0; i < tablebase->move_count; i++) {
        moves[i] = tablebase->moves[i].move;
        tablebase->needs_no_search &= i >= search->options.lines || tablebase->moves[i].score != 0;
    }
}

int tablebase_root_score(const TablebaseState *tablebase, Move move) {
    for (int i = 0; i < tablebase->move_count; i++)
        if (tablebase->moves[i].move == move && tablebase->moves[i].score != 0)
            return tablebase->moves[i].score;
    return NO_SCORE;
}

int tablebase_pv(Move out[MAX_PLY], const Worker *worker, Move move) {
    Position position = worker->position;
    Undo undo;
    position.rules->kernel->make(&position, move, &undo);
    int length = 0;
    for (Move next; length < MAX_PLY - 1 && (next = play_best(worker->search->tablebase.tables, &position));)
        out[length++] = next;
    return length;
}

int probe_tablebase(Worker *worker, int ply) {
    Value value = probe_value(worker->search->tablebase.tables, &worker->position);
    if (value == UNKNOWN)
        return NO_SCORE;
    int score = 0;
    if (value != DRAWN)
        score =
            signed_for(value, is_sure_to_be_in_time(&worker->position, value) ? MATE - ply - plies_of(value)
                                                                              : CURSED_WIN_IN_SEARCH);
    // A probe may read a file, so it is worth remembering, unless it depends on the count.
    if (worker->position.state.halfmove_clock == 0)
        tt_store(&worker->search->tt, tt_key(worker),
                 (TtEntry){.score = score, .evaluation = NO_SCORE, .depth = MAX_DEPTH, .bound = EXACT}, ply);
    return score;
}
