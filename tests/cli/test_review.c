// `orrery review`.
#include "process.h"

#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SCHOLARS_MATE "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0\n"
#define ANNOTATED                                                                                            \
    "[White \"Ann \\\"<b>\\\" \\\\ \u00e9\"]\n[Extra \"kept\"]\n"                                            \
    "{first} 1. e4 $1 {[%eval 9.99] [%clk 0:01:00]} e5 (1... c5 {side} 2. Nf3 (2. c3)) 2. Bc4 Nc6 "          \
    "3. Qh5 Nf6 $18 {oh dear} (3... Nh6) 4. Qxf7# {last} 1-0\n"

// The output on one line. The caller frees it.
static char *reviewed(const char *pgn, const char *nodes) {
    const Outcome *outcome = run(pgn, ARGUMENTS("review", "-", "--nodes", nodes));
    assert_int_equal(outcome->status, 0);
    char *text = strdup(outcome->out);
    assert_non_null(text);
    for (char *at = strstr(text, "\n\n") + 2; (at = strchr(at, '\n'));)
        *at = ' ';
    return text;
}

static void a_fault_gets_a_mark_a_comment_and_a_line(void **state) {
    (void)state;
    char *text = reviewed(SCHOLARS_MATE, "5000");
    assert_contains(text, "3... Nf6 $4 {[%eval #1] Blunder: this allows a forced mate. ");
    assert_contains(text, "] [%verdict blunder,allows-mate,");
    assert_contains(text, "]} (3... ");
    assert_contains(text, "4. Qxf7# 1-0");
    assert_int_equal(count_of(text, "[%eval "), 7);
    free(text);
}

static void all_that_was_written_is_kept_and_nothing_piles_up(void **state) {
    (void)state;
    char *text = reviewed(ANNOTATED, "5000");
    static const char *const KEPT[] = {"[Extra \"kept\"]",
                                       "{first} 1. e4 $1",
                                       "{[%eval 9.99] [%clk 0:01:00]}",
                                       "(1... c5 {side} 2. Nf3 (2. c3))",
                                       "Nf6 $18 $4",
                                       "{oh dear}",
                                       "(3... Nh6)",
                                       "Qxf7# {last} 1-0"};
    for (size_t i = 0; i < sizeof KEPT / sizeof *KEPT; i++)
        assert_contains(text, KEPT[i]);
    char *shallower = reviewed(text, "1000");
    char *again = reviewed(shallower, "5000");
    assert_string_not_equal(shallower, text);
    assert_string_equal(again, text);
    free(text);
    free(shallower);
    free(again);
}

static void changes_to_an_earlier_review_are_kept(void **state) {
    (void)state;
    char *text = reviewed(
        "[OrreryReview \"\"]\n"
        "1. e4 $4 {[%eval -5.00] Blunder. a3 was best. Really? [%review 4,a2a3,2]} (1. a3 a6 {mine}) "
        "e5 $2 {[%eval 5.00] Mistake. h6 was best. [%review 0,h7h6,1]} (1... h6) *",
        "5000");
    assert_contains(text, "]} {Really?} (1. a3 a6 {mine}) 1... e5 $2 {");
    assert_int_equal(count_of(text, "$4") + count_of(text, "5.00") + count_of(text, "h6"), 0);
    free(text);
}

static void notes_that_read_like_a_verdict_are_kept(void **state) {
    (void)state;
    char *text =
        reviewed("[OrreryReview \"\"]\n"
                 "1. e4 {[%eval 0.10] Blunder. a3 was best. [%review 0,a2a3,0] Mistake. a3 was best.} "
                 "e5 {Inaccuracy. h6 was best. Blunder. h6 was best. Mistake. c5 was best. "
                 "[%review 0,h7h6,0] [%verdict blunder,,h6]} "
                 "2. Nf3 {[%eval 0.10] Mistake. c4 was best. [%review 0,d2d4,0]} "
                 "Nc6 {[%eval 0.10] Mistake. d6 was best.} *",
                 "5000");
    assert_contains(text, "{Mistake. a3 was best.}");
    assert_contains(text, "{Inaccuracy. h6 was best. Mistake. c5 was best.}");
    assert_contains(text, "{Mistake. c4 was best.}");
    assert_contains(text, "{Mistake. d6 was best.}");
    assert_int_equal(count_of(text, "Blunder") + count_of(text, "blunder"), 0);
    free(text);
}

static void any_scraps_of_an_earlier_review_leave_the_notes_whole(void **state) {
    (void)state;
    static const char *const SCRAPS[] = {
        "Mistake. c4 was best.", "Blunder. a3 was best.",  "[%review 4,a2a3,2]", "[%review 9,e2e5]",
        "[%review ,]",           "[%verdict blunder,,a3]", "[%eval 1]"};
    enum { KINDS = sizeof SCRAPS / sizeof *SCRAPS, GAMES = KINDS * KINDS };
    for (size_t first = 0; first < KINDS; first++) {
        char games[GAMES * 128];
        for (size_t i = 0, length = 0; i < GAMES; i++)
            length += (size_t)snprintf(games + length, sizeof games - length,
                                       "[OrreryReview \"\"]\n1. e4 {%s %s %s} *\n\n", SCRAPS[first],
                                       SCRAPS[i / KINDS], SCRAPS[i % KINDS]);
        char *text = reviewed(games, "1000");
        assert_int_equal(count_of(text, SCRAPS[0]), count_of(games, SCRAPS[0]));
        free(text);
    }
}

static void pgn_extract_accepts_a_review(void **state) {
    (void)state;
    char *pgn = strdup(run(ANNOTATED, ARGUMENTS("review", "-", "--nodes", "5000"))->out);
    const Outcome *outcome = run(pgn, (const char *[]){PGN_EXTRACT, "-s", "--quiet", NULL});
    assert_string_equal(outcome->err, "");
    assert_contains(outcome->out, "Qxf7#");
    assert_contains(outcome->out, "Blunder");
    free(pgn);
}

static void games_after_a_failed_one_are_reviewed(void **state) {
    (void)state;
    const char *games =
        "1. e4 e4 *\n\n[Variant \"Space\"]\n[StarSquares \"d4\"]\n1. d4/A e5/B *\n\n"
        "[Variant \"Spherical\"]\n[Black \"Bob\"]\n[FEN \"4k3/3p4/8/7q/8/8/P2PPP2/4K3 b\"]\n1... Qh3 *\n";
    const Outcome *outcome = run(games, ARGUMENTS("review", "-", "--nodes", "2000"));
    assert_int_equal(outcome->status, 1);
    assert_contains(outcome->err, "game 1, line 1: ");
    assert_contains(outcome->err, "Game 3, White: 0 inaccuracies, 0 mistakes, 0 blunders;");
    assert_contains(outcome->err, "Game 3, Black (Bob): 0 inaccuracies, 0 mistakes, 1 blunder;");
    assert_contains(outcome->out, "[StarSquares \"d4\"]");
    assert_contains(outcome->out, "1... Qh3 $4");
    outcome = run(games, ARGUMENTS("review", "-", "--nodes", "2000", "--json"));
    assert_true(starts_with(outcome->out, "{\"version\":1,\"game\":1,\"error\":\"line 1: "));
    assert_int_equal(count_of(outcome->out, "\n"), 3);
}

static void names_stay_text_in_json(void **state) {
    (void)state;
    json_t *game =
        json_loads(run(ANNOTATED, ARGUMENTS("review", "-", "--nodes", "5000", "--json"))->out, 0, NULL);
    const char *name = "", *verdict = "";
    int blunders = 0, mate = 1;
    json_t *positions = NULL;
    assert_int_equal(json_unpack(game, "{s:{s:s}, s:{s:i}, s:o}", "tags", "White", &name, "black", "blunders",
                                 &blunders, "positions", &positions),
                     0);
    assert_string_equal(name, "Ann \"<b>\" \\ \u00e9");
    assert_int_equal(blunders, 1);
    assert_int_equal(json_array_size(positions), 8);
    assert_int_equal(json_unpack(json_array_get(positions, 5), "{s:{s:s}}", "played", "verdict", &verdict),
                     0);
    assert_string_equal(verdict, "blunder");
    assert_int_equal(json_unpack(json_array_get(positions, 7), "{s:n, s:{s:n, s:i}}", "played", "best",
                                 "score", "mate", &mate),
                     0);
    assert_int_equal(mate, 0);
    json_decref(game);
}

static void a_full_game_is_written_without_its_review(void **state) {
    (void)state;
    const size_t marks = 199999;
    char *pgn = calloc(3 * marks + 16, 1);
    assert_non_null(pgn);
    char *end = stpcpy(pgn, "1. e4 ");
    for (size_t i = 0; i < marks; i++)
        end = stpcpy(end, "$9 ");
    *end = '*';
    FILE *out = tmpfile();
    const Outcome *outcome = run_into(out, pgn, ARGUMENTS("review", "-", "--nodes", "1000"));
    assert_int_equal(outcome->status, 1);
    assert_contains(outcome->err, "game 1 is written without its review");
    assert_int_equal(fseek(out, 0, SEEK_END), 0);
    assert_true((size_t)ftell(out) > 3 * marks);
    fclose(out);
    free(pgn);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fault_gets_a_mark_a_comment_and_a_line),
        cmocka_unit_test(all_that_was_written_is_kept_and_nothing_piles_up),
        cmocka_unit_test(changes_to_an_earlier_review_are_kept),
        cmocka_unit_test(notes_that_read_like_a_verdict_are_kept),
        cmocka_unit_test(any_scraps_of_an_earlier_review_leave_the_notes_whole),
        cmocka_unit_test(pgn_extract_accepts_a_review),
        cmocka_unit_test(games_after_a_failed_one_are_reviewed),
        cmocka_unit_test(names_stay_text_in_json),
        cmocka_unit_test(a_full_game_is_written_without_its_review),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
