// The UCI options that choose the evaluation.
#include "uci_support.h"

#include <stdio.h>

#define SPHERE "setoption name UCI_Variant value spherical\n"
#define EVAL_FILE "setoption name EvalFile value "
#define SPHERE_FILE EVAL_FILE NETWORK_FOLDER "/spherical.nnue\n"
#define HAND_MADE "setoption name Use NNUE value false\n"

static long long nodes_after(const char *options) {
    char script[4096];
    snprintf(script, sizeof script, "%sgo depth 6\n", options);
    return final_field(script, " nodes ");
}

static void the_switch_chooses_the_evaluation(void **state) {
    (void)state;
    long long learnt = nodes_after(SPHERE);
    assert_int_not_equal(nodes_after(SPHERE HAND_MADE), learnt);
    assert_int_equal(nodes_after(SPHERE HAND_MADE "setoption name use nnue value TRUE\n"), learnt);
    assert_contains(answer_to("setoption name Use NNUE value 0\n"), "Use NNUE takes true or false, not '0'");
}

static void a_file_serves_only_its_own_game(void **state) {
    (void)state;
    assert_string_equal(answer_to(SPHERE_FILE "setoption name Hash value 1\n" EVAL_FILE "<empty>\n"), "");
    assert_int_equal(nodes_after(SPHERE SPHERE_FILE), nodes_after(SPHERE));
    assert_int_equal(nodes_after(SPACE SPHERE_FILE), nodes_after(SPACE));
}

static void a_bad_file_is_refused_by_its_cause(void **state) {
    (void)state;
    assert_contains(answer_to(EVAL_FILE NETWORK_FOLDER "\n"), "is not a file");
    assert_contains(answer_to(EVAL_FILE NETWORK_FOLDER "/no such.nnue\n"), "no such.nnue': No such file");
    assert_contains(answer_to(EVAL_FILE VECTOR_FOLDER "/perft.tsv\n"), "not one of Orrery's networks");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_switch_chooses_the_evaluation),
        cmocka_unit_test(a_file_serves_only_its_own_game),
        cmocka_unit_test(a_bad_file_is_refused_by_its_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
