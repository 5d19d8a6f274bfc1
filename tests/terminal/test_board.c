// What the plain screen shows.
#include "player.h"

#include <string.h>

static const char bishop_near_the_pole[] = "8/2p3k1/1B6/8/8/8/P7/4K3 w - - 0 1";

static void the_map_shows_the_seam_and_the_opposite_triangles(void **state) {
    (void)state;
    Outcome game = play_script(FLAGS("--seed", "1"), "");
    assert_int_equal(game.status, 0);
    assert_has(game.out, "       k  b  n  r  r  n  b  q    the opposite triangles\n"
                         "     ~~e8~f8~g8~h8~a8~b8~c8~d8~  north pole\n"
                         "   h : a  b  c  d  e  f  g  h : a\n"
                         "8  r : r  n  b  q  k  b  n  r : r  8\n");
    assert_has(game.out, "~~e1~f1~g1~h1~a1~b1~c1~d1~  south pole");
    assert_lacks(game.out, "\033");
    assert_string_equal(game.err, "");
}

static void turning_the_map_moves_the_seam(void **state) {
    (void)state;
    assert_has(play_script(TWO_HUMANS("spherical"), "turn\n").out, "8  n | b  q  k  b  n  r : r  n | b  8\n");
    assert_has(play_script(TWO_HUMANS("spherical"), "turn -1\n").out, "   g | h : a  b  c  d  e  f  g | h\n");
    assert_has(play_script(TWO_HUMANS("spherical"), "turn a\n").out, "   d | e  f  g  h : a  b  c  d | e\n");
    assert_has(play_script(TWO_HUMANS("spherical"), "turn 99999999999999999999\n").err, "up to 8 files");
}

static void a_lone_black_player_sees_the_board_from_that_side(void **state) {
    (void)state;
    Outcome game = play_script(FLAGS("--variant", "chess", "--white", "computer", "--black", "human"), "");
    assert_has(game.out, "8  r  n  b  k  q  b  n  r \n   h  g  f  e  d  c  b  a\n");
}

static void the_last_move_is_marked_without_colour(void **state) {
    (void)state;
    Outcome game = play_script(TWO_HUMANS("chess"), "e4\n");
    assert_has(game.out, "4  .  .  .  . [P] .  .  . \n");
    assert_has(game.out, "2  P  P  P  P [.] P  P  P \n");
}

static void a_check_is_marked_and_its_route_is_told(void **state) {
    (void)state;
    Outcome game = play_script(TWO_HUMANS("spherical", "--fen", bishop_near_the_pole), "Bxc7\n");
    assert_has(game.out, "!k!");
    assert_has(game.out, ": . -.- . -.- . -.- . -.-:");
    assert_has(game.out, "Check from the bishop on c7 by 2 routes.\n");
    assert_has(game.out, "Route over the north pole: c7 d8 h8 g7.\n");
}

static void a_move_over_a_pole_is_told_with_its_squares(void **state) {
    (void)state;
    Outcome game = play_script(TWO_HUMANS("spherical", "--fen", "8/2B5/8/3k4/8/8/P7/K7 w"), "Bh8\n");
    assert_has(game.out, "1. Bh8  White: bishop c7 to h8 over the north pole (c7 d8 h8).\n");
}

static void a_piece_shows_where_it_can_go(void **state) {
    (void)state;
    Outcome game = play_script(TWO_HUMANS("chess"), "moves g1\nmoves e4\nmoves a1\nmoves z9\nmoves b8\n");
    assert_has(game.out, "3  .  .  .  .  . (.) . (.)\n");
    assert_has(game.out, "The rook on a1 has no legal move");
    assert_has(game.out, "b8c6");
    assert_has(game.err, "There is no piece on e4");
    assert_has(game.err, "not a square");
}

static void space_shows_its_marks_and_unmoved_pieces(void **state) {
    (void)state;
    Outcome game = play_script(TWO_HUMANS("space"), "");
    assert_has(game.out,
               "8  r' n' b' q' k'+b' n' r' 8  .  .  .  .  .  +  .  .  8  .  .  .  .  .  +  .  . \n");
    assert_has(game.out, "6  .  .  *  .  .  *  .  .  6");
    assert_has(play_script(TWO_HUMANS("space", "--stars", "a6"), "").out, "6  *  .  .  .  .  .  .  .  6");
}

static void every_screen_fits_eighty_columns(void **state) {
    (void)state;
    static const char *const games[] = {"chess", "spherical", "space"};
    for (size_t index = 0; index < sizeof games / sizeof *games; index++) {
        Outcome game = play_script(FLAGS("--variant", games[index], "--seed", "1"),
                                   "help\nrules\nmoves\nmoves b1\nhint\na3\nturn\nflip\n");
        assert_string_equal(game.err, "");
        assert_has(game.out, "Checkmate wins");
        for (const char *line = game.out; *line; line += strcspn(line, "\n") + 1)
            assert_in_range(strcspn(line, "\n"), 0, 80);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAY_TEST(the_map_shows_the_seam_and_the_opposite_triangles),
        PLAY_TEST(turning_the_map_moves_the_seam),
        PLAY_TEST(a_lone_black_player_sees_the_board_from_that_side),
        PLAY_TEST(the_last_move_is_marked_without_colour),
        PLAY_TEST(a_check_is_marked_and_its_route_is_told),
        PLAY_TEST(a_move_over_a_pole_is_told_with_its_squares),
        PLAY_TEST(a_piece_shows_where_it_can_go),
        PLAY_TEST(space_shows_its_marks_and_unmoved_pieces),
        PLAY_TEST(every_screen_fits_eighty_columns),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
