// A mistake gets the contract's exit status and a message that names its cause.
#include "process.h"

enum { BAD_INPUT = 1, BAD_USAGE = 2 };

static const char *assert_refused(int status, const char *cause, const char *const *argv) {
    const Outcome *outcome = run("", argv);
    assert_contains(outcome->err, cause);
    assert_true(starts_with(outcome->err, "orrery: "));
    assert_int_equal(outcome->status, status);
    assert_string_equal(outcome->out, "");
    return outcome->err;
}

static void unknown_words_are_bad_usage(void **state) {
    (void)state;
    assert_refused(BAD_USAGE, "command 'dance'", ARGUMENTS("dance"));
    assert_refused(BAD_USAGE, "flag '--dance'", ARGUMENTS("--dance"));
    assert_refused(BAD_USAGE, "--dance", ARGUMENTS("moves", "--dance"));
    assert_refused(BAD_USAGE, "--fen", ARGUMENTS("bench", "--fen", "8/8"));
    assert_refused(BAD_USAGE, "cubic", ARGUMENTS("moves", "--variant", "cubic"));
}

static void missing_and_spare_values_are_bad_usage(void **state) {
    (void)state;
    assert_refused(BAD_USAGE, "--fen", ARGUMENTS("moves", "--fen"));
    assert_refused(BAD_USAGE, "--depth", ARGUMENTS("perft"));
    assert_refused(BAD_USAGE, "quotes", ARGUMENTS("moves", "--fen", "7k/8/8/8/8/8/8/K7", "w"));
}

static void a_bare_game_or_file_is_shown_its_flag(void **state) {
    (void)state;
    assert_refused(BAD_USAGE, "`orrery play --resume a.pgn`", ARGUMENTS("play", "a.pgn"));
    assert_refused(BAD_USAGE, "`orrery diagram --pgn A.PGN`", ARGUMENTS("diagram", "A.PGN"));
    assert_refused(BAD_USAGE, "`orrery play --variant space`", ARGUMENTS("play", "space"));
    assert_int_equal(count_of(assert_refused(BAD_USAGE, "'space'", ARGUMENTS("bench", "space")), "--variant"),
                     0);
}

static void a_bad_depth_is_told_the_range(void **state) {
    (void)state;
    const char *depths[] = {"", "-1", "21", "3x", " 3", "1.5", "18446744073709551617"};
    for (size_t i = 0; i < sizeof depths / sizeof *depths; i++)
        assert_refused(BAD_USAGE, "--depth takes a whole number from 0 to 20",
                       ARGUMENTS("perft", "--depth", depths[i]));
}

static void a_malformed_fen_is_bad_input(void **state) {
    (void)state;
    assert_refused(BAD_INPUT, "", ARGUMENTS("moves", "--fen", ""));
    assert_refused(BAD_INPUT, "rank", ARGUMENTS("moves", "--fen", "7k/8/8/K7 w - - 0 1"));
    assert_refused(BAD_INPUT, "X",
                   ARGUMENTS("perft", "--depth", "1", "--fen", "7k/8/8/8/8/8/8/KX6 w - - 0 1"));
    assert_refused(BAD_INPUT, "board",
                   ARGUMENTS("moves", "--variant", "space", "--fen", "7k/8/8/8/8/8/8/K7 w"));
}

static void an_invalid_set_up_gets_every_reason(void **state) {
    (void)state;
    const char *err =
        assert_refused(BAD_INPUT, "king", ARGUMENTS("moves", "--fen", "P7/8/8/8/8/8/8/K7 w - - 0 1"));
    assert_contains(err, "a8");
    assert_int_equal(count_of(err, "orrery: "), 2);
}

static void a_dropped_flag_is_only_a_warning(void **state) {
    (void)state;
    const Outcome *outcome =
        run("", ARGUMENTS("perft", "--depth", "1", "--fen", "4k3/8/8/8/8/8/8/4K3 w K - 0 1"));
    assert_int_equal(outcome->status, 0);
    assert_string_equal(outcome->out, "6\n");
    assert_true(starts_with(outcome->err, "orrery: warning: "));
}

static void a_bad_setting_is_bad_input(void **state) {
    (void)state;
    assert_refused(BAD_INPUT, "z9", ARGUMENTS("moves", "--variant", "space", "--stars", "c3,z9"));
    assert_refused(BAD_INPUT, "f0", ARGUMENTS("moves", "--variant", "space", "--king-squares", "f0"));
    assert_refused(BAD_INPUT, "arrival", ARGUMENTS("moves", "--variant", "space", "--en-passant", "never"));
    assert_refused(BAD_INPUT, "Space", ARGUMENTS("moves", "--variant", "chess", "--stars", "c3"));
}

static void lost_output_is_reported(void **state) {
    (void)state;
    FILE *full = fopen("/dev/full", "w");
    if (!full)
        skip();
    const char *const *commands[] = {ARGUMENTS("--version"), ARGUMENTS("moves"), ARGUMENTS("uci"),
                                     ARGUMENTS("perft", "--depth", "2", "--divide")};
    for (size_t i = 0; i < sizeof commands / sizeof *commands; i++) {
        const Outcome *outcome = run_into(full, "isready\n", commands[i]);
        assert_int_equal(outcome->status, BAD_INPUT);
        assert_contains(outcome->err, "cannot write to standard output");
    }
    fclose(full);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(unknown_words_are_bad_usage),
        cmocka_unit_test(missing_and_spare_values_are_bad_usage),
        cmocka_unit_test(a_bare_game_or_file_is_shown_its_flag),
        cmocka_unit_test(a_bad_depth_is_told_the_range),
        cmocka_unit_test(a_malformed_fen_is_bad_input),
        cmocka_unit_test(an_invalid_set_up_gets_every_reason),
        cmocka_unit_test(a_dropped_flag_is_only_a_warning),
        cmocka_unit_test(a_bad_setting_is_bad_input),
        cmocka_unit_test(lost_output_is_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
