#include "solve.h"

#include "common.h"
#include "themes.h"

// Won material has to be there after the last move, and still after the best reply.
enum { SETTLING_PLIES = 2 };

// The longest mate that a full-width search rules out at a bearable cost.
enum { LONGEST_PROOF = 3 };

typedef struct {
    Puzzle *puzzle;
    orrery_engine *engine;
    orrery_position *position;
    uint64_t nodes;
    orrery_colour solver;
    int winning_lead; // in material
    int mate;         // the moves left to mate, or 0 where the goal is material
} Solving;

// What a search found, which outlasts the next search.
typedef struct {
    int score, mate;
    orrery_move line[SETTLING_PLIES];
    size_t length; // 0 if there was no such line
} SearchResult;

typedef enum { UNFAIR, GOES_ON, SOLVED } Progress;

// The evaluations differ in scale: these are their weights for a knight, between middlegame and ending.
int knight_percent(const orrery_position *position, int score) {
    return 100 * score / (orrery_rules_levels(orrery_position_rules(position)) > 1 ? 175 : 350);
}

static SearchResult result_of(const Solving *solving, const orrery_search_info *info) {
    SearchResult expected = {0};
    if (!info)
        return expected;
    expected.score = knight_percent(solving->position, info->score);
    expected.mate = info->mate;
    for (; expected.length < SETTLING_PLIES && expected.length < info->line_length; expected.length++)
        expected.line[expected.length] = info->line[expected.length];
    return expected;
}

static void extend(Solving *solving, orrery_move move) {
    solving->puzzle->moves[solving->puzzle->move_count++] = move;
    orrery_position_make(solving->position, move);
}

static bool is_short_of_mate(SearchResult second_best) {
    return second_best.mate <= 0 && second_best.score <= SHORT_OF_MATE;
}

// Once a mating attack is under way, winning material instead is no answer.
static bool is_clearly_best(SearchResult best, SearchResult second_best, int step) {
    if (second_best.length == 0)
        return false;
    if (best.mate > 0 && step > 1)
        return second_best.mate <= 0;
    return best.mate > 0 ? is_short_of_mate(second_best)
                         : second_best.score <= NOT_WINNING && second_best.score <= best.score - LEAST_GAP;
}

// Any mate is accepted, so only the other moves compete, and only when there is nothing else to find.
static Progress try_mate_in_one(Solving *solving) {
    orrery_move moves[MOST_LEGAL_MOVES];
    orrery_move mate = ORRERY_NO_MOVE;
    size_t others = 0;
    for (size_t i = 0, count = orrery_position_moves(moves, MOST_LEGAL_MOVES, solving->position); i < count;
         i++) {
        if (gives_mate(solving->position, moves[i]))
            mate = moves[i];
        else
            moves[others++] = moves[i];
    }
    if (mate == ORRERY_NO_MOVE)
        return GOES_ON;
    orrery_search_options rest = {.nodes = solving->nodes, .moves = moves, .move_count = others};
    bool fair =
        solving->puzzle->move_count > 1
            ? solving->mate == 1
            : others > 0 &&
                  is_short_of_mate(result_of(solving, run_search(solving->engine, solving->position, rest)));
    extend(solving, mate);
    return fair ? SOLVED : UNFAIR;
}

// The engine's choice for the side to move, from the line if that reaches so far.
static orrery_move expected_move(const Solving *solving, const SearchResult *expected, size_t ply) {
    if (ply < expected->length)
        return expected->line[ply];
    return run_search(solving->engine, solving->position,
                      (orrery_search_options){.nodes = solving->nodes / 8})
        ->move;
}

// Whether the line's first move wins enough material, and keeps it.
static bool wins_plainly(const Solving *solving, const SearchResult *expected) {
    orrery_move_info info = move_info(solving->position, expected->line[0]);
    bool plain = info.captured || info.promotion;
    size_t plies = 0;
    while (plain && plies < SETTLING_PLIES) {
        plain = orrery_position_make(solving->position, expected_move(solving, expected, plies)) == ORRERY_OK;
        plies += plain;
        plain = plain && material_lead(solving->position, solving->solver) >= solving->winning_lead;
    }
    while (plies-- > 0)
        orrery_position_unmake(solving->position);
    return plain;
}

static bool is_same_but_for_its_end(const orrery_position *position, orrery_move one, orrery_move other) {
    orrery_move_info first = move_info(position, one);
    orrery_move_info second = move_info(position, other);
    return first.from == second.from && first.landing == second.landing;
}

// The best alternative to the last move, once those that only end on another level or as another piece, and
// win as well, have been accepted as its equals.
static SearchResult accept_equals(Solving *solving, orrery_move best, SearchResult second_best) {
    Puzzle *puzzle = solving->puzzle;
    while (second_best.length > 0 && second_best.score >= WINNING && puzzle->equal_count < MOST_EQUALS &&
           is_same_but_for_its_end(solving->position, best, second_best.line[0])) {
        puzzle->equals[puzzle->equal_count++] = second_best.line[0];
        orrery_move moves[MOST_LEGAL_MOVES];
        orrery_search_options rest = {.nodes = solving->nodes / 2, .moves = moves};
        for (size_t i = 0, count = orrery_position_moves(moves, MOST_LEGAL_MOVES, solving->position);
             i < count; i++) {
            bool accepted = moves[i] == best;
            for (int equal = 0; equal < puzzle->equal_count; equal++)
                accepted |= moves[i] == puzzle->equals[equal];
            if (!accepted)
                moves[rest.move_count++] = moves[i];
        }
        second_best = result_of(
            solving, rest.move_count > 0 ? run_search(solving->engine, solving->position, rest) : NULL);
    }
    return second_best;
}

static Progress take_step(Solving *solving) {
    Progress progress = try_mate_in_one(solving);
    if (progress != GOES_ON)
        return progress;
    int step = (solving->puzzle->move_count + 1) / 2;
    run_search(solving->engine, solving->position,
               (orrery_search_options){.nodes = solving->nodes, .lines = 2});
    SearchResult best = result_of(solving, orrery_engine_line(solving->engine, 0));
    SearchResult second_best = result_of(solving, orrery_engine_line(solving->engine, 1));
    if (best.score < WINNING || best.mate > MOST_STEPS || (step > 1 && best.mate != solving->mate))
        return UNFAIR;
    bool ends = best.mate == 0 && wins_plainly(solving, &best);
    if (ends && step > 1)
        second_best = accept_equals(solving, best.line[0], second_best);
    if (!is_clearly_best(best, second_best, step) || step == (ends ? 1 : MOST_STEPS))
        return UNFAIR;
    extend(solving, best.line[0]);
    if (ends)
        return SOLVED;
    if (orrery_position_standing(solving->position) != ORRERY_ONGOING)
        return UNFAIR;
    extend(solving, expected_move(solving, &best, 1));
    solving->mate = best.mate > 0 ? best.mate - 1 : 0;
    return GOES_ON;
}

// Taking a loose piece is no puzzle, whatever follows, and neither is trading on one square.
static bool is_mere_capture(const Puzzle *puzzle, const orrery_rules *rules) {
    orrery_position *position = puzzle_position(puzzle, rules, 1);
    orrery_move_info first = move_info(position, puzzle->moves[1]);
    orrery_position_make(position, puzzle->moves[1]);
    orrery_move_info reply = move_info(position, puzzle->moves[2]);
    bool is_retaken = reply.captured_on == first.to;
    bool one_square = first.captured;
    for (int ply = 2; ply < puzzle->move_count; ply++) {
        one_square &= move_info(position, puzzle->moves[ply]).captured_on == first.to;
        orrery_position_make(position, puzzle->moves[ply]);
    }
    orrery_position_free(position);
    return one_square ||
           piece_value(first.captured) - (is_retaken ? piece_value(first.piece) : 0) >= LEAST_GAIN;
}

// Whether the opponent had a game before the first move.
static bool begins_with_a_mistake(const Solving *solving, const orrery_rules *rules) {
    orrery_position *before = puzzle_position(solving->puzzle, rules, 0);
    orrery_search_options options = {.nodes = solving->nodes / 4};
    int score = knight_percent(before, -run_search(solving->engine, before, options)->score);
    orrery_position_free(before);
    return score < (has_theme(solving->puzzle, THEME_MATERIAL) ? WINNING : SHORT_OF_MATE);
}

bool solve(Puzzle *puzzle, const orrery_rules *rules, orrery_engine *engine, uint64_t nodes) {
    puzzle->move_count = 1;
    puzzle->equal_count = 0;
    Solving solving = {
        .puzzle = puzzle, .engine = engine, .position = puzzle_position(puzzle, rules, 1), .nodes = nodes};
    solving.solver = orrery_position_turn(solving.position);
    int lead = material_lead(solving.position, solving.solver) + LEAST_GAIN;
    solving.winning_lead = lead > LEAST_LEAD ? lead : LEAST_LEAD;
    position_id(puzzle->id, solving.position);

    Progress progress = GOES_ON;
    while (progress == GOES_ON)
        progress = take_step(&solving);
    orrery_position_free(solving.position);
    if (progress == UNFAIR)
        return false;
    puzzle->themes = find_themes(puzzle, rules);
    return !(has_theme(puzzle, THEME_MATERIAL) && is_mere_capture(puzzle, rules)) &&
           begins_with_a_mistake(&solving, rules);
}

bool has_second_mate(const Puzzle *puzzle, const orrery_rules *rules, orrery_engine *engine) {
    bool found = false;
    for (int left = 2; left <= LONGEST_PROOF && 2 * left <= puzzle->move_count && !found; left++) {
        int ply = puzzle->move_count + 1 - 2 * left;
        orrery_position *position = puzzle_position(puzzle, rules, ply);
        orrery_move moves[MOST_LEGAL_MOVES];
        orrery_search_options rest = {.mate = left, .moves = moves};
        for (size_t i = 0, count = orrery_position_moves(moves, MOST_LEGAL_MOVES, position); i < count; i++)
            if (moves[i] != puzzle->moves[ply])
                moves[rest.move_count++] = moves[i];
        orrery_engine_clear(engine);
        found = run_search(engine, position, rest)->mate > 0;
        orrery_position_free(position);
    }
    return found;
}
