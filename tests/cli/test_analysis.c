// `orrery analyse` and `orrery diagram`.
#include "process.h"

#include <jansson.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

#define TWO_GAMES "1. e4 e4 *\n\n[Variant \"Space\"]\n1. e4/B d5/B 2. Nf3/A *\n"

static void lines_are_scored_for_white(void **state) {
    (void)state;
    const Outcome *outcome =
        run("", ARGUMENTS("analyse", "--variant", "chess", "--moves", "1. f3 e7e5 2.g4", "--depth", "4"));
    assert_int_equal(outcome->status, 0);
    assert_true(starts_with(outcome->out, "#-1\t0%\t4\t2... Qh4#\n"));
    assert_int_equal(count_of(outcome->out, "\n"), 3);
    assert_string_equal(outcome->err, "");
}

static void json_has_each_line_both_ways(void **state) {
    (void)state;
    const Outcome *outcome =
        run(TWO_GAMES, ARGUMENTS("analyse", "--pgn", "-", "--game", "2", "--ply", "2", "--lines", "2",
                                 "--depth", "3", "--threads", "2", "--json"));
    assert_int_equal(outcome->status, 0);
    json_t *analysis = json_loads(outcome->out, 0, NULL);
    int version = 0, score = 0, depth = 0;
    double chances = 0;
    const char *variant = "", *san = "", *uci = "";
    assert_int_equal(json_unpack(analysis, "{s:i, s:s, s:[{s:i, s:n, s:f, s:i, s:[s], s:[s]}, {}!]}",
                                 "version", &version, "variant", &variant, "lines", "score", &score, "mate",
                                 "chances", &chances, "depth", &depth, "san", &san, "uci", &uci),
                     0);
    assert_true(version == 1 && depth == 3 && score > 0 && chances > 0.5);
    assert_string_equal(variant, "space");
    assert_true(starts_with(san, "exd5/") && starts_with(uci, "Be4"));
    json_decref(analysis);
}

static void an_ended_game_has_no_lines(void **state) {
    (void)state;
    const Outcome *outcome = run("1. f3 e5 2. g4 Qh4# 0-1", ARGUMENTS("analyse", "--pgn", "-", "--json"));
    assert_int_equal(outcome->status, 0);
    assert_contains(outcome->out, "\"lines\":[]");
    assert_contains(outcome->err, "it is checkmate");
}

// The warning about the FEN comes once the program is ready for the signal.
static void an_interrupt_prints_what_was_found(void **state) {
    (void)state;
    const char *script = "exec \"$0\" analyse --time 1000000 --lines 1 --fen '4k3/8/8/8/8/8/P7/4K3 w K' 2>&1";
    Dialogue dialogue;
    dialogue_open_with(&dialogue, (const char *[]){"/bin/sh", "-c", script, ORRERY, NULL});
    hear_after(&dialogue, "orrery: warning");
    assert_int_equal(kill(dialogue.pid, SIGINT), 0);
    assert_contains(hear(&dialogue), "\t1. ");
    assert_int_equal(dialogue_interrupt(&dialogue, 0), 0);
}

static void mistakes_name_their_cause(void **state) {
    (void)state;
    static const struct {
        int status;
        const char *message, *arguments[7];
    } CASES[] = {
        {2, "--time takes seconds", {"analyse", "--time", "nan"}},
        {2, "--lines takes a whole number from 1 to 64", {"analyse", "--lines", "0"}},
        {1, "move 2, 'e4', cannot be played", {"analyse", "--moves", "e4 e4"}},
        {2, "need --pgn", {"diagram", "--ply", "3"}},
        {2, "--fen does not go with", {"diagram", "--pgn", "-", "--fen", "8/8"}},
        {1, "game 1, line 1: ", {"diagram", "--pgn", "-"}},
        {1, "there is no game 3", {"diagram", "--pgn", "-", "--game", "3"}},
        {1, "the game ends at ply 3", {"diagram", "--pgn", "-", "--game", "2", "--ply", "4"}},
        {2, "--nodes takes a whole number from 1000", {"review", "-", "--nodes", "5"}},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        const char *argv[9] = {ORRERY};
        memcpy(argv + 1, CASES[i].arguments, sizeof CASES[i].arguments);
        const Outcome *outcome = run(TWO_GAMES, argv);
        assert_int_equal(outcome->status, CASES[i].status);
        assert_contains(outcome->err, CASES[i].message);
        assert_string_equal(outcome->out, "");
    }
}

static void a_diagram_shows_the_chosen_ply_and_its_caption_as_text(void **state) {
    (void)state;
    const Outcome *outcome = run(TWO_GAMES, ARGUMENTS("diagram", "--pgn", "-", "--game", "2", "--ply", "2",
                                                      "--flip", "--caption", "<script>&"));
    assert_int_equal(outcome->status, 0);
    assert_true(starts_with(outcome->out, "<svg "));
    assert_contains(outcome->out, "White to move after 1... d5/B. &lt;script&gt;&amp;</title>");
    assert_null(strstr(outcome->out, "<script"));
    assert_string_equal(last_line(outcome->out), "</svg>\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_are_scored_for_white),
        cmocka_unit_test(json_has_each_line_both_ways),
        cmocka_unit_test(an_ended_game_has_no_lines),
        cmocka_unit_test(an_interrupt_prints_what_was_found),
        cmocka_unit_test(mistakes_name_their_cause),
        cmocka_unit_test(a_diagram_shows_the_chosen_ply_and_its_caption_as_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
