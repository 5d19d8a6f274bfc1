// Clocks, driven by times that the tests make up.
#include "support.h"

static void expect_clocks(const orrery_game *game, int64_t white, int64_t black, orrery_colour ticking) {
    orrery_game_state now = state_of(game);
    assert_int_equal(now.clock_ms[ORRERY_WHITE], white);
    assert_int_equal(now.clock_ms[ORRERY_BLACK], black);
    assert_int_equal(now.ticking, ticking);
}

static void clocks_start_with_the_first_move_and_add_the_increment(void **state) {
    (void)state;
    orrery_game *game = new_timed_game("spherical", NULL, 60000, 2000);
    orrery_game_tick(game, 500000);
    expect_clocks(game, 60000, 60000, ORRERY_NOBODY);
    play_at(game, "e4", 500000);
    expect_clocks(game, 60000, 60000, ORRERY_BLACK);
    orrery_game_tick(game, 503000);
    expect_clocks(game, 60000, 57000, ORRERY_BLACK);
    play_at(game, "e5", 505000);
    expect_clocks(game, 60000, 57000, ORRERY_WHITE);
    assert_int_equal(orrery_game_act(game, ORRERY_BLACK, ORRERY_RESIGN, 506000, NULL), ORRERY_OK);
    orrery_game_tick(game, 900000);
    expect_clocks(game, 59000, 57000, ORRERY_NOBODY);
    assert_int_equal(state_of(game).ending, ORRERY_RESIGNATION);
    orrery_game_free(game);
}

static void time_that_runs_backwards_stands_still(void **state) {
    (void)state;
    orrery_game *game = new_timed_game("chess", NULL, 60000, 0);
    play_at(game, "e4", -5000);
    orrery_game_tick(game, -4000);
    orrery_game_tick(game, -9000);
    expect_clocks(game, 60000, 59000, ORRERY_BLACK);
    orrery_game_free(game);
}

static void the_widest_span_of_time_does_not_overflow(void **state) {
    (void)state;
    orrery_game *game = new_timed_game("chess", NULL, 60000, 0);
    play_at(game, "e4", INT64_MIN);
    orrery_game_tick(game, INT64_MAX);
    expect_clocks(game, 60000, 0, ORRERY_NOBODY);
    orrery_game_free(game);
}

static void a_late_move_is_refused_and_loses(void **state) {
    (void)state;
    orrery_game *game = new_timed_game("chess", NULL, 1000, 5000);
    play_at(game, "e4", 0);
    orrery_game_tick(game, 999);
    assert_int_equal(state_of(game).ending, ORRERY_ONGOING);
    assert_int_equal(orrery_game_play(game, read_move(orrery_game_position(game), "e5"), 1001, NULL),
                     ORRERY_ILLEGAL);
    assert_int_equal(state_of(game).ending, ORRERY_TIMEOUT);
    assert_int_equal(state_of(game).winner, ORRERY_WHITE);
    assert_int_equal(orrery_game_plies(game), 1);
    expect_clocks(game, 1000, 0, ORRERY_NOBODY);
    orrery_game_free(game);
}

static void undo_gives_back_the_time_and_lifts_a_flag(void **state) {
    (void)state;
    orrery_game *game = new_timed_game("chess", NULL, 60000, 2000);
    play_at(game, "e4 e5", 0);
    play_at(game, "Nf3", 0);
    orrery_game_tick(game, 100000);
    assert_int_equal(state_of(game).ending, ORRERY_TIMEOUT);
    assert_true(orrery_game_undo(game, 200000));
    expect_clocks(game, 60000, 62000, ORRERY_WHITE);
    orrery_game_tick(game, 201000);
    expect_clocks(game, 59000, 62000, ORRERY_WHITE);
    orrery_game_free(game);
}

static void an_untimed_game_ignores_time(void **state) {
    (void)state;
    orrery_game *game = new_game("chess", NULL);
    play_at(game, "e4", 0);
    play_at(game, "e5", INT64_MAX);
    assert_int_equal(state_of(game).ending, ORRERY_ONGOING);
    assert_int_equal(state_of(game).ticking, ORRERY_NOBODY);
    orrery_game_free(game);
}

static void impossible_clocks_are_refused(void **state) {
    (void)state;
    static const int64_t controls[][2] = {{-1, 0}, {INT64_MAX, 0}, {1000, -1}, {1000, INT64_MAX}};
    orrery_rules *rules = new_rules("chess");
    for (size_t i = 0; i < COUNT(controls); i++) {
        orrery_game_options options = {
            .size = sizeof options, .clock_ms = controls[i][0], .increment_ms = controls[i][1]};
        orrery_game *game = NULL;
        assert_int_not_equal(orrery_game_new(&game, rules, &options, NULL), ORRERY_OK);
        assert_null(game);
    }
    orrery_rules_free(rules);
}

static orrery_game *game_with(orrery_game_options options) {
    orrery_rules *rules = new_rules("chess");
    orrery_game *game = NULL;
    options.size = sizeof options;
    orrery_game_new(&game, rules, &options, NULL);
    orrery_rules_free(rules);
    return game;
}

static void clocks_can_wait_until_both_have_moved(void **state) {
    (void)state;
    orrery_game *game = game_with(
        (orrery_game_options){.clock_ms = 60000, .increment_ms = 2000, .timing = ORRERY_ONCE_BOTH_MOVED});
    play_at(game, "e4", 0);
    expect_clocks(game, 60000, 60000, ORRERY_NOBODY);
    play_at(game, "e5", 90000);
    expect_clocks(game, 60000, 60000, ORRERY_WHITE);
    play_at(game, "Nf3", 95000);
    expect_clocks(game, 57000, 60000, ORRERY_BLACK);
    orrery_game_free(game);
}

static void a_time_for_each_move_is_not_saved_up(void **state) {
    (void)state;
    assert_null(
        game_with((orrery_game_options){.clock_ms = 1000, .increment_ms = 1, .timing = ORRERY_EACH_MOVE}));
    assert_null(game_with((orrery_game_options){.clock_ms = 1000, .timing = ORRERY_EACH_MOVE + 1}));
    orrery_game *game = game_with((orrery_game_options){.clock_ms = 1000, .timing = ORRERY_EACH_MOVE});
    orrery_game_tick(game, 50000);
    orrery_game_tick(game, 50900);
    expect_clocks(game, 100, 1000, ORRERY_WHITE);
    play_at(game, "e4", 50900);
    expect_clocks(game, 1000, 1000, ORRERY_BLACK);
    orrery_game_tick(game, 51900);
    assert_string_equal(state_of(game).sentence, "White wins on time");
    orrery_game_free(game);
}

static void a_stored_game_comes_back_with_its_clocks(void **state) {
    (void)state;
    orrery_game *game = game_with((orrery_game_options){.clock_ms = 4000000, .clock_comments = true});
    const orrery_position *position = orrery_game_position(game);
    assert_int_equal(orrery_game_replay(game, read_move(position, "e4"), -1, NULL), ORRERY_INVALID);
    assert_int_equal(orrery_game_replay(game, read_move(position, "e4"), 3725999, NULL), ORRERY_OK);
    assert_int_equal(orrery_game_replay(game, read_move(position, "e5"), 9000, NULL), ORRERY_OK);
    orrery_game_tick(game, 0);
    orrery_game_state stored = {
        .size = sizeof stored, .winner = ORRERY_NOBODY, .draw_offer = ORRERY_BLACK, .clock_ms = {500, 9000}};
    assert_int_equal(orrery_game_restore(game, &stored, -100, NULL), ORRERY_OK);
    assert_int_equal(state_of(game).draw_offer, ORRERY_BLACK);
    orrery_game_tick(game, 0);
    expect_clocks(game, 400, 9000, ORRERY_WHITE);

    stored.ending = ORRERY_RESIGNATION;
    assert_int_equal(orrery_game_restore(game, &stored, 0, NULL), ORRERY_INVALID);
    stored.winner = ORRERY_BLACK;
    assert_int_equal(orrery_game_restore(game, &stored, 0, NULL), ORRERY_OK);
    char pgn[512];
    orrery_game_pgn(pgn, sizeof pgn, game);
    assert_non_null(strstr(pgn, "1. e4 {[%clk 1:02:05]} 1... e5 {[%clk 0:00:09]} 0-1"));
    assert_true(orrery_game_undo(game, 0));
    expect_clocks(game, 3725999, 4000000, ORRERY_BLACK);
    orrery_game_free(game);
}

static void a_loss_on_time_is_named_in_the_pgn(void **state) {
    (void)state;
    orrery_game *game = new_timed_game("spherical", NULL, 1000, 0);
    char pgn[512];
    play(game, "e4");
    orrery_game_pgn(pgn, sizeof pgn, game);
    assert_null(strstr(pgn, "Termination"));
    orrery_game_tick(game, 5000);
    orrery_game_pgn(pgn, sizeof pgn, game);
    assert_non_null(strstr(pgn, "[Termination \"time forfeit\"]\n\n1. e4 1-0"));
    assert_int_equal(orrery_game_set_tag(game, "Termination", "emergency", NULL), ORRERY_OK);
    orrery_game_pgn(pgn, sizeof pgn, game);
    assert_null(strstr(pgn, "forfeit"));
    orrery_game_free(game);
}

static void an_abandoned_game_is_won_only_by_a_side_that_could_mate(void **state) {
    (void)state;
    static const struct {
        orrery_colour claimant;
        orrery_action claim;
        const char *result;
    } cases[] = {{ORRERY_WHITE, ORRERY_CLAIM_ABANDONED_WIN, "1-0"},
                 {ORRERY_BLACK, ORRERY_CLAIM_ABANDONED_WIN, "1/2-1/2"},
                 {ORRERY_WHITE, ORRERY_CLAIM_ABANDONED_DRAW, "1/2-1/2"}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        orrery_game *game = new_game("chess", "k7/8/8/8/8/8/8/K6R w");
        assert_int_equal(orrery_game_act(game, cases[i].claimant, cases[i].claim, 0, NULL), ORRERY_OK);
        assert_int_equal(state_of(game).ending, ORRERY_ABANDONMENT);
        assert_string_equal(state_of(game).result, cases[i].result);
        orrery_game_free(game);
    }
}

static void the_last_move_allowed_draws_unless_it_mates(void **state) {
    (void)state;
    orrery_game *game = game_with((orrery_game_options){.max_plies = 4});
    play(game, "f3 e5 g4 Qg5");
    assert_int_equal(state_of(game).ending, ORRERY_TOO_LONG);
    assert_true(orrery_game_undo(game, 0));
    play(game, "Qh4");
    assert_int_equal(state_of(game).ending, ORRERY_CHECKMATE);
    orrery_game_free(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_loss_on_time_is_named_in_the_pgn),
        cmocka_unit_test(clocks_start_with_the_first_move_and_add_the_increment),
        cmocka_unit_test(time_that_runs_backwards_stands_still),
        cmocka_unit_test(the_widest_span_of_time_does_not_overflow),
        cmocka_unit_test(a_late_move_is_refused_and_loses),
        cmocka_unit_test(undo_gives_back_the_time_and_lifts_a_flag),
        cmocka_unit_test(an_untimed_game_ignores_time),
        cmocka_unit_test(impossible_clocks_are_refused),
        cmocka_unit_test(clocks_can_wait_until_both_have_moved),
        cmocka_unit_test(a_time_for_each_move_is_not_saved_up),
        cmocka_unit_test(a_stored_game_comes_back_with_its_clocks),
        cmocka_unit_test(an_abandoned_game_is_won_only_by_a_side_that_could_mate),
        cmocka_unit_test(the_last_move_allowed_draws_unless_it_mates),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
