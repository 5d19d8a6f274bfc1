// --resume: the file says what is played, and loses nothing when it is saved to.
#include "player.h"

#include <stdio.h>

#define RESUME(...) FLAGS("--white", "human", "--black", "human", "--resume", __VA_ARGS__)
#define IN_PLACE RESUME("g.pgn", "--pgn", "g.pgn")

static void a_saved_game_goes_on_with_its_rules_and_players(void **state) {
    (void)state;
    play_script(FLAGS("--variant", "space", "--stars", "-", "--level", "1", "--pgn", "g.pgn"), "e4\n");
    Outcome game = play_script(FLAGS("--resume", "g.pgn", "--pgn", "g.pgn"), "d4\n");
    assert_int_equal(game.status, 0);
    assert_has(game.out, "Space Chess: Human (White) against Orrery level 1 (Black)");
    assert_has(contents_of("g.pgn"), "[StarSquares \"-\"]");
    assert_has(contents_of("g.pgn"), " 2. d4/B ");
    assert_int_equal(occurrences(contents_of("g.pgn"), "[Event "), 1);
}

static void a_set_up_is_kept_and_only_a_save_writes(void **state) {
    (void)state;
    static const char typed[] = "My ending\n[White \"Ada\"]\n[FEN \"7k/8/6K1/8/8/8/8/R7 b\"]\n1... Kg8";
    put_file("g.pgn", typed);
    assert_has(play_script(RESUME("g.pgn"), "Ra8\n").out, "White wins by checkmate");
    assert_string_equal(contents_of("g.pgn"), typed);
    play_script(RESUME("g.pgn"), "Ra7\nsave\n");
    assert_has(contents_of("g.pgn"), "[White \"Ada\"]");
    assert_has(contents_of("g.pgn"), "{My ending} 1... Kg8 2. Ra7 *");
    assert_int_equal(occurrences(contents_of("g.pgn"), "[FEN "), 1);
}

static void annotations_and_other_games_stay(void **state) {
    (void)state;
    static const char first[] = "[Event \"A\"]\r\n1. e5 {illegal, caf\xe9} *\r\n\r\n";
    static const char last[] = "[Event \"C\"]\n1.d4   d5 1-0";
    char text[256];
    snprintf(text, sizeof text, "%s[Event \"B\"]\n1. e4! {best} (1. d4) e5 *\n%s", first, last);
    put_file("g.pgn", text);
    assert_int_equal(play_script(RESUME("g.pgn", "--game", "2", "--pgn", "./g.pgn"), "Nf3\n").status, 0);
    assert_has(contents_of("g.pgn"), first);
    assert_has(contents_of("g.pgn"), "1. e4 $1 {best} (1. d4) 1... e5 2. Nf3 *\n\n[Event \"C\"]");
    assert_has(contents_of("g.pgn"), last);
    assert_int_equal(occurrences(contents_of("g.pgn"), "[Event "), 3);
}

static void annotated_moves_that_are_taken_back_become_a_variation(void **state) {
    (void)state;
    static const char *const cases[][3] = {
        {"1. e4 e5 *", "undo\nc5\n", "\n1. e4 c5 *"},
        {"1. e4 e5 {solid} *", "undo\nc5\nNf3\n", "\n1. e4 c5 (1... e5 {solid}) 2. Nf3 *"},
        {"1. e4 e5 {solid} *", "undo\ne5\n", "\n1. e4 e5 {solid} *"},
        {"1. e4 e5 (1... e6) *", "undo\n", "\n1. e4 (1. e4 e5 (1... e6)) *"},
        {"1. e4 {why not} *", "undo\n", "\n1. e4 {why not} *"},
        {"1. e4 {why not} *", "undo\nd4\n", "\n1. d4 (1. e4 {why not}) *"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        put_file("g.pgn", cases[i][0]);
        assert_int_equal(play_script(IN_PLACE, cases[i][1]).status, 0);
        assert_has(contents_of("g.pgn"), cases[i][2]);
        assert_int_equal(occurrences(contents_of("g.pgn"), "*\n"), 1);
    }
}

static void a_game_among_other_text_is_copied_and_not_replaced(void **state) {
    (void)state;
    static const char *const files[] = {"1. d4 1-0 1. e4 *", "1. e4 *\nThanks for playing\n"};
    for (size_t i = 0; i < sizeof files / sizeof *files; i++) {
        put_file("g.pgn", files[i]);
        assert_has(play_script(IN_PLACE, "e5\n").err, "a copy follows");
        assert_has(contents_of("g.pgn"), files[i]);
        assert_has(contents_of("g.pgn"), "1. e4 e5 *");
    }
}

static void expect_refusal(const char *text, const char *const *flags, int status, const char *cause) {
    put_file("g.pgn", text);
    Outcome game = play_script(flags, "");
    assert_int_equal(game.status, status);
    assert_has(game.err, cause);
    assert_string_equal(contents_of("g.pgn"), text);
}

static void what_cannot_be_resumed_is_refused_with_its_cause(void **state) {
    (void)state;
    expect_refusal("1. e4 *\n1. d4 1-0", IN_PLACE, 1, "game 2 ended 1-0");
    expect_refusal("1. f3 e5 2. g4 Qh4 *", IN_PLACE, 1, "Black wins by checkmate");
    expect_refusal("1. e4 *\n1. e5 *", IN_PLACE, 1, "game 2, line 2: move 1. e5");
    expect_refusal("", IN_PLACE, 1, "there is no game");
    expect_refusal("1. e4 *", RESUME("none.pgn"), 1, "cannot open");
    expect_refusal("1. e4 *", RESUME("g.pgn", "--game", "2"), 1, "no game 2");
    expect_refusal("1. e4 *", FLAGS("--game", "2"), 2, "--resume");
    expect_refusal("1. e4 *", RESUME("g.pgn", "--fen", "8/8"), 2, "--fen");
    expect_refusal("[Variant \"Space\"] *", RESUME("g.pgn", "--variant", "chess"), 2, "has space");
    expect_refusal("[Variant \"Spherical\"] *", RESUME("g.pgn", "--stars", "-"), 2, "no such setting");
}

static void only_the_chosen_games_repairs_are_told(void **state) {
    (void)state;
    put_file("g.pgn", "[Event \"A\"]\n1. nc3 *\n[Event \"B\"]\n1. e5 *\n[Event \"C\"]\n1. nf3 *\n");
    const char *told = play_script(RESUME("g.pgn"), "").err;
    assert_has(told, "game 3, line 6: \"nf3\" was read as Nf3");
    assert_lacks(told, "nc3");
    assert_lacks(told, "could not be read");
    assert_string_equal(play_script(RESUME("g.pgn", "--game", "1"), "").err,
                        "orrery: game 1, line 2: \"nc3\" was read as Nc3\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAY_TEST(a_saved_game_goes_on_with_its_rules_and_players),
        PLAY_TEST(a_set_up_is_kept_and_only_a_save_writes),
        PLAY_TEST(annotations_and_other_games_stay),
        PLAY_TEST(annotated_moves_that_are_taken_back_become_a_variation),
        PLAY_TEST(a_game_among_other_text_is_copied_and_not_replaced),
        PLAY_TEST(what_cannot_be_resumed_is_refused_with_its_cause),
        PLAY_TEST(only_the_chosen_games_repairs_are_told),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
