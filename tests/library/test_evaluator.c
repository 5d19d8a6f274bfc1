// The evaluation and the exchange evaluation, where the variants break what holds in chess.
#include "support.h"

#include "private_evaluator.h"
#include "random_positions.h"

static void expect_exchange(const char *game, const char *fen, const char *text, int gain) {
    orrery_position *position = new_position(game, fen);
    orrery_move move = read_move(position, text);
    require(exchange_reaches(position, move, gain) && !exchange_reaches(position, move, gain + 1),
            "%s does not gain exactly %d in %s", text, gain, fen);
    orrery_position_free(position);
}

static void exchanges_follow_x_rays(void **state) {
    (void)state;
    expect_exchange("chess", "k3r3/8/8/4p3/8/8/4R3/7K w", "Rxe5", 100 - 530);
    expect_exchange("chess", "k3r3/8/8/4p3/8/8/4R3/4R2K w", "Rxe5", 100);
    expect_exchange("chess", "8/8/3k4/4p3/8/8/4R3/4R2K w", "Rxe5", 100);
}

static void on_the_sphere_a_guard_comes_from_the_far_side(void **state) {
    (void)state;
    static const char *const fen = "8/r6k/8/4p3/8/8/4R3/6K1 w";
    expect_exchange("chess", fen, "Rxe5", 100);
    expect_exchange("spherical", fen, "Rxe5", 100 - 530);
    // The second rook backs up the first through the south pole.
    expect_exchange("spherical", "8/r6k/8/4p3/8/8/R3R3/6K1 w", "Rxe5", 100);
}

static void in_space_a_capturer_leaves_before_the_recapture(void **state) {
    (void)state;
    static const char *const fen = "k7/8/8/8/8/8/8/8|8/8/3p4/4p3/8/8/4Q3/8|8/8/8/8/8/8/8/K7 w";
    expect_exchange("space", fen, "Qxe5/B", 100 - 1000);
    expect_exchange("space", fen, "Qxe5/C", 100);

    // So does the recapturer, which makes a second attacker useless.
    static const char *const doubled = "k7/8/8/8/8/8/8/8|4r3/8/8/4p3/8/8/4R3/4R3|8/8/8/8/8/8/8/K7 w";
    expect_exchange("space", doubled, "Rxe5/B", 100 - 530);
    expect_exchange("space --stars -", doubled, "Rxe5/B", 100);
}

static int evaluation(const char *game, const char *fen) {
    orrery_position *position = new_position(game, fen);
    int score = static_evaluation(position);
    orrery_position_free(position);
    return score;
}

static void a_rook_alone_wins_only_where_there_is_an_edge(void **state) {
    (void)state;
    static const char *const fen = "8/8/1k6/8/8/8/5K2/6R1 w";
    assert_int_equal(evaluation("spherical", fen), 0);
    assert_true(evaluation("chess", fen) > 400);
    assert_true(evaluation("spherical", "8/8/2k5/8/8/8/5K2/3Q4 b") < -600);
}

static void check_cpu_levels(orrery_position *position) {
    require(evaluates_alike_at_every_cpu_level(position), "%s", fen_text(position).text);
}

static void every_cpu_level_evaluates_alike(void **state) {
    (void)state;
    for_each_random_position(3, 5, 20, check_cpu_levels);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(exchanges_follow_x_rays),
        cmocka_unit_test(on_the_sphere_a_guard_comes_from_the_far_side),
        cmocka_unit_test(in_space_a_capturer_leaves_before_the_recapture),
        cmocka_unit_test(a_rook_alone_wins_only_where_there_is_an_edge),
        cmocka_unit_test(every_cpu_level_evaluates_alike),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
