#include "base/random.h"
#include "support.h"

#include <math.h>

static orrery_rating after(orrery_rating rating, const orrery_rated_game *games, size_t count, double days) {
    orrery_rating_options options = {.size = sizeof options, .days = days};
    assert_int_equal(orrery_rating_update(&rating, games, count, &options), ORRERY_OK);
    return rating;
}

static void assert_near(double value, double expected, double tolerance) {
    require(fabs(value - expected) <= tolerance, "%f is not %f", value, expected);
}

static void glickmans_example_comes_out(void **state) {
    (void)state;
    orrery_rating rating = {1500, 200, 0.06};
    const orrery_rated_game games[] = {{1400, 30, 1}, {1550, 100, 0}, {1700, 300, 0}};
    const double one_period = 1 / 0.21436;
    orrery_rating_options options = {sizeof options, one_period, 0.5};
    assert_int_equal(orrery_rating_update(&rating, games, COUNT(games), &options), ORRERY_OK);
    assert_near(rating.rating, 1464.05, 0.01);
    assert_near(rating.deviation, 151.52, 0.01);
    assert_near(rating.volatility, 0.05999, 0.00001);
}

static void a_newcomer_is_provisional_until_games_settle_it(void **state) {
    (void)state;
    orrery_rating rating;
    orrery_rating_start(&rating, 0);
    assert_memory_equal(&rating, (&(orrery_rating){1500, 500, 0.09}), sizeof rating);
    orrery_rating_start(&rating, 900);
    int games = 0;
    for (; orrery_rating_is_provisional(&rating); games++)
        rating = after(rating, &(orrery_rated_game){900, 45, 0.5}, 1, 0);
    assert_int_equal(games, 10);
    assert_near(rating.rating, 900, 0.001);
}

static void a_year_away_makes_a_rating_provisional_again(void **state) {
    (void)state;
    orrery_rating rating = after((orrery_rating){1700, 60, 0.06}, NULL, 0, 365);
    assert_near(rating.deviation, 110, 0.1);
    assert_near(rating.rating, 1700, 0);
    assert_near(after(rating, NULL, 0, 100000).deviation, 500, 0.001);
}

static void any_run_of_games_stays_within_the_limits(void **state) {
    (void)state;
    uint64_t random = 16;
    orrery_rating rating;
    orrery_rating_start(&rating, 0);
    for (int i = 0; i < 20000; i++) {
        double opponent = (double)(next_random(&random) % (i % 50 ? 4000 : 100000));
        orrery_rated_game game = {opponent, (double)(next_random(&random) % 500), i / 1000 % 2};
        orrery_rating next = after(rating, &game, 1, i % 100 ? 0 : (double)(next_random(&random) % 5000));
        require(game.score > 0 ? next.rating >= rating.rating : next.rating <= rating.rating,
                "game %d moved the rating the wrong way", i);
        require(next.rating >= 100 && next.rating <= 4000 && next.deviation >= 45 && next.deviation <= 500 &&
                    next.volatility > 0 && next.volatility <= 0.1,
                "game %d gave %f, %f, %f", i, next.rating, next.deviation, next.volatility);
        rating = next;
    }
}

static void bad_numbers_change_nothing(void **state) {
    (void)state;
    const orrery_rating before = {1500, 200, 0.06};
    orrery_rating rating = before;
    const orrery_rated_game games[] = {{NAN, 50, 1}, {1500, -1, 1}, {1500, 50, 2}, {INFINITY, 50, 0}};
    for (size_t i = 0; i < COUNT(games); i++)
        assert_int_equal(orrery_rating_update(&rating, &games[i], 1, NULL), ORRERY_BAD_ARGUMENT);
    const orrery_rating_options options[] = {{0, 1, 0}, {sizeof *options, -1, 0}, {sizeof *options, 0, 3}};
    for (size_t i = 0; i < COUNT(options); i++)
        assert_int_equal(orrery_rating_update(&rating, NULL, 0, &options[i]), ORRERY_BAD_ARGUMENT);
    assert_memory_equal(&rating, &before, sizeof rating);
    assert_int_equal(orrery_rating_update(&(orrery_rating){1500, 200, 0}, NULL, 0, NULL),
                     ORRERY_BAD_ARGUMENT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(glickmans_example_comes_out),
        cmocka_unit_test(a_newcomer_is_provisional_until_games_settle_it),
        cmocka_unit_test(a_year_away_makes_a_rating_provisional_again),
        cmocka_unit_test(any_run_of_games_stays_within_the_limits),
        cmocka_unit_test(bad_numbers_change_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
