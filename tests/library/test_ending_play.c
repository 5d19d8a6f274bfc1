// The engine with tables: converting, defending, and minding the draws that tables know nothing of.
#include "tables_support.h"

#define LONGEST_ROOK_MATE "8/8/8/8/8/2k5/1R6/K7 w - - "

static orrery_engine *engine;
static orrery_tables *flat, *sphere;

static int set_up(void **state) {
    (void)state;
    flat = new_tables("chess", NULL);
    sphere = new_tables("spherical", NULL);
    build_ending(flat, "KPvK");
    build_ending(sphere, "KPvK");
    return orrery_engine_new(&engine,
                             &(orrery_engine_options){.size = sizeof(orrery_engine_options), .hash_mb = 1});
}

static int tear_down(void **state) {
    (void)state;
    orrery_engine_free(engine);
    orrery_tables_free(flat);
    orrery_tables_free(sphere);
    return 0;
}

static orrery_search_info think(orrery_tables *tables, const orrery_position *position,
                                orrery_search_options options) {
    options.size = sizeof options;
    options.depth = 4;
    orrery_engine_clear(engine);
    orrery_engine_use_tables(engine, tables);
    assert_int_equal(orrery_engine_start(engine, position, &options), ORRERY_OK);
    orrery_engine_run(engine, 0);
    return *orrery_engine_info(engine);
}

static orrery_search_info think_at(orrery_tables *tables, const char *game, const char *fen, int level) {
    orrery_position *position = new_position(game, fen);
    orrery_search_info info = think(tables, position, (orrery_search_options){.level = level});
    orrery_position_free(position);
    return info;
}

// Mate comes on the very move only if both sides play perfectly.
static void assert_played_out(orrery_tables *tables, const char *name, int level) {
    orrery_census census = census_of(tables, name);
    for (int plies = 2 * census.longest - 1; plies > 0; plies--) {
        orrery_search_info info = think(tables, census.example, (orrery_search_options){.level = level});
        assert_int_equal(info.mate, plies % 2 ? (plies + 1) / 2 : -plies / 2);
        assert_int_equal(info.line_length, plies);
        assert_int_equal(orrery_position_make(census.example, info.move), ORRERY_OK);
    }
    assert_true(is_checkmate(census.example));
    orrery_position_free(census.example);
}

static void the_upper_levels_convert_and_defend_longest(void **state) {
    (void)state;
    for (int level = ORRERY_TABLES_LEVEL; level <= ORRERY_MAX_LEVEL; level++) {
        assert_played_out(flat, "KRvK", level);
        assert_played_out(flat, "KPvK", level);
        assert_played_out(sphere, "KPvK", level);
    }
}

static void lower_levels_and_other_games_do_without(void **state) {
    (void)state;
    const char *fen = LONGEST_ROOK_MATE "0 1";
    orrery_search_info with = think_at(flat, "chess", fen, ORRERY_TABLES_LEVEL - 1);
    assert_int_equal(with.mate, 0);
    assert_int_equal(with.nodes, think_at(NULL, "chess", fen, ORRERY_TABLES_LEVEL - 1).nodes);
    assert_int_equal(think_at(sphere, "chess", fen, 0).nodes, think_at(NULL, "chess", fen, 0).nodes);
}

static void a_search_sees_into_the_tables(void **state) {
    (void)state;
    short_text fen = placed("chess", "Ka1 Rb2 ke5 nh2; w");
    assert_int_equal(think_at(NULL, "chess", fen.text, 0).mate, 0);
    assert_in_range(think_at(flat, "chess", fen.text, 0).mate, 10, 17);

    // The king has its castling right until it moves.
    assert_in_range(think_at(flat, "chess", placed("chess", "Ke1 Rh1 ke5; w K").text, 0).mate, 10, 16);
}

static void a_draw_is_kept_and_scored_as_one(void **state) {
    (void)state;
    orrery_position *position = new_position("chess", placed("chess", "Kd6 Pe6 ke8; b").text);
    orrery_search_info info = think(flat, position, (orrery_search_options){.lines = 2});
    assert_string_equal(san_text(position, info.move).text, "Kd8");
    assert_true(info.score == 0 && info.mate == 0);
    assert_true(orrery_engine_line(engine, 1)->mate < 0);
    orrery_position_free(position);
}

static void a_mate_past_fifty_moves_is_played_for_but_not_promised(void **state) {
    (void)state;
    assert_int_equal(think_at(flat, "chess", LONGEST_ROOK_MATE "69 90", 0).mate, 16);
    orrery_position *position = new_position("chess", LONGEST_ROOK_MATE "70 90");
    orrery_search_info info = think(flat, position, (orrery_search_options){0});
    assert_true(info.score == 0 && info.mate == 0);
    assert_int_equal(orrery_position_make(position, info.move), ORRERY_OK);
    assert_int_equal(probe_of(flat, position).moves, 15);
    orrery_position_free(position);
}

static void a_pawn_moves_in_time_to_restart_the_count(void **state) {
    (void)state;
    orrery_position *position = new_position("chess", placed("chess", "Ke6 Pe2 ke8; w - - 99 90").text);
    orrery_search_info info = think(flat, position, (orrery_search_options){0});
    assert_int_equal(describe_move(position, info.move).piece, 'P');
    assert_true(info.mate > 0);
    orrery_position_free(position);
}

static void the_winner_avoids_a_third_repetition(void **state) {
    (void)state;
    static const char *const SHUFFLE[] = {"Rh1", "Kd8", "Rh2", "Ke8", "Rh1", "Kd8", "Rh2", "Ke8"};
    orrery_position *position = new_position("chess", placed("chess", "Kb3 Rh2 ke8; w").text);
    orrery_move again = read_move(position, SHUFFLE[0]);
    orrery_search_options only_that = {.moves = &again, .move_count = 1};
    assert_true(think(flat, position, only_that).mate > 0);
    for (size_t i = 0; i < COUNT(SHUFFLE); i++)
        assert_int_equal(orrery_position_make(position, read_move(position, SHUFFLE[i])), ORRERY_OK);
    assert_int_equal(think(flat, position, only_that).mate, 0);
    assert_true(think(flat, position, (orrery_search_options){0}).mate > 0);
    orrery_position_free(position);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_upper_levels_convert_and_defend_longest),
        cmocka_unit_test(lower_levels_and_other_games_do_without),
        cmocka_unit_test(a_search_sees_into_the_tables),
        cmocka_unit_test(a_draw_is_kept_and_scored_as_one),
        cmocka_unit_test(a_mate_past_fifty_moves_is_played_for_but_not_promised),
        cmocka_unit_test(a_pawn_moves_in_time_to_restart_the_count),
        cmocka_unit_test(the_winner_avoids_a_third_repetition),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
