// The UCI engine, driven as a script and as a GUI would.
#include "uci_support.h"

#include <string.h>

static void the_handshake_lists_the_options(void **state) {
    (void)state;
    const char *out = run("uci\n", ARGUMENTS("uci"))->out;
    assert_true(starts_with(out, "id name Orrery " VERSION "\n"));
    assert_contains(out, "option name UCI_Variant type combo default chess var ");
    assert_contains(out, "option name Hash type spin default 16 min 1 ");
    assert_contains(out, "option name Threads type spin default 1 min 1 max 256\n");
    assert_contains(out, "option name MultiPV type spin default 1 min 1 max 64\n");
    assert_contains(out, "option name Move Overhead type spin default 10 min 0 max 5000\n");
    assert_contains(out, "option name Ponder type check default false\n");
    assert_contains(out, "option name Skill Level type spin default 10 min 1 max 10\n");
    assert_contains(out, "option name StarSquares type string default c3,f3,");
    assert_contains(out, "option name KingSquares type string default f1,f8\n");
    assert_contains(out, "option name EnPassantLevel type combo default arrival var arrival var departure\n");
    assert_string_equal(last_line(out), "uciok\n");
}

static void spacing_and_line_ends_do_not_matter(void **state) {
    (void)state;
    assert_string_equal(answer_to("\n \t\r\n  position \t startpos  moves e2e4 \r\nd\r\nisready"),
                        "Fen: rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1\nreadyok\n");
}

static void assert_leaves(const char *input, int leaves) {
    char expected[64];
    snprintf(expected, sizeof expected, "Nodes searched: %d\n", leaves);
    assert_string_equal(last_line(answer_to(input)), expected);
}

static void the_variant_and_its_settings_choose_the_rules(void **state) {
    (void)state;
    assert_leaves("go perft 2\n", 400);
    assert_leaves("setoption name uci_variant value spherical\ngo perft 2\n", 392);
    assert_leaves(SPACE "go perft 1\n", 26);
    assert_leaves(SPACE "setoption name StarSquares value -\ngo perft 1\n", 20);
    assert_leaves(
        "setoption name StarSquares value e4\nsetoption name KingSquares value -\n" SPACE "go perft 1\n", 21);
    assert_contains(
        answer_to(SPACE "setoption name KingSquares value d1\n"
                        "position fen 4k3/8/8/8/8/8/8/8|8/8/8/8/8/8/8/8|8/8/8/8/8/8/8/4K3 w\ngo perft 1\n"),
        "Ce1Bd1: 1\n");
    assert_contains(
        answer_to(SPACE "setoption name EnPassantLevel value departure\n"
                        "position fen 4k3/p7/8/1P6/8/8/8/8|8/8/8/8/8/8/8/8|8/8/8/8/8/8/8/4K3 b moves Aa7Ba5\n"
                        "go perft 1\n"),
        "Ab5Aa6: 1\n");
}

static void a_bounded_search_finishes_at_the_end_of_input(void **state) {
    (void)state;
    assert_contains(answer_to("go depth 6\n"), "info depth 6 seldepth ");
    assert_leaves("go perft 6\n", 119060324);
}

static void an_unbounded_search_stops_at_the_end_of_input(void **state) {
    (void)state;
    assert_true(starts_with(last_line(answer_to("go infinite\n")), "bestmove "));
    assert_true(starts_with(last_line(answer_to("go\n")), "bestmove "));
    assert_true(starts_with(last_line(answer_to("go ponder depth 1\n")), "bestmove "));
}

static void searches_in_a_script_are_answered_in_turn(void **state) {
    (void)state;
    const char *out =
        answer_to("go depth 5\n" SPACE "go depth 4\nsetoption name Hash value 2\nucinewgame\n"
                  "go infinite\nsetoption name UCI_Variant value chess\n" MATE_IN_ONE "go depth 2\n");
    assert_int_equal(count_of(out, "bestmove "), 4);
    assert_int_equal(count_of(out, "bestmove C"), 2);
    assert_string_equal(last_line(out), "bestmove a1a8\n");
}

static void isready_and_stop_are_answered_during_a_search(void **state) {
    (void)state;
    Dialogue engine;
    dialogue_open(&engine, ORRERY);
    say(&engine, "go depth 100");
    hear_after(&engine, "info depth 2 ");
    assert_ready_before_any_best_move(&engine);
    say(&engine, "stop");
    assert_string_not_equal(hear_after(&engine, "bestmove "), "0000");

    say(&engine, "go perft 20");
    assert_ready_before_any_best_move(&engine);
    say(&engine, "stop");
    assert_string_equal(hear(&engine), "info string perft stopped");

    say(&engine, "go depth 100");
    dialogue_close(&engine);
}

static void an_infinite_search_holds_its_move_until_stop(void **state) {
    (void)state;
    Dialogue engine;
    dialogue_open(&engine, ORRERY);
    say(&engine, CHECKMATED "go infinite");
    hear_after(&engine, "info depth 0 ");
    assert_ready_before_any_best_move(&engine);
    say(&engine, "stop\nstop\nisready");
    assert_string_equal(hear(&engine), "bestmove 0000");
    assert_string_equal(hear(&engine), "readyok");
    dialogue_close(&engine);
}

static void nonsense_is_reported_and_changes_nothing(void **state) {
    (void)state;
    const char *lines[] = {
        "dance",
        "\xff\x01%s",
        "position",
        "position fen",
        "position startpos e2e4",
        "position fen 8/8",
        "position startpos moves Cd2Bd4 Ad7Bd4",
        "position startpos moves ?",
        "setoption",
        "setoption name Hash",
        "setoption name Colour value red",
        "setoption name Hash value 0",
        "setoption name Skill Level value 11",
        "setoption name Threads value 0",
        "setoption name Threads value 257",
        "setoption name MultiPV value 65",
        "setoption name Move Overhead value -1",
        "setoption name Ponder value perhaps",
        "ponderhit",
        "setoption name UCI_Variant value cubic",
        "setoption name StarSquares value z9",
        "setoption name EnPassantLevel value never",
    };
    Dialogue engine;
    dialogue_open(&engine, ORRERY);
    say(&engine, SPACE "position startpos moves Ce2Be4\nd");
    char before[sizeof engine.line];
    snprintf(before, sizeof before, "%s", hear(&engine));
    assert_contains(before, "/4P3/");

    for (size_t i = 0; i < sizeof lines / sizeof *lines; i++) {
        say(&engine, "%s\nd", lines[i]);
        if (!starts_with(hear(&engine), "info string "))
            fail_msg("'%s' was answered with '%s'", lines[i], engine.line);
        assert_string_equal(hear(&engine), before);
    }
    dialogue_close(&engine);
}

static void a_line_past_the_limit_is_dropped_whole(void **state) {
    (void)state;
    enum { LIMIT = 1 << 20 };
    Dialogue engine;
    dialogue_open(&engine, ORRERY);
    say(&engine, "%*s", LIMIT, "isready");
    assert_string_equal(hear(&engine), "readyok");
    say(&engine, "%*s\nisready", LIMIT + 1, "d");
    assert_string_equal(hear(&engine), "info string ignored a line of more than 1048576 bytes");
    assert_string_equal(hear(&engine), "readyok");
    say(&engine, "quit%c", '\0');
    assert_string_equal(hear(&engine), "info string ignored a line with a NUL byte");
    dialogue_close(&engine);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_handshake_lists_the_options),
        cmocka_unit_test(spacing_and_line_ends_do_not_matter),
        cmocka_unit_test(the_variant_and_its_settings_choose_the_rules),
        cmocka_unit_test(a_bounded_search_finishes_at_the_end_of_input),
        cmocka_unit_test(an_unbounded_search_stops_at_the_end_of_input),
        cmocka_unit_test(searches_in_a_script_are_answered_in_turn),
        cmocka_unit_test(isready_and_stop_are_answered_during_a_search),
        cmocka_unit_test(an_infinite_search_holds_its_move_until_stop),
        cmocka_unit_test(nonsense_is_reported_and_changes_nothing),
        cmocka_unit_test(a_line_past_the_limit_is_dropped_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
