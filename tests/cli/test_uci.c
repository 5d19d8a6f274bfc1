// The UCI engine, driven as a script and as a GUI would.
#include "process.h"

#include <string.h>

#define SPACE "setoption name UCI_Variant value space\n"
#define MATE_IN_ONE "position fen 6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1\n"
#define CHECKMATED "position fen R5k1/5ppp/8/8/8/8/8/4K3 b - - 1 1\n"

static const char *answer_to(const char *input) {
    const Outcome *outcome = run(input, (const char *[]){ORRERY, NULL});
    assert_string_equal(outcome->err, "");
    assert_int_equal(outcome->status, 0);
    return outcome->out;
}

static void the_handshake_lists_the_options(void **state) {
    (void)state;
    const char *out = run("uci\n", ARGUMENTS("uci"))->out;
    assert_true(starts_with(out, "id name Orrery " VERSION "\n"));
    assert_contains(out, "option name UCI_Variant type combo default chess var ");
    assert_contains(out, "option name Hash type spin default 16 min 1 ");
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
    assert_contains(answer_to("go depth 6\n"), "info depth 6 score cp ");
    assert_leaves("go perft 6\n", 119060324);
}

static void an_unbounded_search_stops_at_the_end_of_input(void **state) {
    (void)state;
    assert_true(starts_with(last_line(answer_to("go infinite\n")), "bestmove "));
    assert_true(starts_with(last_line(answer_to("go\n")), "bestmove "));
}

static void every_limit_ends_a_search(void **state) {
    (void)state;
    const char *limits[] = {"depth 3",
                            "depth 0",
                            "mate 1",
                            "nodes 1",
                            "nodes 5000",
                            "movetime 0",
                            "movetime 20",
                            "wtime 200 btime 999999999 winc 5 binc 5 movestogo 3",
                            "wtime -40 btime 100"};
    Dialogue engine;
    dialogue_open(&engine, ORRERY);
    for (size_t i = 0; i < sizeof limits / sizeof *limits; i++) {
        say(&engine, "position startpos\ngo %s", limits[i]);
        say(&engine, "position startpos moves %s\nd", hear_after(&engine, "bestmove "));
        assert_contains(hear(&engine), " b KQkq - ");
    }
    say(&engine, "go wtime 999999999 btime 100");
    assert_int_equal(strlen(hear_after(&engine, "bestmove ")), 4);
    say(&engine, "setoption name Skill Level value 1\ngo");
    assert_int_equal(strlen(hear_after(&engine, "bestmove ")), 4);
    dialogue_close(&engine);
}

static void a_mate_is_found_and_scored(void **state) {
    (void)state;
    const char *out = answer_to("setoption name Hash value 1\n" MATE_IN_ONE "go depth 3\n");
    assert_contains(out, " score mate 1 ");
    assert_contains(out, " pv a1a8\n");
    assert_string_equal(last_line(out), "bestmove a1a8\n");
}

static void without_a_move_the_best_is_0000(void **state) {
    (void)state;
    assert_contains(answer_to(CHECKMATED "go depth 3\n"), "score mate 0\nbestmove 0000\n");
    assert_contains(answer_to("position fen 7k/5Q2/8/8/8/8/8/K7 b\ngo movetime 50\n"),
                    "score cp 0\nbestmove 0000\n");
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

static void assert_ready_before_any_best_move(Dialogue *engine) {
    say(engine, "isready");
    for (const char *line; strcmp(line = hear(engine), "readyok") != 0;)
        assert_true(starts_with(line, "info "));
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
        "setoption name UCI_Variant value cubic",
        "setoption name StarSquares value z9",
        "setoption name EnPassantLevel value never",
        "go depth",
        "go depth -1",
        "go nodes many",
        "go sideways",
        "go perft 0",
        "go perft 21",
        "go movetime 99999999999999999999",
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
        cmocka_unit_test(every_limit_ends_a_search),
        cmocka_unit_test(a_mate_is_found_and_scored),
        cmocka_unit_test(without_a_move_the_best_is_0000),
        cmocka_unit_test(searches_in_a_script_are_answered_in_turn),
        cmocka_unit_test(isready_and_stop_are_answered_during_a_search),
        cmocka_unit_test(an_infinite_search_holds_its_move_until_stop),
        cmocka_unit_test(nonsense_is_reported_and_changes_nothing),
        cmocka_unit_test(a_line_past_the_limit_is_dropped_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
