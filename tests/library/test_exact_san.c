// The quick way of reading SAN, held to the move generator.
#include "private_san.h"
#include "random_positions.h"
#include "support.h"

static void check_position(orrery_position *position) {
    move_list list = listed_moves(position);
    for (size_t i = 0; i < list.count; i++) {
        short_text san = san_text(position, list.moves[i]);
        require(exact_move(position, san.text) == list.moves[i], "%s in %s", san.text,
                fen_text(position).text);
    }
    static const char *const heads[] = {"", "K", "Q", "R", "B", "N", "Kx", "Qx", "Rx", "Bx", "Nx", "P", "n"};
    for (size_t i = 0; cell_count(position) == BOARD_CELLS && i < COUNT(heads) * BOARD_CELLS; i++) {
        char text[8];
        snprintf(text, sizeof text, "%s%c%c", heads[i / BOARD_CELLS], (int)('a' + i % 8),
                 (int)('1' + i / 8 % 8));
        orrery_move move = exact_move(position, text);
        require(move == ORRERY_NO_MOVE || strncmp(san_text(position, move).text, text, strlen(text)) == 0,
                "%s is no move in %s", text, fen_text(position).text);
    }
}

static void it_finds_every_legal_move_and_no_other(void **state) {
    (void)state;
    for_each_random_position(11, 12, 30, check_position);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(it_finds_every_legal_move_and_no_other)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
