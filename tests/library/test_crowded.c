// Positions where so many pieces hang that their captures cannot all be followed.
#include "support.h"

#define THIRTY_QUEENS                                                                                        \
    "Q4q2/3q4/4Q3/3q1Q2/3Q4/q6Q/4q2q/2Q3Qq|1q1q4/5K1Q/5Q2/8/1Q6/6Q1/8/Q7|2Q5/5k2/1q1Q2q1/6Q1/8/8/2qq3q/q7 w"

// None has a mate in one.
static const char *const CROWDED[][2] = {
    {"chess", "QQ1qQq2/Q1P1pPq1/q7/1QPpP2q/QqpQqQP1/p1P2q1k/K1p1p2P/2q5 w"},
    {"spherical", "2Q3q1/qq1p4/Pp1Q1ppQ/P2Qq1q1/1q1pPPqQ/Pq2q1qQ/1kP1QP2/3K3Q w"},
    {"space", "3q4/1q4q1/q7/2q5/Q2q1qk1/2q5/Q7/5Q2|8/5Q2/1q1Q3Q/8/Q5K1/2Q4Q/8/8|"
              "1q1Q4/4Q3/4q2q/6Qq/8/3q1Q2/8/Qq1Q4 w"},
};

static orrery_engine *engine;

static int make_engine(void **state) {
    (void)state;
    return orrery_engine_new(&engine, &(orrery_engine_options){sizeof(orrery_engine_options), 1, 1});
}

static int free_engine(void **state) {
    (void)state;
    orrery_engine_free(engine);
    return 0;
}

static const orrery_search_info *search(const char *game, const char *fen, orrery_search_options options) {
    orrery_position *position = new_position(game, fen);
    options.size = sizeof options;
    orrery_engine_clear(engine);
    assert_int_equal(orrery_engine_start(engine, position, &options), ORRERY_OK);
    orrery_position_free(position);
    assert_true(orrery_engine_run(engine, 0));
    return orrery_engine_info(engine);
}

static void a_mate_in_one_is_found_at_once(void **state) {
    (void)state;
    assert_int_equal(search("space", THIRTY_QUEENS, (orrery_search_options){.nodes = 2})->mate, 1);
    const orrery_search_info *unlimited = search("space", THIRTY_QUEENS, (orrery_search_options){0});
    assert_int_equal(unlimited->mate, 1);
    assert_in_range(unlimited->nodes, 1, 10000);
}

static void the_search_gains_depth(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT(CROWDED); i++) {
        const orrery_search_info *info =
            search(CROWDED[i][0], CROWDED[i][1], (orrery_search_options){.depth = 3, .nodes = 100000});
        assert_int_equal(info->depth, 3);
        assert_in_range(info->nodes, 1, 99999);
    }
}

static void a_review_scores_every_move_however_few_its_nodes(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT(CROWDED); i++) {
        orrery_position *position = new_position(CROWDED[i][0], CROWDED[i][1]);
        orrery_review *review = NULL;
        orrery_review_options options = {.size = sizeof options, .nodes = 1};
        assert_int_equal(orrery_review_new(&review, engine, position, &options), ORRERY_OK);
        assert_true(orrery_review_run(review, 0));
        assert_int_equal(orrery_engine_info(engine)->depth, 1);
        assert_int_equal(orrery_review_step_at(review, 0)->score, orrery_engine_info(engine)->score);
        assert_int_not_equal(orrery_review_step_at(review, 0)->score, 0);
        orrery_review_free(review);
        orrery_position_free(position);
    }
}

static void a_review_sees_the_missed_mate(void **state) {
    (void)state;
    orrery_game *game = new_game("space", THIRTY_QUEENS);
    play(game, "Ac1Aa1");
    orrery_review *review = NULL;
    orrery_review_options options = {.size = sizeof options, .nodes = 1000};
    assert_int_equal(orrery_review_new(&review, engine, orrery_game_position(game), &options), ORRERY_OK);
    assert_true(orrery_review_run(review, 0));
    assert_int_equal(orrery_review_step_at(review, 0)->mate, 1);
    assert_int_equal(orrery_review_step_at(review, 0)->verdict, ORRERY_BLUNDER);
    orrery_review_free(review);
    orrery_game_free(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mate_in_one_is_found_at_once),
        cmocka_unit_test(the_search_gains_depth),
        cmocka_unit_test(a_review_scores_every_move_however_few_its_nodes),
        cmocka_unit_test(a_review_sees_the_missed_mate),
    };
    return cmocka_run_group_tests(tests, make_engine, free_engine);
}
