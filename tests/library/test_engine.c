// The computer opponent. Its clock here is a counter, so nothing depends on the machine's speed.
#include "random_positions.h"
#include "support.h"

static orrery_engine *start(const orrery_position *position, orrery_search_options options) {
    orrery_engine_options engine_options = {.size = sizeof engine_options, .hash_mb = 1};
    orrery_engine *engine = NULL;
    assert_int_equal(orrery_engine_new(&engine, &engine_options), ORRERY_OK);
    options.size = sizeof options;
    assert_int_equal(orrery_engine_start(engine, position, &options), ORRERY_OK);
    return engine;
}

static void check_line_is_legal(const orrery_position *position, const orrery_search_info *info) {
    assert_int_equal(info->move == ORRERY_NO_MOVE, orrery_position_moves(NULL, 0, position) == 0);
    orrery_position *copy = NULL;
    assert_int_equal(orrery_position_copy(&copy, position), ORRERY_OK);
    if (info->move != ORRERY_NO_MOVE) {
        assert_int_equal(orrery_position_make(copy, info->move), ORRERY_OK);
        assert_true(info->line_length == 0 || info->line[0] == info->move);
    }
    for (size_t ply = 1; ply < info->line_length; ply++) {
        assert_int_equal(orrery_position_make(copy, info->line[ply]), ORRERY_OK);
    }
    orrery_position_free(copy);
}

// The result outlives its engine, so it comes without the line.
static orrery_search_info search(const orrery_position *position, orrery_search_options options) {
    orrery_engine *engine = start(position, options);
    assert_true(orrery_engine_run(engine, 0));
    orrery_search_info info = *orrery_engine_info(engine);
    check_line_is_legal(position, &info);
    info.line = NULL;
    orrery_engine_free(engine);
    return info;
}

// The engine plays both sides, and must announce the same mate all the way to it.
static void expect_mate(const char *game, const char *fen, int moves) {
    orrery_position *position = new_position(game, fen);
    assert_int_equal(search(position, (orrery_search_options){.mate = moves}).mate, moves);
    if (moves > 1) {
        orrery_search_info too_short = search(position, (orrery_search_options){.mate = moves - 1});
        assert_int_equal(too_short.depth, 2 * (moves - 1));
        assert_true(too_short.mate == 0 || too_short.mate >= moves);
    }
    for (int plies = 2 * moves - 1; plies > 0; plies--) {
        // The node limit turns a search that runs away into a failure rather than a hang.
        orrery_search_info info = search(position, (orrery_search_options){.nodes = 2000000});
        int expected = plies % 2 ? (plies + 1) / 2 : -plies / 2;
        require(info.mate == expected, "mate in %d, not %d: %s", info.mate, expected,
                fen_text(position).text);
        assert_int_equal(orrery_position_make(position, info.move), ORRERY_OK);
    }
    assert_true(is_checkmate(position));
    orrery_position_free(position);
}

static void short_mates_are_found(void **state) {
    (void)state;
    expect_mate("chess", "7k/8/6K1/8/8/8/8/R7 w", 1);
    expect_mate("chess", "kbK5/pp6/1P6/8/8/8/8/R7 w", 2);
    expect_mate("chess", "r1b1kb1r/pppp1ppp/5q2/4n3/3KP3/2N3PN/PPP4P/R1BQ1B1R b kq", 3);
    expect_mate("spherical", "3k4/8/4K3/8/8/8/6R1/8 w", 1);
    expect_mate("spherical", "8/1k6/8/8/4K3/3Q4/8/8 w", 2);
    expect_mate("spherical", "8/8/7Q/1k6/8/8/K7/8 w", 3);
    expect_mate("space", "8/8/8/8/8/8/8/8|8/8/8/8/8/8/8/k1K1Q3|8/8/8/8/8/8/8/8 w", 1);
    expect_mate("space", "8/8/8/8/8/8/8/8|8/5Q2/8/8/8/4K3/8/4k3|8/8/8/8/8/8/8/8 w", 2);
    expect_mate("space", "8/8/8/8/8/8/8/8|7k/8/8/8/8/1Q6/8/8|8/5K2/8/8/8/8/8/8 w", 3);
}

static void without_a_legal_move_there_is_no_move(void **state) {
    (void)state;
    static const char *const fens[] = {"7k/5Q2/6K1/8/8/8/8/8 b", "R6k/8/6K1/8/8/8/8/8 b"};
    for (size_t i = 0; i < COUNT(fens); i++) {
        orrery_position *position = new_position("chess", fens[i]);
        assert_int_equal(search(position, (orrery_search_options){0}).move, ORRERY_NO_MOVE);
        orrery_position_free(position);
    }
}

static void check_brief_searches(orrery_position *position) {
    search(position, (orrery_search_options){.nodes = 1});
    search(position, (orrery_search_options){.nodes = 3000});
    search(position, (orrery_search_options){.level = 1, .seed = orrery_position_hash(position)});
}

static void even_the_briefest_search_gives_a_legal_line(void **state) {
    (void)state;
    for_each_random_position(7, 8, 3, check_brief_searches);
}

static void the_seed_decides_a_low_levels_move(void **state) {
    (void)state;
    for (size_t game = 0; orrery_variant_name(game); game++) {
        orrery_position *position = new_position(orrery_variant_name(game), NULL);
        orrery_move first = search(position, (orrery_search_options){.level = 1}).move;
        bool varies = false;
        for (uint64_t seed = 1; seed <= 10; seed++) {
            orrery_search_options options = {.level = 1, .seed = seed};
            orrery_move move = search(position, options).move;
            assert_int_equal(search(position, options).move, move);
            varies |= move != first;
        }
        assert_true(varies);
        orrery_position_free(position);
    }
}

static int64_t tick_ten_ms(void *context) {
    int64_t *now = context;
    return *now += 10;
}

static bool stop_at_once(void *context) {
    (void)context;
    return true;
}

static void record_depth(const orrery_search_info *info, void *context) {
    int *depth = context;
    assert_true(info->depth >= *depth);
    *depth = info->depth;
}

static void a_search_ends_at_its_first_limit(void **state) {
    (void)state;
    orrery_position *position = new_position("spherical", NULL);
    int reported = 0;
    assert_int_equal(
        search(position,
               (orrery_search_options){.depth = 3, .on_progress = record_depth, .context = &reported})
            .depth,
        3);
    assert_int_equal(reported, 3);
    assert_in_range(search(position, (orrery_search_options){.depth = 50, .nodes = 20000}).nodes, 10000,
                    25000);
    assert_in_range(
        search(position, (orrery_search_options){.nodes = 1000000, .should_stop = stop_at_once}).nodes, 0,
        10000);

    int64_t now = 0;
    search(position, (orrery_search_options){.move_time_ms = 500, .now_ms = tick_ten_ms, .context = &now});
    assert_in_range(now, 250, 600);
    now = 0;
    search(position, (orrery_search_options){
                         .on_clock = true, .clock_ms = 2000, .now_ms = tick_ten_ms, .context = &now});
    assert_in_range(now, 10, 1000);
    orrery_position_free(position);
}

static int64_t tick_one_ms(void *context) {
    return ++*(int64_t *)context;
}

static void a_fast_game_keeps_time_in_hand_against_a_stall(void **state) {
    (void)state;
    orrery_position *position = new_position("spherical", NULL);
    int64_t clock = 1000;
    for (int move = 0; move < 50; move++) {
        int64_t now = 0;
        search(position, (orrery_search_options){.on_clock = true,
                                                 .clock_ms = clock,
                                                 .increment_ms = 10,
                                                 .now_ms = tick_one_ms,
                                                 .context = &now});
        clock += 10 - now;
        assert_in_range(clock, 350, 1010);
    }
    assert_in_range(clock, 350, 800);
    orrery_position_free(position);
}

static void a_sliced_search_reaches_its_depth_with_a_move_ready_throughout(void **state) {
    (void)state;
    orrery_position *position = new_position("space", NULL);
    orrery_engine *engine = start(position, (orrery_search_options){.depth = 10});
    int slices = 0;
    do {
        check_line_is_legal(position, orrery_engine_info(engine));
        assert_in_range(++slices, 1, 100000);
    } while (!orrery_engine_run(engine, 500));
    assert_true(slices > 2);
    assert_int_equal(orrery_engine_info(engine)->depth, 10);
    assert_true(orrery_engine_run(engine, 500));
    orrery_engine_free(engine);
    orrery_position_free(position);
}

static void a_cleared_engine_repeats_its_search(void **state) {
    (void)state;
    orrery_position *position = new_position("spherical", NULL);
    orrery_search_options options = {.size = sizeof options, .depth = 5};
    orrery_engine *engine = start(position, options);
    assert_true(orrery_engine_run(engine, 0));
    uint64_t nodes = orrery_engine_info(engine)->nodes;
    orrery_engine_clear(engine);
    assert_int_equal(orrery_engine_start(engine, position, &options), ORRERY_OK);
    orrery_position_free(position);
    assert_true(orrery_engine_run(engine, 0));
    assert_int_equal(orrery_engine_info(engine)->nodes, nodes);
    orrery_engine_free(engine);
}

static void expect_refused(orrery_search_options options) {
    orrery_position *position = new_position("chess", NULL);
    orrery_engine *engine = start(position, (orrery_search_options){.depth = 1});
    assert_int_equal(orrery_engine_start(engine, position, &options), ORRERY_BAD_ARGUMENT);
    orrery_engine_free(engine);
    orrery_position_free(position);
}

static void impossible_options_are_refused(void **state) {
    (void)state;
    size_t size = sizeof(orrery_search_options);
    expect_refused((orrery_search_options){.depth = 1});
    expect_refused((orrery_search_options){.size = size, .level = ORRERY_MAX_LEVEL + 1});
    expect_refused((orrery_search_options){.size = size, .level = -1});
    expect_refused((orrery_search_options){.size = size, .move_time_ms = 100});
}

static void a_draw_is_taken_two_pawns_down_or_level_after_move_30(void **state) {
    (void)state;
    assert_true(orrery_accepts_draw(-200, 1));
    assert_false(orrery_accepts_draw(-199, 30));
    assert_true(orrery_accepts_draw(20, 31));
    assert_false(orrery_accepts_draw(21, 31));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_draw_is_taken_two_pawns_down_or_level_after_move_30),
        cmocka_unit_test(short_mates_are_found),
        cmocka_unit_test(without_a_legal_move_there_is_no_move),
        cmocka_unit_test(even_the_briefest_search_gives_a_legal_line),
        cmocka_unit_test(the_seed_decides_a_low_levels_move),
        cmocka_unit_test(a_search_ends_at_its_first_limit),
        cmocka_unit_test(a_fast_game_keeps_time_in_hand_against_a_stall),
        cmocka_unit_test(a_sliced_search_reaches_its_depth_with_a_move_ready_throughout),
        cmocka_unit_test(a_cleared_engine_repeats_its_search),
        cmocka_unit_test(impossible_options_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
