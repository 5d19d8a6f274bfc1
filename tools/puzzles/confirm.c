#include "confirm.h"

#include "common.h"
#include "solve.h"
#include "themes.h"

enum { LINES = 3 };

// In per cent of a knight: a move that may be refused is at least this much worse than the answer.
enum { LEAST_MARGIN = 60 };

enum { NOT_FOUND = -1000000 };

// The moves of one step that have been scored, best first within each search.
typedef struct {
    orrery_move moves[MOST_EQUALS + 1 + LINES];
    int scores[MOST_EQUALS + 1 + LINES];
    int count;
} Ranking;

static int score_of(const Ranking *ranking, orrery_move move) {
    for (int i = 0; i < ranking->count; i++)
        if (ranking->moves[i] == move)
            return ranking->scores[i];
    return NOT_FOUND;
}

// Adds the best of the moves that are not ranked yet. False if there were none.
static bool rank_more(Ranking *ranking, const orrery_position *position, orrery_engine *engine,
                      uint64_t nodes) {
    orrery_move moves[MOST_LEGAL_MOVES];
    orrery_search_options options = {.nodes = nodes, .lines = LINES, .moves = moves};
    for (size_t i = 0, count = orrery_position_moves(moves, MOST_LEGAL_MOVES, position); i < count; i++)
        if (score_of(ranking, moves[i]) == NOT_FOUND)
            moves[options.move_count++] = moves[i];
    if (options.move_count == 0)
        return false;
    run_search(engine, position, options);
    const orrery_search_info *line;
    for (int rank = 0; rank < LINES && (line = orrery_engine_line(engine, rank)); rank++) {
        ranking->moves[ranking->count] = line->move;
        ranking->scores[ranking->count++] = knight_percent(position, line->score);
    }
    return true;
}

static bool is_good(int score, int answers_score) {
    return score >= WINNING || score > answers_score - LEAST_MARGIN;
}

// Makes the best move the answer, and ends the puzzle with it.
static void cut_off(Puzzle *puzzle, int ply, const Ranking *ranking) {
    puzzle->moves[ply] = ranking->moves[0];
    puzzle->move_count = ply + 1;
    puzzle->equal_count = 0;
    for (int i = 1; i < ranking->count && puzzle->equal_count < MOST_EQUALS; i++)
        if (is_good(ranking->scores[i], ranking->scores[0]))
            puzzle->equals[puzzle->equal_count++] = ranking->moves[i];
}

// Leaves the step's other good moves as the puzzle's equals.
static bool confirm_step(Puzzle *puzzle, const orrery_position *position, int ply, orrery_engine *engine,
                         uint64_t nodes) {
    orrery_move answer = puzzle->moves[ply];
    bool is_last = ply + 1 == puzzle->move_count;
    Ranking ranking = {0};
    orrery_engine_clear(engine);
    while (rank_more(&ranking, position, engine, nodes) && is_last && ranking.count <= MOST_EQUALS + 1 &&
           is_good(ranking.scores[ranking.count - 1], ranking.scores[0]))
        continue;

    int answers_score = score_of(&ranking, answer);
    int rivals = 0;
    for (int i = 0; i < ranking.count; i++)
        if (ranking.moves[i] != answer && is_good(ranking.scores[i], answers_score) && rivals++ < MOST_EQUALS)
            puzzle->equals[rivals - 1] = ranking.moves[i];
    puzzle->equal_count = rivals < MOST_EQUALS ? rivals : MOST_EQUALS;
    bool is_sound = answers_score > NOT_WINNING && answers_score > ranking.scores[0] - LEAST_GAP &&
                    rivals <= (is_last ? MOST_EQUALS : 0);
    if (!is_sound)
        cut_off(puzzle, ply, &ranking);
    return is_sound;
}

bool confirm_material(Puzzle *puzzle, const orrery_rules *rules, orrery_engine *engine, uint64_t nodes) {
    for (int ply = 1; ply < puzzle->move_count; ply += 2) {
        orrery_position *position = puzzle_position(puzzle, rules, ply);
        bool is_sound = confirm_step(puzzle, position, ply, engine, nodes);
        orrery_position_free(position);
        if (!is_sound)
            return false;
    }
    // An equal can take a transfer's theme away.
    puzzle->themes = find_themes(puzzle, rules);
    return true;
}
