// Games scripted through a pipe.
#include "player.h"

#include <stdlib.h>
#include <string.h>

static const char white_is_a_queen_up[] = "4k3/pppp4/8/8/8/8/PPPP4/3QK3 w - - 0 1";
static const char white_is_a_queen_down[] = "3qk3/pppp4/8/8/8/8/PPPP4/4K3 w - - 0 1";

static void two_people_play_to_mate(void **state) {
    (void)state;
    Outcome game = play_script(TWO_HUMANS("chess"), "f2-f3\r\n  e7e5\t\n\ng4\nqh4");
    assert_int_equal(game.status, 0);
    assert_has(game.out, "2... Qh4#");
    assert_has(game.out, "Mate from the queen on h4.\nBlack wins by checkmate. 0-1");
    assert_string_equal(game.err, "");
}

static void two_computers_reach_a_result_in_every_game(void **state) {
    (void)state;
    static const char *const games[] = {"chess", "spherical", "space"};
    for (size_t index = 0; index < sizeof games / sizeof *games; index++) {
        Outcome game = play_script(FLAGS("--variant", games[index], "--white", "computer", "--level", "1",
                                         "--seed", "7", "--pgn", games[index]),
                                   "");
        assert_int_equal(game.status, 0);
        assert_has(contents_of(games[index]), "[Result \"");
        assert_lacks(contents_of(games[index]), "[Result \"*\"]");
    }
}

static void the_computer_claims_a_draw(void **state) {
    (void)state;
    Outcome game = play_script(
        FLAGS("--variant", "chess", "--white", "computer", "--fen", "4k2r/8/8/8/8/8/8/R3K3 w - - 100 90"),
        "");
    assert_has(game.out, "White claims a draw");
    assert_has(game.out, "1/2-1/2");
}

static void a_seed_repeats_the_game(void **state) {
    (void)state;
    const char *const *flags = FLAGS("--white", "computer", "--level", "1", "--seed", "11");
    char *first = strdup(play_script(flags, "").out);
    assert_string_equal(play_script(flags, "").out, first);
    free(first);
}

static void an_illegal_move_is_explained_and_play_goes_on(void **state) {
    (void)state;
    Outcome game = play_script(TWO_HUMANS("space"), "a3/C\nxyzzy\nquit now\na3\n");
    assert_int_equal(game.status, 0);
    assert_has(game.err, "Illegal move: ");
    assert_has(game.err, "level B");
    assert_has(game.err, "\n\"xyzzy\" is not a move");
    assert_has(game.out, "1. a3/B  White: pawn Ca2 to a3, then up to level B.");
}

static void an_open_transfer_is_asked_about(void **state) {
    (void)state;
    Outcome game = play_script(TWO_HUMANS("space"), "nf3\nc\na\n");
    assert_int_equal(occurrences(game.err, "End on which level"), 2);
    assert_has(game.out, "1. Nf3/A");
    assert_lacks(play_script(TWO_HUMANS("space"), "nf3\n\na\n").out, "1. N");
    assert_has(play_script(TWO_HUMANS("space"), "nf3\nh3\n").out, "1. h3/B");
}

static void an_open_piece_or_promotion_is_asked_about(void **state) {
    (void)state;
    const char *const *flags = TWO_HUMANS("chess", "--fen", "8/P7/7k/8/8/8/8/1N2KN2 w - - 0 1");
    Outcome game = play_script(flags, "Nd2\nf1\n");
    assert_has(game.err, "Which piece");
    assert_has(game.out, "1. Nfd2");
    game = play_script(flags, "a8\nn\n");
    assert_has(game.err, "Promote to which piece");
    assert_has(game.out, "1. a8=N");
}

static void a_question_names_its_move_and_outlasts_a_look_round(void **state) {
    (void)state;
    Outcome game = play_script(TWO_HUMANS("space"), "nf3\nhelp\nmoves g1\nxyzzy\na\n");
    assert_int_equal(occurrences(game.err, "Finishing nf3. End on which level"), 4);
    assert_has(game.out, "show this list");
    assert_has(game.out, "1. Nf3/A");
}

static void a_move_that_is_given_up_is_said_to_be(void **state) {
    (void)state;
    Outcome game = play_script(TWO_HUMANS("space"), "h3\nnf6\nundo\n");
    assert_has(game.err, "Cancelled nf6.");
    assert_has(game.out, "Took back h3/B");
    assert_has(play_script(TWO_HUMANS("space"), "nf3\nh3\n").err, "Cancelled nf3.");
}

static void a_near_miss_is_told_what_to_type(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"hlep", "Did you mean \"help\"?\n"},
        {"UNDOO", "Did you mean \"undo\"?\n"},
        {"flop", "Did you mean \"flip\"?\n"},
        {"move b1", "Did you mean \"moves b1\"?\n"},
        {"move e4", "To play e4, type it on its own.\n"},
        {"castle", "To castle, type O-O to end on file g, or O-O-O to end on file c.\n"},
    };
    for (size_t index = 0; index < sizeof cases / sizeof *cases; index++)
        assert_string_equal(play_script(TWO_HUMANS("spherical"), cases[index][0]).err, cases[index][1]);
}

static void undo_returns_to_the_players_turn(void **state) {
    (void)state;
    Outcome game = play_script(FLAGS("--variant", "chess", "--level", "1"), "undo\ne4\nundo\nd4\n");
    assert_has(game.err, "no move to take back");
    assert_has(game.out, " and e4.");
    assert_has(game.out, "1. d4");
    assert_has(play_script(TWO_HUMANS("chess"), "e4\ne5\nundo\nc5\n").out, "1... c5");
}

static void a_hint_finds_the_mate(void **state) {
    (void)state;
    Outcome game =
        play_script(FLAGS("--variant", "chess", "--fen", "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"), "hint\n");
    assert_has(game.out, "Try Ra8#");
}

static void the_side_to_move_resigns(void **state) {
    (void)state;
    assert_has(play_script(TWO_HUMANS("chess"), "e4\nresign\n").out, " 1-0\n");
}

static void people_offer_accept_decline_and_claim_draws(void **state) {
    (void)state;
    Outcome game = play_script(TWO_HUMANS("chess"), "draw\ne4\ndraw\n");
    assert_has(game.out, "White offers a draw");
    assert_has(game.out, "1/2-1/2");
    assert_lacks(play_script(TWO_HUMANS("chess"), "draw\ndraw\n").out, "1/2-1/2");
    assert_lacks(play_script(TWO_HUMANS("chess"), "draw\ne4\ne5\nd4\ndraw accept\n").out, "1/2-1/2");
    assert_has(play_script(TWO_HUMANS("chess"), "draw claim\n").err, "Not possible");
    game = play_script(TWO_HUMANS("chess"), "Nf3\nNf6\nNg1\nNg8\nNf3\nNf6\nNg1\nNg8\ndraw\n");
    assert_has(game.out, "stood three times");
    assert_has(game.out, "1/2-1/2");
}

static void a_move_carries_the_claim_that_it_brings_about(void **state) {
    (void)state;
    Outcome game = play_script(TWO_HUMANS("chess"), "Nf3\nNf6\nNg1\nNg8\nNf3\nNf6\nNg1\ndraw\n");
    assert_has(game.out, "You may claim a draw with Ng8");
    assert_has(game.out, "repetition. 1/2-1/2");
    game = play_script(TWO_HUMANS("chess"), "Nf3\nNf6\nNg1\nNg8\nNf3\nNf6\nNg1\nNg8\n");
    assert_lacks(game.out, "1/2-1/2");
    // The computer, a queen up, would answer with a pawn's move.
    game = play_script(FLAGS("--variant", "chess", "--fen", "3qk3/p7/8/8/8/8/8/4K3 w - - 99 90"),
                       "draw claim\n");
    assert_has(game.out, "1/2-1/2");
}

static void the_computer_answers_an_offer_by_its_score(void **state) {
    (void)state;
    assert_has(play_script(FLAGS("--variant", "chess", "--fen", white_is_a_queen_up), "draw\n").out,
               "1/2-1/2");
    assert_has(play_script(FLAGS("--variant", "chess", "--fen", white_is_a_queen_down), "draw\n").out,
               "declines");
    // Bare kings and blocked pawns are level, which is enough only in a long game.
    assert_has(
        play_script(FLAGS("--variant", "chess", "--fen", "4k3/8/8/p7/P7/8/8/4K3 w - - 0 30"), "draw\n").out,
        "declines");
    assert_has(
        play_script(FLAGS("--variant", "chess", "--fen", "4k3/8/8/p7/P7/8/8/4K3 w - - 0 31"), "draw\n").out,
        "1/2-1/2");
}

static void long_lines_and_control_bytes_are_refused_whole(void **state) {
    (void)state;
    static const char tail[] = "e4\nd4\0\n\033[2Jc4\nb4\n";
    char script[3000 + sizeof tail];
    memset(script, ' ', 3000);
    memcpy(script + 3000, tail, sizeof tail);
    Outcome game = play_bytes(TWO_HUMANS("chess"), script, sizeof script - 1);
    assert_int_equal(occurrences(game.err, "longer than"), 1);
    assert_int_equal(occurrences(game.err, "control character"), 2);
    assert_lacks(game.err, "\033");
    assert_has(game.out, "1. b4");
}

static void assert_refused(const char *const *flags, int status, const char *cause) {
    Outcome game = play_script(flags, "");
    assert_int_equal(game.status, status);
    assert_has(game.err, cause);
    assert_string_equal(game.out, "");
}

static void bad_flags_name_their_cause(void **state) {
    (void)state;
    assert_refused(FLAGS("--white", "robot"), 2, "--white");
    assert_refused(FLAGS("--level", "11"), 2, "--level");
    assert_refused(FLAGS("--seed", "-1"), 2, "--seed");
    assert_refused(FLAGS("--fen", "8/8/8/8/8/8/8/8 w - - 0 1"), 1, "king");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAY_TEST(two_people_play_to_mate),
        PLAY_TEST(two_computers_reach_a_result_in_every_game),
        PLAY_TEST(the_computer_claims_a_draw),
        PLAY_TEST(a_seed_repeats_the_game),
        PLAY_TEST(an_illegal_move_is_explained_and_play_goes_on),
        PLAY_TEST(an_open_transfer_is_asked_about),
        PLAY_TEST(an_open_piece_or_promotion_is_asked_about),
        PLAY_TEST(a_question_names_its_move_and_outlasts_a_look_round),
        PLAY_TEST(a_move_that_is_given_up_is_said_to_be),
        PLAY_TEST(a_near_miss_is_told_what_to_type),
        PLAY_TEST(undo_returns_to_the_players_turn),
        PLAY_TEST(a_hint_finds_the_mate),
        PLAY_TEST(the_side_to_move_resigns),
        PLAY_TEST(people_offer_accept_decline_and_claim_draws),
        PLAY_TEST(a_move_carries_the_claim_that_it_brings_about),
        PLAY_TEST(the_computer_answers_an_offer_by_its_score),
        PLAY_TEST(long_lines_and_control_bytes_are_refused_whole),
        PLAY_TEST(bad_flags_name_their_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
