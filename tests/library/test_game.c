// A game's history, and the ways that it ends without a clock.
#include "support.h"

#define KNIGHTS_OUT_AND_BACK "Nf3 Nf6 Ng1 Ng8"
#define KINGS_OUT_AND_BACK "Kd1 Kd8 Ke1 Ke8"

static void expect_ending(const orrery_game *game, orrery_ending ending, orrery_colour winner,
                          const char *result) {
    orrery_game_state now = state_of(game);
    assert_int_equal(now.ending, ending);
    assert_int_equal(now.winner, winner);
    assert_string_equal(now.result, result);
    assert_int_equal(now.sentence[0] == '\0', ending == ORRERY_ONGOING);
}

static void expect_ongoing(const orrery_game *game, orrery_ending claimable) {
    expect_ending(game, ORRERY_ONGOING, ORRERY_NOBODY, "*");
    assert_int_equal(state_of(game).claimable, claimable);
}

static void expect_draw(const orrery_game *game, orrery_ending ending) {
    expect_ending(game, ending, ORRERY_NOBODY, "1/2-1/2");
}

static orrery_status act(orrery_game *game, orrery_colour player, orrery_action action) {
    return orrery_game_act(game, player, action, 0, NULL);
}

static void moves_are_recorded_and_undone(void **state) {
    (void)state;
    orrery_game *game = new_game("spherical", NULL);
    short_text start = fen_text(orrery_game_position(game));
    orrery_move first = read_move(orrery_game_position(game), "f3");
    play(game, "f3 e5 g4 d8h4");
    expect_ending(game, ORRERY_CHECKMATE, ORRERY_BLACK, "0-1");
    assert_int_equal(orrery_game_plies(game), 4);
    assert_int_equal(orrery_game_move(game, 0), first);
    assert_int_equal(orrery_game_move(game, 4), ORRERY_NO_MOVE);
    assert_string_equal(orrery_game_san(game, 3), "Qh4#");
    assert_null(orrery_game_san(game, 4));
    for (int ply = 0; ply < 4; ply++) {
        assert_true(orrery_game_undo(game, 0));
        expect_ongoing(game, ORRERY_ONGOING);
    }
    assert_false(orrery_game_undo(game, 0));
    assert_int_equal(orrery_game_play(game, ORRERY_NO_MOVE, 0, NULL), ORRERY_ILLEGAL);
    assert_string_equal(fen_text(orrery_game_position(game)).text, start.text);
    orrery_game_free(game);
}

static void resignation_ends_the_game_until_undone(void **state) {
    (void)state;
    orrery_game *game = new_game("space", NULL);
    orrery_report *report = new_report();
    play(game, "e4/B");
    assert_int_equal(act(game, ORRERY_NOBODY, ORRERY_RESIGN), ORRERY_BAD_ARGUMENT);
    assert_int_equal(act(game, ORRERY_WHITE, ORRERY_RESIGN), ORRERY_OK);
    assert_int_equal(orrery_game_play(game, read_move(orrery_game_position(game), "a6"), 0, report),
                     ORRERY_ILLEGAL);
    assert_int_equal(first_note(report)->reason, ORRERY_REASON_GAME_OVER);
    assert_int_equal(act(game, ORRERY_BLACK, ORRERY_RESIGN), ORRERY_ILLEGAL);
    expect_ending(game, ORRERY_RESIGNATION, ORRERY_BLACK, "0-1");
    assert_true(orrery_game_undo(game, 0));
    expect_ongoing(game, ORRERY_ONGOING);
    orrery_report_free(report);
    orrery_game_free(game);
}

static void an_offer_stands_until_the_opponent_answers_or_moves(void **state) {
    (void)state;
    orrery_game *game = new_game("chess", NULL);
    assert_int_equal(act(game, ORRERY_BLACK, ORRERY_ACCEPT_DRAW), ORRERY_ILLEGAL);
    assert_int_equal(act(game, ORRERY_WHITE, ORRERY_OFFER_DRAW), ORRERY_OK);
    assert_int_equal(act(game, ORRERY_WHITE, ORRERY_ACCEPT_DRAW), ORRERY_ILLEGAL);
    play(game, "e4");
    assert_int_equal(state_of(game).draw_offer, ORRERY_WHITE);
    play(game, "e5");
    assert_int_equal(state_of(game).draw_offer, ORRERY_NOBODY);
    assert_int_equal(act(game, ORRERY_BLACK, ORRERY_OFFER_DRAW), ORRERY_OK);
    assert_int_equal(act(game, ORRERY_WHITE, ORRERY_DECLINE_DRAW), ORRERY_OK);
    assert_int_equal(act(game, ORRERY_WHITE, ORRERY_ACCEPT_DRAW), ORRERY_ILLEGAL);
    expect_ongoing(game, ORRERY_ONGOING);
    orrery_game_free(game);
}

static void an_offer_is_accepted_outright_or_by_another_offer(void **state) {
    (void)state;
    static const orrery_action answers[] = {ORRERY_ACCEPT_DRAW, ORRERY_OFFER_DRAW};
    for (size_t i = 0; i < COUNT(answers); i++) {
        orrery_game *game = new_game("chess", NULL);
        assert_int_equal(act(game, ORRERY_WHITE, ORRERY_OFFER_DRAW), ORRERY_OK);
        assert_int_equal(act(game, ORRERY_BLACK, answers[i]), ORRERY_OK);
        expect_draw(game, ORRERY_AGREEMENT);
        orrery_game_free(game);
    }
}

static void threefold_is_claimed_and_fivefold_is_automatic(void **state) {
    (void)state;
    orrery_game *game = new_game("spherical", NULL);
    play(game, KNIGHTS_OUT_AND_BACK " Nf3 Nf6 Ng1");
    assert_int_equal(act(game, ORRERY_BLACK, ORRERY_CLAIM_DRAW), ORRERY_ILLEGAL);
    play(game, "Ng8");
    expect_ongoing(game, ORRERY_THREEFOLD);
    assert_int_equal(act(game, ORRERY_BLACK, ORRERY_CLAIM_DRAW), ORRERY_OK);
    expect_draw(game, ORRERY_THREEFOLD);
    assert_true(orrery_game_undo(game, 0));
    expect_ongoing(game, ORRERY_ONGOING);
    play(game, "Ng8 " KNIGHTS_OUT_AND_BACK " Nf3 Nf6 Ng1");
    expect_ongoing(game, ORRERY_THREEFOLD);
    play(game, "Ng8");
    expect_draw(game, ORRERY_FIVEFOLD);
    orrery_game_free(game);
}

static int cycles_until_threefold(const char *variant, const char *fen, const char *opening,
                                  const char *cycle) {
    orrery_game *game = new_game(variant, fen);
    play(game, opening);
    int cycles = 0;
    for (; state_of(game).claimable != ORRERY_THREEFOLD && cycles < 5; cycles++) {
        play(game, cycle);
    }
    orrery_game_free(game);
    return cycles;
}

// A third cycle is needed exactly when the first position differs from those that look like it.
static void rights_that_lapse_make_a_position_different(void **state) {
    (void)state;
    assert_int_equal(cycles_until_threefold("chess", "4k3/8/8/8/8/8/8/4K2R w -", "", KINGS_OUT_AND_BACK), 2);
    assert_int_equal(cycles_until_threefold("chess", "4k3/8/8/8/8/8/8/4K2R w K", "", KINGS_OUT_AND_BACK), 3);
    assert_int_equal(cycles_until_threefold("chess", "4k3/3p4/8/4P3/8/8/8/4K3 b", "d5", KINGS_OUT_AND_BACK),
                     3);
    assert_int_equal(cycles_until_threefold("chess", "4k3/2p5/8/4P3/8/8/8/4K3 b", "c5", KINGS_OUT_AND_BACK),
                     2);
    assert_int_equal(cycles_until_threefold("chess", "4k3/3p4/4r3/4P3/8/8/8/4K3 b", "d5", KINGS_OUT_AND_BACK),
                     2);
    assert_int_equal(cycles_until_threefold("spherical", "4k3/p7/8/7P/8/8/8/4K3 b", "a5", KINGS_OUT_AND_BACK),
                     3);

    static const char space_cycle[] = "Kd1/C Kd8/A Ke1/C Ke8/A";
    assert_int_equal(cycles_until_threefold("space",
                                            "4k3/8/8/8/8/8/8/8|" EMPTY_BOARD "|8/8/8/8/8/8/P7/4K3 w -", "",
                                            space_cycle),
                     2);
    assert_int_equal(cycles_until_threefold("space",
                                            "4k3/8/8/8/8/8/8/8|" EMPTY_BOARD "|8/8/8/8/8/8/P7/4K3 w E", "",
                                            space_cycle),
                     3);
}

static void fifty_moves_are_claimed_and_a_transfer_does_not_reset_them(void **state) {
    (void)state;
    orrery_game *game =
        new_game("space", "4k3/p7/8/8/8/8/8/8|" EMPTY_BOARD "|8/8/8/8/R7/8/8/4K3 w - - 98 80");
    play(game, "Rd4/B");
    expect_ongoing(game, ORRERY_ONGOING);
    play(game, "a6");
    expect_ongoing(game, ORRERY_ONGOING);
    assert_true(orrery_game_undo(game, 0));
    play(game, "Kf8/B");
    expect_ongoing(game, ORRERY_FIFTY_MOVES);
    assert_int_equal(act(game, ORRERY_WHITE, ORRERY_CLAIM_DRAW), ORRERY_OK);
    expect_draw(game, ORRERY_FIFTY_MOVES);
    orrery_game_free(game);
}

static void seventy_five_moves_draw_unless_the_last_one_mates(void **state) {
    (void)state;
    orrery_game *game = new_game("chess", "7k/8/6K1/8/8/8/8/R7 w - - 149 100");
    expect_ongoing(game, ORRERY_FIFTY_MOVES);
    play(game, "Ra2");
    expect_draw(game, ORRERY_SEVENTY_FIVE_MOVES);
    assert_true(orrery_game_undo(game, 0));
    play(game, "Ra8");
    expect_ending(game, ORRERY_CHECKMATE, ORRERY_WHITE, "1-0");
    assert_int_equal(state_of(game).claimable, ORRERY_ONGOING);
    orrery_game_free(game);
}

static orrery_status play_and_claim(orrery_game *game, const char *move) {
    return orrery_game_play_and_claim(game, read_move(orrery_game_position(game), move), 0, NULL);
}

static orrery_move drawing_move(const orrery_game *game) {
    orrery_move move = ORRERY_NO_MOVE;
    assert_int_equal(orrery_position_drawing_move(&move, orrery_game_position(game)), ORRERY_OK);
    return move;
}

static void a_move_claims_the_draw_that_it_brings_about(void **state) {
    (void)state;
    static const struct {
        const char *variant, *fen, *before, *move;
        orrery_ending ending;
    } cases[] = {
        {"chess", NULL, KNIGHTS_OUT_AND_BACK " Nf3 Nf6 Ng1", "Ng8", ORRERY_THREEFOLD},
        {"spherical", NULL, KNIGHTS_OUT_AND_BACK " Nf3 Nf6 Ng1", "Ng8", ORRERY_THREEFOLD},
        {"space", "4k3/p7/8/8/8/8/8/8|" EMPTY_BOARD "|8/8/8/8/R7/8/8/4K3 w - - 98 80", "Rd4/B", "Kf8/B",
         ORRERY_FIFTY_MOVES},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        orrery_game *game = new_game(cases[i].variant, cases[i].fen);
        play(game, cases[i].before);
        size_t plies = orrery_game_plies(game);
        assert_int_equal(orrery_game_play_and_claim(game, drawing_move(game), 0, NULL), ORRERY_OK);
        expect_draw(game, cases[i].ending);
        assert_true(orrery_game_undo(game, 0));
        assert_int_equal(play_and_claim(game, cases[i].move), ORRERY_OK);
        expect_draw(game, cases[i].ending);
        assert_int_equal(orrery_game_plies(game), plies + 1);
        assert_true(orrery_game_undo(game, 0));
        expect_ongoing(game, ORRERY_ONGOING);
        orrery_game_free(game);
    }
}

static void a_move_that_brings_no_draw_stands_and_one_that_mates_wins(void **state) {
    (void)state;
    orrery_game *game = new_game("chess", NULL);
    play(game, KNIGHTS_OUT_AND_BACK " " KNIGHTS_OUT_AND_BACK);
    assert_int_equal(orrery_game_play_and_claim(game, ORRERY_NO_MOVE, 0, NULL), ORRERY_ILLEGAL);
    expect_ongoing(game, ORRERY_THREEFOLD);
    assert_int_equal(play_and_claim(game, "e4"), ORRERY_OK);
    expect_ongoing(game, ORRERY_ONGOING);
    assert_int_equal(orrery_game_plies(game), 9);
    assert_int_equal(drawing_move(game), ORRERY_NO_MOVE);
    orrery_game_free(game);

    game = new_game("chess", "7k/8/6K1/8/8/8/8/R7 w - - 99 100");
    assert_int_equal(play_and_claim(game, "Ra8"), ORRERY_OK);
    expect_ending(game, ORRERY_CHECKMATE, ORRERY_WHITE, "1-0");
    orrery_game_free(game);
}

static void stalemate_draws_even_at_the_start(void **state) {
    (void)state;
    orrery_game *game = new_game("chess", "7k/5Q2/6K1/8/8/8/8/8 b");
    expect_draw(game, ORRERY_STALEMATE);
    orrery_game_free(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(moves_are_recorded_and_undone),
        cmocka_unit_test(resignation_ends_the_game_until_undone),
        cmocka_unit_test(an_offer_stands_until_the_opponent_answers_or_moves),
        cmocka_unit_test(an_offer_is_accepted_outright_or_by_another_offer),
        cmocka_unit_test(threefold_is_claimed_and_fivefold_is_automatic),
        cmocka_unit_test(rights_that_lapse_make_a_position_different),
        cmocka_unit_test(fifty_moves_are_claimed_and_a_transfer_does_not_reset_them),
        cmocka_unit_test(seventy_five_moves_draw_unless_the_last_one_mates),
        cmocka_unit_test(a_move_claims_the_draw_that_it_brings_about),
        cmocka_unit_test(a_move_that_brings_no_draw_stands_and_one_that_mates_wins),
        cmocka_unit_test(stalemate_draws_even_at_the_start),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
