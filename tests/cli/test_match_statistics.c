// Elo and SPRT against values found another way: the error from the ends of the score's interval, and the
// likelihood ratio by exact maximisation. The tolerances are those of the approximations.
#include "match/statistics.h"
#include "process.h"

#include <math.h>

static const Pairs short_match = {{5, 20, 40, 25, 10}};
static const Pairs long_match = {{30, 400, 1000, 470, 40}};

// cmocka's own comparison lets a NAN through.
#define assert_near(value, expected, tolerance) assert_true(fabs((value) - (expected)) <= (tolerance))

static void elo_and_its_error_have_known_values(void **state) {
    (void)state;
    Estimate estimate = estimate_strength(&short_match);
    assert_near(estimate.score, 0.5375, 1e-9);
    assert_near(estimate.score_error, 0.049668, 1e-6);
    assert_near(estimate.elo, 26.1067, 1e-4);
    assert_near(estimate.elo_error, 34.83, 0.2);

    estimate = estimate_strength(&long_match);
    assert_near(estimate.elo, 8.0605, 1e-4);
    assert_near(estimate.elo_error, 5.945, 0.01);
    assert_near(estimate_strength(&(Pairs){{1, 0, 1, 0, 0}}).elo, -190.85, 0.01);
}

static void results_that_never_differ_have_no_error_bar(void **state) {
    (void)state;
    Estimate level = estimate_strength(&(Pairs){{0, 0, 9, 0, 0}});
    assert_true(level.elo == 0 && isnan(level.elo_error));
    Estimate sweep = estimate_strength(&(Pairs){{0, 0, 0, 0, 9}});
    assert_true(sweep.elo == INFINITY && isnan(sweep.elo_error));
    assert_true(isnan(estimate_strength(&(Pairs){{0}}).score));
}

static void the_likelihood_ratio_has_known_values(void **state) {
    (void)state;
    assert_near(sprt_ratio(&short_match, 0, 5), 0.375, 0.02);
    assert_near(sprt_ratio(&long_match, 0, 5), 3.018, 0.03);
    assert_near(sprt_ratio(&long_match, 10, 20), -7.503, 0.1);
}

static void a_few_wins_decide_nothing_but_many_do(void **state) {
    (void)state;
    assert_true(sprt_ratio(&(Pairs){{0, 0, 0, 1, 4}}, 0, 10) < SPRT_BOUND);
    assert_true(sprt_ratio(&(Pairs){{0, 0, 0, 0, 40}}, 0, 10) > SPRT_BOUND);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(elo_and_its_error_have_known_values),
        cmocka_unit_test(results_that_never_differ_have_no_error_bar),
        cmocka_unit_test(the_likelihood_ratio_has_known_values),
        cmocka_unit_test(a_few_wins_decide_nothing_but_many_do),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
