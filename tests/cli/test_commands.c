// What scripts rely on: each command's output.
#include "process.h"

#include <stdlib.h>
#include <string.h>

static const char *output_of(const char *const *argv) {
    const Outcome *outcome = run("", argv);
    assert_string_equal(outcome->err, "");
    assert_int_equal(outcome->status, 0);
    return outcome->out;
}

static void version_names_the_release(void **state) {
    (void)state;
    assert_string_equal(output_of(ARGUMENTS("--version")), "orrery " VERSION "\n");
}

static void every_command_is_listed_and_has_help(void **state) {
    (void)state;
    const char *names[] = {"play", "moves", "perft", "bench", "uci"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        char text[64];
        snprintf(text, sizeof text, "\n  %s ", names[i]);
        assert_contains(output_of(ARGUMENTS("--help")), text);

        const char *help = output_of(ARGUMENTS(names[i], "--help"));
        snprintf(text, sizeof text, "Usage: orrery %s ", names[i]);
        assert_contains(help, text);
        assert_contains(help, "Examples:\n  ");
    }
    assert_contains(output_of(ARGUMENTS("help", "perft")), "--divide");
}

static void moves_prints_uci_san_and_fen_in_order(void **state) {
    (void)state;
    assert_string_equal(
        output_of(ARGUMENTS("moves", "--variant", "chess", "--fen", "7k/8/8/8/8/8/P7/K7 w - - 3 9")),
        "a1b1\tKb1\t7k/8/8/8/8/8/P7/1K6 b - - 4 9\n"
        "a1b2\tKb2\t7k/8/8/8/8/8/PK6/8 b - - 4 9\n"
        "a2a3\ta3\t7k/8/8/8/8/P7/8/K7 b - - 0 9\n"
        "a2a4\ta4\t7k/8/8/8/P7/8/8/K7 b - - 0 9\n");
}

static void the_default_game_is_spherical(void **state) {
    (void)state;
    const char *out = output_of(ARGUMENTS("moves", "--fen", "7k/8/8/8/8/8/8/K7 w - - 0 1"));
    assert_int_equal(count_of(out, "\n"), 6);
    assert_contains(out, "a1e1\tKe1\t");
}

static void moves_names_the_levels_in_space(void **state) {
    (void)state;
    assert_contains(output_of(ARGUMENTS("moves", "--variant=space")),
                    "Ce2Be4\te4/B\trnbqkbnr/pppppppp/8/8/8/8/8/8|8/8/8/8/4P3/8/8/8|"
                    "8/8/8/8/8/8/PPPP1PPP/RNBQKBNR b ABCDEFGHabcdefgh - 0 1\n");
}

static void moves_prints_nothing_after_mate(void **state) {
    (void)state;
    assert_string_equal(
        output_of(ARGUMENTS("moves", "--variant", "chess", "--fen", "R5k1/5ppp/8/8/8/8/8/K7 b")), "");
}

static void space_settings_reach_the_rules(void **state) {
    (void)state;
    assert_string_equal(output_of(ARGUMENTS("perft", "--depth", "1", "--variant", "space")), "26\n");
    assert_string_equal(output_of(ARGUMENTS("perft", "--depth", "1", "--variant", "space", "--stars", "-")),
                        "20\n");

    const char *kings = "4k3/8/8/8/8/8/8/8|8/8/8/8/8/8/8/8|8/8/8/8/8/8/8/4K3 w - - 0 1";
    const char *out =
        output_of(ARGUMENTS("moves", "--variant", "space", "--fen", kings, "--king-squares", "d1"));
    assert_contains(out, "Ce1Bd1\t");
    assert_null(strstr(out, "Ce1Bf1\t"));

    const char *passed = "4k3/8/8/1P6/8/8/8/8|8/8/8/p7/8/8/8/8|8/8/8/8/8/8/8/4K3 w - Ba6 0 2";
    assert_contains(
        output_of(ARGUMENTS("moves", "--variant", "space", "--fen", passed, "--en-passant", "departure")),
        "Ab5Aa6\t");
}

static void perft_prints_the_count_alone(void **state) {
    (void)state;
    assert_string_equal(output_of(ARGUMENTS("perft", "--depth", "4")), "222426\n");
    assert_string_equal(output_of(ARGUMENTS("perft", "--depth", "4", "--variant", "chess")), "197281\n");
    assert_string_equal(output_of(ARGUMENTS("perft", "--depth", "0", "--divide")), "1\n");
}

static void divide_lists_each_share_before_the_total(void **state) {
    (void)state;
    const char *out = output_of(ARGUMENTS("perft", "--variant", "chess", "--depth", "3", "--divide"));
    assert_int_equal(count_of(out, "\t"), 20);
    assert_true(starts_with(out, "a2a3\t380\n"));
    assert_contains(out, "\ne2e4\t600\n");
    assert_string_equal(last_line(out), "8902\n");
}

static void the_last_of_a_repeated_flag_counts(void **state) {
    (void)state;
    assert_string_equal(
        output_of(ARGUMENTS("perft", "--depth=9", "--variant=space", "--depth=2", "--variant=chess")),
        "400\n");
}

static unsigned long long bench_nodes(void) {
    const char *out = output_of(ARGUMENTS("bench"));
    assert_true(count_of(out, "chess\t") && count_of(out, "spherical\t") && count_of(out, "space\t"));
    char *rest = NULL;
    unsigned long long nodes = strtoull(last_line(out), &rest, 10);
    assert_true(nodes > 0 && starts_with(rest, " nodes "));
    assert_true(strtoull(rest + strlen(" nodes "), &rest, 10) > 0);
    assert_string_equal(rest, " nps\n");
    return nodes;
}

static void bench_counts_the_same_nodes_each_run(void **state) {
    (void)state;
    unsigned long long first = bench_nodes();
    assert_int_equal(bench_nodes(), first);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(version_names_the_release),
        cmocka_unit_test(every_command_is_listed_and_has_help),
        cmocka_unit_test(moves_prints_uci_san_and_fen_in_order),
        cmocka_unit_test(the_default_game_is_spherical),
        cmocka_unit_test(moves_names_the_levels_in_space),
        cmocka_unit_test(moves_prints_nothing_after_mate),
        cmocka_unit_test(space_settings_reach_the_rules),
        cmocka_unit_test(perft_prints_the_count_alone),
        cmocka_unit_test(divide_lists_each_share_before_the_total),
        cmocka_unit_test(the_last_of_a_repeated_flag_counts),
        cmocka_unit_test(bench_counts_the_same_nodes_each_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
