// Several lines, chosen moves, pondering, threads, repetition and the lower levels.
#include "support.h"

static orrery_engine *new_engine(int threads) {
    orrery_engine *engine = NULL;
    orrery_engine_options options = {.size = sizeof options, .hash_mb = 1, .threads = threads};
    assert_int_equal(orrery_engine_new(&engine, &options), ORRERY_OK);
    return engine;
}

static const orrery_search_info *run(orrery_engine *engine, const orrery_position *position,
                                     orrery_search_options options) {
    options.size = sizeof options;
    assert_int_equal(orrery_engine_start(engine, position, &options), ORRERY_OK);
    assert_true(orrery_engine_run(engine, 0));
    return orrery_engine_info(engine);
}

static void lines_are_distinct_wherever_the_search_stops(void **state) {
    (void)state;
    orrery_engine *engine = new_engine(1);
    orrery_position *position = new_position("space", NULL);
    for (uint64_t nodes = 1000; nodes < 30000; nodes += 1700) {
        run(engine, position, (orrery_search_options){.nodes = nodes, .lines = 4});
        assert_null(orrery_engine_line(engine, 4));
        for (int rank = 1; rank < 4; rank++)
            for (int better = 0; better < rank; better++)
                assert_int_not_equal(orrery_engine_line(engine, rank)->move,
                                     orrery_engine_line(engine, better)->move);
    }
    run(engine, position, (orrery_search_options){.depth = 6, .lines = 4});
    for (int rank = 1; rank < 4; rank++)
        assert_true(orrery_engine_line(engine, rank)->score <= orrery_engine_line(engine, rank - 1)->score);
    orrery_position_free(position);
    orrery_engine_free(engine);
}

static void every_level_gives_the_lines_asked_for(void **state) {
    (void)state;
    orrery_engine *engine = new_engine(1);
    for (size_t game = 0; orrery_variant_name(game); game++) {
        orrery_position *position = new_position(orrery_variant_name(game), NULL);
        int moves = (int)orrery_position_moves(NULL, 0, position);
        for (int level = 1; level < ORRERY_MAX_LEVEL; level++) {
            int asked = level % 2 ? ORRERY_MAX_LINES : 3, expected = asked < moves ? asked : moves;
            run(engine, position, (orrery_search_options){.level = level, .depth = 1, .lines = asked});
            assert_null(orrery_engine_line(engine, expected));
            for (int rank = 1; rank < expected; rank++) {
                const orrery_search_info *line = orrery_engine_line(engine, rank);
                require(line, "level %d has no line %d", level, rank);
                assert_true(line->score <= orrery_engine_line(engine, rank - 1)->score);
                for (int better = 0; better < rank; better++)
                    assert_int_not_equal(line->move, orrery_engine_line(engine, better)->move);
            }
        }
        orrery_position_free(position);
    }
    orrery_engine_free(engine);
}

static void only_chosen_moves_are_searched(void **state) {
    (void)state;
    orrery_engine *engine = new_engine(1);
    orrery_position *position = new_position("chess", "7k/8/6K1/8/8/8/8/R7 w");
    orrery_move chosen[] = {read_move(position, "Ra2"), ORRERY_NO_MOVE};
    assert_int_equal(
        run(engine, position, (orrery_search_options){.depth = 4, .moves = chosen, .move_count = 1})->move,
        chosen[0]);
    orrery_search_options illegal = {.size = sizeof illegal, .moves = chosen, .move_count = 2};
    assert_int_equal(orrery_engine_start(engine, position, &illegal), ORRERY_ILLEGAL);
    orrery_position_free(position);
    orrery_engine_free(engine);
}

static int64_t tick(void *now) {
    return ++*(int64_t *)now;
}

static bool until_200(void *now) {
    return *(int64_t *)now < 200;
}

static void time_counts_from_the_end_of_pondering(void **state) {
    (void)state;
    orrery_engine *engine = new_engine(1);
    orrery_position *position = new_position("spherical", NULL);
    int64_t now = 0;
    run(engine, position,
        (orrery_search_options){
            .move_time_ms = 50, .now_ms = tick, .is_pondering = until_200, .context = &now});
    assert_in_range(now, 250, 260);
    orrery_position_free(position);
    orrery_engine_free(engine);
}

static void threads_share_a_search_that_is_run_in_slices(void **state) {
    (void)state;
    orrery_engine *engine = new_engine(3);
    orrery_position *position = new_position("spherical", "8/8/7Q/1k6/8/8/K7/8 w");
    assert_int_equal(orrery_engine_start(engine, position, NULL), ORRERY_OK);
    for (int slices = 0; !orrery_engine_run(engine, 2000); slices++)
        assert_true(slices < 10000);
    assert_int_equal(orrery_engine_info(engine)->mate, 3);
    orrery_position_free(position);
    orrery_engine_free(engine);
}

static int64_t tick_slowly(void *now) {
    return *(int64_t *)now += 20;
}

// The slow clock stands for a machine on which the main thread has to wait. Any helper would add nodes.
static void no_helper_starts_while_the_main_thread_is_kept_waiting(void **state) {
    (void)state;
    orrery_engine *engine = new_engine(ORRERY_MAX_THREADS), *alone = new_engine(1);
    orrery_position *position = new_position("spherical", NULL);
    int64_t now = 0;
    orrery_search_options options = {.move_time_ms = 500, .now_ms = tick_slowly, .context = &now, .depth = 4};
    uint64_t nodes = run(engine, position, options)->nodes;
    assert_int_equal(nodes, run(alone, position, options)->nodes);
    orrery_position_free(position);
    orrery_engine_free(engine);
    orrery_engine_free(alone);
}

static void a_large_table_is_cleared_too(void **state) {
    (void)state;
    orrery_engine *engine = NULL;
    orrery_engine_options options = {.size = sizeof options, .hash_mb = 128};
    assert_int_equal(orrery_engine_new(&engine, &options), ORRERY_OK);
    orrery_position *position = new_position("chess", NULL);
    uint64_t afresh = run(engine, position, (orrery_search_options){.depth = 5})->nodes;
    assert_int_not_equal(run(engine, position, (orrery_search_options){.depth = 5})->nodes, afresh);
    orrery_engine_clear(engine);
    assert_int_equal(run(engine, position, (orrery_search_options){.depth = 5})->nodes, afresh);
    orrery_position_free(position);
    orrery_engine_free(engine);
}

static void a_lost_side_takes_a_third_repetition_but_not_a_second(void **state) {
    (void)state;
    orrery_engine *engine = new_engine(1);
    orrery_game *game = new_game("chess", "1q4k1/5ppp/8/8/8/8/5PPP/1N4K1 b");
    play(game, "Qa8 Nd2 Qb8");
    assert_true(run(engine, orrery_game_position(game), (orrery_search_options){.depth = 5})->score < -300);
    play(game, "Nb1 Qa8 Nd2 Qb8");
    orrery_engine_clear(engine);
    const orrery_search_info *info =
        run(engine, orrery_game_position(game), (orrery_search_options){.depth = 5});
    assert_int_equal(info->move, read_move(orrery_game_position(game), "Nb1"));
    assert_int_equal(info->score, 0);
    orrery_game_free(game);
    orrery_engine_free(engine);
}

static int times_played(orrery_engine *engine, int level, const char *fen, const char *move) {
    orrery_position *position = new_position("spherical", fen);
    int times = 0;
    for (uint64_t seed = 0; seed < 60; seed++)
        times += run(engine, position, (orrery_search_options){.level = level, .seed = seed})->move ==
                 read_move(position, move);
    orrery_position_free(position);
    return times;
}

static void a_low_level_overlooks_the_far_side_more_than_what_is_near(void **state) {
    (void)state;
    orrery_engine *engine = new_engine(1);
    static const char *const near = "8/1pk5/8/8/3n4/3R4/5PK1/8 w - - 0 30";
    static const char *const far = "8/1pk5/8/8/7n/3R4/4PK2/8 w - - 0 30";
    assert_true(times_played(engine, 2, near, "Rxd4") > times_played(engine, 2, far, "Rxh4") + 15);
    assert_int_equal(times_played(engine, 8, far, "Rxh4"), 60);
    orrery_engine_free(engine);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_are_distinct_wherever_the_search_stops),
        cmocka_unit_test(every_level_gives_the_lines_asked_for),
        cmocka_unit_test(only_chosen_moves_are_searched),
        cmocka_unit_test(time_counts_from_the_end_of_pondering),
        cmocka_unit_test(threads_share_a_search_that_is_run_in_slices),
        cmocka_unit_test(no_helper_starts_while_the_main_thread_is_kept_waiting),
        cmocka_unit_test(a_large_table_is_cleared_too),
        cmocka_unit_test(a_lost_side_takes_a_third_repetition_but_not_a_second),
        cmocka_unit_test(a_low_level_overlooks_the_far_side_more_than_what_is_near),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
