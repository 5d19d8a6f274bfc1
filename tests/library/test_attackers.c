// The pieces that attack a cell, against worked cases and against checks and captures.
#include "random_positions.h"
#include "support.h"

#include <orrery/attacks.h>

#define CELL(level, file, rank) (((level) - 'A') * 64 + ((rank)-1) * 8 + ((file) - 'a'))

static void expect_attackers(const char *game, const char *fen, orrery_cell cell, orrery_colour side,
                             const char *expected) {
    orrery_position *position = new_position(game, fen);
    orrery_cell cells[BOARD_CELLS];
    size_t count = orrery_position_attackers(cells, COUNT(cells), position, cell, side);
    assert_string_equal(cell_names(orrery_position_rules(position), cells, count).text, expected);
    orrery_position_free(position);
}

static void pawns_attack_aslant_and_friends_are_guarded(void **state) {
    (void)state;
    expect_attackers("chess", NULL, CELL('A', 'f', 3), ORRERY_WHITE, "g1 e2 g2");
    expect_attackers("chess", NULL, CELL('A', 'e', 4), ORRERY_WHITE, "");
    expect_attackers("chess", NULL, CELL('A', 'd', 7), ORRERY_BLACK, "b8 c8 d8 e8");
    expect_attackers("chess", "4r1k1/8/8/8/8/8/4N3/4K3 w", CELL('A', 'd', 4), ORRERY_WHITE, "e2");
}

static void attacks_cross_the_seam_and_the_poles_but_make_no_lap(void **state) {
    (void)state;
    const char *fen = "8/3R4/8/1k6/8/8/7P/4K3 w";
    expect_attackers("spherical", fen, CELL('A', 'a', 3), ORRERY_WHITE, "h2");
    expect_attackers("spherical", fen, CELL('A', 'h', 6), ORRERY_WHITE, "d7");
    expect_attackers("spherical", fen, CELL('A', 'd', 7), ORRERY_WHITE, "");
}

static void attacks_keep_to_their_level(void **state) {
    (void)state;
    expect_attackers("space", NULL, CELL('C', 'a', 3), ORRERY_WHITE, "Cb1 Cb2");
    expect_attackers("space", NULL, CELL('B', 'a', 3), ORRERY_WHITE, "");
}

static void nothing_is_written_past_the_capacity_or_for_bad_arguments(void **state) {
    (void)state;
    orrery_position *position = new_position("chess", NULL);
    orrery_cell cells[] = {ORRERY_NO_CELL, ORRERY_NO_CELL};
    assert_int_equal(orrery_position_attackers(cells, 1, position, CELL('A', 'f', 3), ORRERY_WHITE), 3);
    assert_int_equal(cells[1], ORRERY_NO_CELL);
    assert_int_equal(orrery_position_attackers(NULL, 0, position, ORRERY_NO_CELL, ORRERY_WHITE), 0);
    assert_int_equal(orrery_position_attackers(NULL, 0, position, CELL('B', 'f', 3), ORRERY_WHITE), 0);
    assert_int_equal(orrery_position_attackers(NULL, 0, position, CELL('A', 'f', 3), ORRERY_NOBODY), 0);
    orrery_position_free(position);
}

static void check_king_and_captures(orrery_position *position) {
    orrery_colour mover = orrery_position_turn(position);
    for (orrery_cell cell = 0; cell < cell_count(position); cell++)
        if (orrery_position_piece(position, cell) == (mover == ORRERY_WHITE ? 'K' : 'k'))
            require((orrery_position_attackers(NULL, 0, position, cell, !mover) > 0) ==
                        (orrery_position_check(position) == cell),
                    "the check in %s", fen_text(position).text);
    move_list list = listed_moves(position);
    for (size_t i = 0; i < list.count; i++) {
        orrery_move_info move = describe_move(position, list.moves[i]);
        orrery_cell cells[BOARD_CELLS];
        size_t left = orrery_position_attackers(cells, COUNT(cells), position, move.landing, mover);
        while (left > 0 && cells[left - 1] != move.from)
            left--;
        require(left > 0 || !move.captured, "%s in %s", uci_text(position, list.moves[i]).text,
                fen_text(position).text);
    }
}

static void every_check_and_capture_is_an_attack(void **state) {
    (void)state;
    for_each_random_position(11, 8, 30, check_king_and_captures);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pawns_attack_aslant_and_friends_are_guarded),
        cmocka_unit_test(attacks_cross_the_seam_and_the_poles_but_make_no_lap),
        cmocka_unit_test(attacks_keep_to_their_level),
        cmocka_unit_test(nothing_is_written_past_the_capacity_or_for_bad_arguments),
        cmocka_unit_test(every_check_and_capture_is_an_attack),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
