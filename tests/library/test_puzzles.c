// Replays every shipped puzzle, and checks the miner's rules on worked examples.
#include "puzzles/confirm.h"
#include "puzzles/solve.h"
#include "puzzles/themes.h"
#include "support.h"

enum { FEWEST_PUZZLES = 1500, MOST_PUZZLES = 5000, FEWEST_OF_A_THEME = 30 };

static void check_material_ending(const Puzzle *puzzle, const orrery_rules *rules) {
    orrery_position *start = puzzle_position(puzzle, rules, 1);
    orrery_position *end = puzzle_position(puzzle, rules, puzzle->move_count - 1);
    orrery_colour solver = orrery_position_turn(start);
    orrery_move last = puzzle->moves[puzzle->move_count - 1];
    orrery_position_make(end, last);
    int lead = material_lead(end, solver);
    require(puzzle->move_count > 2, "%s only takes a loose piece", puzzle->id);
    require(lead >= LEAST_LEAD && lead >= material_lead(start, solver) + LEAST_GAIN, "%s wins too little",
            puzzle->id);
    require(orrery_position_standing(end) == ORRERY_ONGOING, "%s ends the game", puzzle->id);
    orrery_position_free(start);
    orrery_position_free(end);
}

static bool can_mate_at_once(orrery_position *position) {
    move_list list = listed_moves(position);
    for (size_t i = 0; i < list.count; i++)
        if (gives_mate(position, list.moves[i]))
            return true;
    return false;
}

static bool mates_in_two(orrery_position *position, orrery_move move) {
    orrery_position_make(position, move);
    move_list replies = listed_moves(position);
    bool mates = replies.count > 0;
    for (size_t i = 0; i < replies.count && mates; i++) {
        orrery_position_make(position, replies.moves[i]);
        mates = can_mate_at_once(position);
        orrery_position_unmake(position);
    }
    orrery_position_unmake(position);
    return mates;
}

// Without the engine: two moves from the end the solution's move, and no other, mates against every defence.
static void check_mate_ending(const Puzzle *puzzle, const orrery_rules *rules) {
    orrery_position *position = puzzle_position(puzzle, rules, puzzle->move_count);
    require(is_checkmate(position), "%s does not end in mate", puzzle->id);
    orrery_position_unmake(position);
    for (int ply = puzzle->move_count - 3; ply > 0; ply -= 2) {
        orrery_position_unmake(position);
        orrery_position_unmake(position);
        require(!can_mate_at_once(position), "%s has a quicker mate", puzzle->id);
        move_list list = listed_moves(position);
        for (size_t i = 0; i < list.count && ply == puzzle->move_count - 3; i++)
            require(mates_in_two(position, list.moves[i]) == (list.moves[i] == puzzle->moves[ply]),
                    "%s is wrong about %s", puzzle->id, uci_text(position, list.moves[i]).text);
    }
    orrery_position_free(position);
}

static void check_puzzle(const Puzzle *puzzle, const orrery_rules *rules) {
    orrery_position *position = puzzle_position(puzzle, rules, 1);
    char id[ID_LENGTH + 1];
    position_id(id, position);
    orrery_position_free(position);
    assert_string_equal(puzzle->id, id);
    assert_in_range(puzzle->level, 1, ORRERY_MAX_LEVEL);
    require(puzzle->themes == find_themes(puzzle, rules), "%s has the wrong themes", puzzle->id);
    (has_theme(puzzle, THEME_MATERIAL) ? check_material_ending : check_mate_ending)(puzzle, rules);
}

static void check_collection(const char *game, Theme first_own, Theme last_own) {
    char line[PUZZLE_LINE_SIZE];
    snprintf(line, sizeof line, "%s/%s.txt", PUZZLE_FOLDER, game);
    FILE *file = fopen(line, "r");
    require(file && fgets(line, sizeof line, file), "cannot read the puzzles of %s", game);
    assert_string_equal(line, "orrery-puzzles 1\n");
    orrery_rules *rules = new_rules(game);
    int count = 0;
    int by_theme[THEMES] = {0};
    for (Puzzle puzzle, before = {0}; fgets(line, sizeof line, file); before = puzzle, count++) {
        require(read_puzzle(&puzzle, rules, line), "not a legal puzzle: %s", line);
        // Images of one position share an id, so this order leaves no room for a duplicate.
        require(strcmp(before.id, puzzle.id) < 0, "%s is a duplicate, or out of order", puzzle.id);
        check_puzzle(&puzzle, rules);
        for (Theme theme = 0; theme < THEMES; theme++)
            by_theme[theme] += has_theme(&puzzle, theme);
    }
    fclose(file);
    orrery_rules_free(rules);
    assert_in_range(count, FEWEST_PUZZLES, MOST_PUZZLES);
    assert_in_range(by_theme[THEME_MATE_1], FEWEST_OF_A_THEME, count / 5);
    // The page offers the long mates as one theme.
    by_theme[THEME_MATE_5] += by_theme[THEME_MATE_4];
    for (Theme theme = 0; theme < THEMES; theme++) {
        bool own = theme >= THEME_MATE_1 || (theme >= first_own && theme <= last_own);
        require(own ? by_theme[theme] >= FEWEST_OF_A_THEME : by_theme[theme] == 0,
                "%s has %d of the theme %s", game, by_theme[theme], theme_name(theme));
    }
}

static void the_spheres_puzzles_are_sound(void **state) {
    (void)state;
    check_collection("spherical", THEME_POLE, THEME_TWO_ROUTES);
}

static void spaces_puzzles_are_sound(void **state) {
    (void)state;
    check_collection("space", THEME_STAR, THEME_ARRIVAL);
}

static Puzzle example(const orrery_rules *rules, const char *themes, const char *fen, const char *moves) {
    char line[PUZZLE_LINE_SIZE];
    snprintf(line, sizeof line, "000000\t1\t%s\t%s\t%s\n", themes, fen, moves);
    Puzzle puzzle;
    require(read_puzzle(&puzzle, rules, line), "not legal: %s", line);
    return puzzle;
}

#define ROOK_AND_KNIGHT "3k4/8/8/8/8/8/8/8|8/8/8/8/3n4/8/8/3R4|8/8/8/8/8/8/7p/K7 b - -"
#define LOOSE_QUEEN EMPTY_BOARD "|8/8/8/8/K1Q5/8/8/8|8/8/8/3k4/4n3/8/8/8 w - -"

static void themes_follow_from_the_moves(void **state) {
    (void)state;
    static const char *const CASES[][4] = {
        {"spherical", "pole material", "8/7n/3R4/8/8/1k6/8/4K3 b - -", "b3b4 d6h7"},
        {"spherical", "seam material", "8/8/4k3/n7/7P/8/8/4K3 b - -", "e6e7 h4a5"},
        {"spherical", "two-routes material quiet", "8/8/8/8/8/1k6/3R4/4K3 b - -", "b3b4 d2d3 b4b5 d3d5"},
        {"spherical", "material fork", "8/4k3/3r4/8/8/2N5/8/4K3 b - -", "e7f6 c3e4 f6f7 e4d6"},
        {"space", "star arrival material", ROOK_AND_KNIGHT, "Ad8Ad7 Bd1Ad4"},
        {"space", "material", ROOK_AND_KNIGHT, "Ad8Ad7 Bd1Ad4|Bd1Bd4"},
        {"space", "material quiet", "4k3/8/8/8/8/8/8/8|" EMPTY_BOARD "|8/8/8/8/8/8/8/4K1N1 b G -",
         "Ae8Ae7 Cg1Bf3"},
        {"space", "star arrival material fork", LOOSE_QUEEN, "Bc4Bd5 Ce4Bc3 Ba4Bb3 Bc3Bd5"},
    };
    for (size_t i = 0; i < COUNT(CASES); i++) {
        orrery_rules *rules = new_rules(CASES[i][0]);
        Puzzle puzzle = example(rules, CASES[i][1], CASES[i][2], CASES[i][3]);
        require(find_themes(&puzzle, rules) == puzzle.themes, "%s is not just: %s", CASES[i][3], CASES[i][1]);
        orrery_rules_free(rules);
    }
}

static bool share_an_id(const char *game, const char *one, const char *other) {
    char ids[2][ID_LENGTH + 1];
    for (int i = 0; i < 2; i++) {
        orrery_position *position = new_position(game, i ? other : one);
        position_id(ids[i], position);
        orrery_position_free(position);
    }
    return strcmp(ids[0], ids[1]) == 0;
}

static void images_of_a_position_share_its_id(void **state) {
    (void)state;
    const char *globe = "8/8/k7/8/8/1P6/8/3K4 w";
    assert_true(share_an_id("spherical", globe, "8/8/5k2/8/8/6P1/8/K7 w"));
    assert_true(share_an_id("spherical", globe, "8/8/7k/8/8/6P1/8/4K3 w"));
    assert_true(share_an_id("spherical", globe, "3k4/8/1p6/8/8/K7/8/8 b"));
    assert_false(share_an_id("spherical", globe, "8/8/k7/8/8/1P6/8/3K4 b"));
    const char *tower = "k7/8/8/8/8/8/8/8|8/8/8/8/8/1P6/8/8|8/8/8/8/8/8/8/3K4 w";
    assert_true(share_an_id("space", tower, "3k4/8/8/8/8/8/8/8|8/8/1p6/8/8/8/8/8|8/8/8/8/8/8/8/K7 b"));
    assert_true(share_an_id("space", tower, "7k/8/8/8/8/8/8/8|8/8/8/8/8/6P1/8/8|8/8/8/8/8/8/8/4K3 w"));
    assert_false(share_an_id("space", tower, "1k6/8/8/8/8/8/8/8|8/8/8/8/8/2P5/8/8|8/8/8/8/8/8/8/4K3 w"));
}

// The first move of the miner's solution after a mistake, or nothing if that makes no puzzle.
static short_text solution(const char *fen, const char *mistake) {
    orrery_position *position = new_position("chess", fen);
    orrery_engine *engine = small_engine();
    Puzzle puzzle = {.moves = {read_move(position, mistake)}};
    snprintf(puzzle.fen, sizeof puzzle.fen, "%s", fen);
    short_text first = {""};
    if (solve(&puzzle, orrery_position_rules(position), engine, 5000))
        first = uci_text(position, puzzle.moves[1]);
    orrery_engine_free(engine);
    orrery_position_free(position);
    return first;
}

static void only_one_clear_win_makes_a_puzzle(void **state) {
    (void)state;
    const char *fen = "3q2k1/pp3ppp/8/3N4/8/7P/PP3PP1/5RK1 b - -";
    assert_string_equal(solution(fen, "Qc8").text, "d5e7");
    assert_string_equal(solution(fen, "Qc7").text, ""); // the queen is merely loose
    assert_string_equal(solution(fen, "Qd7").text, ""); // nothing wins
    // Either knight can fork.
    assert_string_equal(solution("3q2k1/pp3ppp/8/3N1N2/8/7P/PP3PP1/6K1 b - -", "Qc8").text, "");
}

static void a_deep_search_refuses_an_answer_that_another_move_beats(void **state) {
    (void)state;
    orrery_rules *rules = new_rules("chess");
    orrery_engine *engine = small_engine();
    Puzzle sound =
        example(rules, "material", "3q2k1/pp3ppp/8/3N4/8/7P/PP3PP1/5RK1 b - -", "d8c8 d5e7 g8f8 e7c8");
    assert_true(confirm_material(&sound, rules, engine, 20000));
    assert_int_equal(sound.equal_count, 0);

    // Both knights can take at the last step, but only one may be asked for at the first.
    const char *knights = "3q2k1/pp3ppp/8/3N1N2/8/7P/PP3PP1/6K1 b - -";
    Puzzle forked = example(rules, "material", knights, "d8c8 d5e7 g8f8 e7c8");
    assert_false(confirm_material(&forked, rules, engine, 20000));
    assert_int_equal(forked.move_count, 2);
    Puzzle taken = example(rules, "material", knights, "d8e7 d5e7");
    assert_true(confirm_material(&taken, rules, engine, 20000));
    assert_true(taken.equal_count > 0);
    assert_int_equal(taken.equals[0], example(rules, "material", knights, "d8e7 f5e7").moves[1]);
    orrery_engine_free(engine);
    orrery_rules_free(rules);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_spheres_puzzles_are_sound),
        cmocka_unit_test(spaces_puzzles_are_sound),
        cmocka_unit_test(themes_follow_from_the_moves),
        cmocka_unit_test(images_of_a_position_share_its_id),
        cmocka_unit_test(only_one_clear_win_makes_a_puzzle),
        cmocka_unit_test(a_deep_search_refuses_an_answer_that_another_move_beats),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
