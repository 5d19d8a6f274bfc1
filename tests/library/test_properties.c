// What must hold in every position, tried on seeded random games.
#include "random_positions.h"
#include "support.h"

static void check_against_fresh_position(const orrery_position *position) {
    short_text fen = fen_text(position);
    orrery_report *report = new_report();
    orrery_position *fresh = NULL;
    require(orrery_position_new(&fresh, orrery_position_rules(position), fen.text, report) == ORRERY_OK,
            "refused: %s", fen.text);
    require(!orrery_report_note(report, 0), "repaired: %s", fen.text);
    assert_string_equal(fen_text(fresh).text, fen.text);
    require(orrery_position_hash(fresh) == orrery_position_hash(position), "stale hash: %s", fen.text);
    require(perft(fresh, 1) == perft(position, 1), "the FEN loses something: %s", fen.text);
    assert_int_equal(orrery_position_check(fresh), orrery_position_check(position));
    orrery_position_free(fresh);
    orrery_report_free(report);
}

static void check_make_and_unmake(orrery_position *position) {
    short_text fen = fen_text(position);
    uint64_t hash = orrery_position_hash(position);
    move_list list = listed_moves(position);
    uint64_t replies = 0;
    for (size_t i = 0; i < list.count; i++) {
        assert_int_equal(orrery_position_make(position, list.moves[i]), ORRERY_OK);
        assert_true(orrery_position_hash(position) != hash);
        check_against_fresh_position(position);
        replies += orrery_position_moves(NULL, 0, position);
        assert_int_equal(orrery_position_unmake(position), list.moves[i]);
        assert_string_equal(fen_text(position).text, fen.text);
        assert_int_equal(orrery_position_hash(position), hash);
    }
    require(perft(position, 2) == replies, "counting and listing differ after %s", fen.text);
}

static void every_move_gives_a_valid_position_and_can_be_taken_back(void **state) {
    (void)state;
    for_each_random_position(1, 16, 40, check_make_and_unmake);
}

static void check_notation(orrery_position *position) {
    move_list list = listed_moves(position);
    for (size_t i = 0; i < list.count; i++) {
        orrery_move move = list.moves[i];
        short_text san = san_text(position, move);
        require(read_move(position, san.text) == move, "%s misread in %s", san.text, fen_text(position).text);
        assert_int_equal(read_move(position, uci_text(position, move).text), move);

        assert_int_equal(orrery_position_make(position, move), ORRERY_OK);
        bool mate = is_checkmate(position);
        assert_int_equal(strchr(san.text, '#') != NULL, mate);
        assert_int_equal(strchr(san.text, '+') != NULL, !mate && orrery_position_check(position) >= 0);
        orrery_position_unmake(position);
    }
}

static void san_and_uci_round_trip(void **state) {
    (void)state;
    for_each_random_position(2, 12, 30, check_notation);
}

static void apply_description(char *pieces, const orrery_move_info *info) {
    assert_int_equal(pieces[info->from], info->piece);
    pieces[info->from] = 0;
    if (info->captured) {
        assert_int_equal(pieces[info->captured_on], info->captured);
        pieces[info->captured_on] = 0;
    }
    if (info->rook_from != ORRERY_NO_CELL) {
        pieces[info->rook_to] = pieces[info->rook_from];
        pieces[info->rook_from] = 0;
    }
    assert_int_equal(pieces[info->to], 0);
    pieces[info->to] = (char)(info->promotion ? info->promotion : info->piece);
}

static void copy_pieces(char *pieces, const orrery_position *position) {
    for (orrery_cell cell = cell_count(position) - 1; cell >= 0; cell--) {
        pieces[cell] = orrery_position_piece(position, cell);
    }
}

static void check_descriptions(orrery_position *position) {
    move_list list = listed_moves(position);
    size_t moves_from[MAX_CELLS] = {0};
    for (size_t i = 0; i < list.count; i++) {
        orrery_move_info info = describe_move(position, list.moves[i]);
        assert_int_equal(info.landing / BOARD_CELLS, info.from / BOARD_CELLS);
        assert_int_equal(info.landing % BOARD_CELLS, info.to % BOARD_CELLS);
        moves_from[info.from]++;

        char described[MAX_CELLS] = {0};
        char played[MAX_CELLS] = {0};
        copy_pieces(described, position);
        apply_description(described, &info);
        assert_int_equal(orrery_position_make(position, list.moves[i]), ORRERY_OK);
        copy_pieces(played, position);
        assert_memory_equal(described, played, sizeof played);
        assert_false(orrery_position_unmoved(position, info.to));
        orrery_position_unmake(position);
    }
    orrery_colour mover = orrery_position_turn(position);
    for (orrery_cell cell = 0; cell < cell_count(position); cell++) {
        char piece = orrery_position_piece(position, cell);
        if (!piece || colour_of(piece) == mover) {
            assert_int_equal(orrery_position_moves_from(NULL, 0, position, cell), moves_from[cell]);
        }
    }
}

static void a_description_is_enough_to_replay_the_move(void **state) {
    (void)state;
    for_each_random_position(3, 12, 30, check_descriptions);
}

static void the_waiting_sides_moves_can_be_shown_but_not_made(void **state) {
    (void)state;
    enum { G8 = 62 };
    orrery_position *position = new_position("chess", NULL);
    orrery_move moves[2] = {ORRERY_NO_MOVE, ORRERY_NO_MOVE};
    assert_int_equal(orrery_position_moves_from(moves, 1, position, G8), 2);
    assert_int_equal(moves[1], ORRERY_NO_MOVE);
    assert_int_equal(describe_move(position, moves[0]).piece, 'n');
    assert_int_equal(orrery_move_routes(position, moves[0], NULL, NULL), 1);
    assert_string_equal(san_text(position, moves[0]).text, "");
    assert_int_equal(orrery_position_make(position, moves[0]), ORRERY_ILLEGAL);
    assert_int_equal(orrery_position_make(position, ORRERY_NO_MOVE), ORRERY_ILLEGAL);
    assert_int_equal(orrery_position_make(position, UINT32_MAX), ORRERY_ILLEGAL);
    assert_int_equal(orrery_position_unmake(position), ORRERY_NO_MOVE);
    orrery_position_free(position);
}

static void a_copy_has_its_own_history(void **state) {
    (void)state;
    orrery_position *position = new_position("space", NULL);
    short_text start = fen_text(position);
    orrery_move move = read_move(position, "Nf3/A");
    assert_int_equal(orrery_position_make(position, move), ORRERY_OK);
    orrery_position *copy = NULL;
    assert_int_equal(orrery_position_copy(&copy, position), ORRERY_OK);
    assert_int_equal(orrery_position_unmake(copy), move);
    assert_int_equal(orrery_position_turn(position), ORRERY_BLACK);
    orrery_position_free(position);
    assert_string_equal(fen_text(copy).text, start.text);
    orrery_position_free(copy);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_move_gives_a_valid_position_and_can_be_taken_back),
        cmocka_unit_test(san_and_uci_round_trip),
        cmocka_unit_test(a_description_is_enough_to_replay_the_move),
        cmocka_unit_test(the_waiting_sides_moves_can_be_shown_but_not_made),
        cmocka_unit_test(a_copy_has_its_own_history),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
