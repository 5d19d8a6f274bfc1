// Set-ups as an editor sees them, decisions on moves, and the escapes from a mate.
#include "placing.h"
#include "random_positions.h"

#include <orrery/referee.h>

typedef struct {
    const orrery_rules *rules;
    orrery_status status;
    orrery_setup_info info;
    size_t pieces;
    short_text flags;
    short_text double_steps;
} inspection;

static void note_piece(const orrery_setup_piece *piece, void *context) {
    inspection *seen = context;
    seen->pieces++;
    append_text(&seen->flags, "", (char[]){piece->unmoved_flag, '\0'});
    if (piece->behind != ORRERY_NO_CELL)
        append_text(&seen->double_steps, " ", cell_names(seen->rules, &piece->behind, 1).text);
}

static inspection inspect_fen(const char *game, const char *fen) {
    orrery_rules *rules = new_rules(game);
    inspection seen = {.rules = rules, .info.size = sizeof seen.info};
    seen.status = orrery_setup_inspect(&seen.info, rules, fen, note_piece, &seen, NULL);
    orrery_rules_free(rules);
    return seen;
}

static inspection inspect(const char *game, const char *pieces) {
    return inspect_fen(game, placed(game, pieces).text);
}

static void an_invalid_setup_can_be_looked_at(void **state) {
    (void)state;
    inspection seen = inspect("chess", "Ke1 Ke2 Pa8 Rh1; b K - 7 12");
    assert_int_equal(seen.status, ORRERY_INVALID);
    assert_int_equal(seen.pieces, 4);
    assert_int_equal(seen.info.turn, ORRERY_BLACK);
    assert_int_equal(seen.info.halfmove_clock, 7);
    assert_int_equal(seen.info.move_number, 12);
    assert_string_equal(seen.flags.text, "K");
    seen = inspect_fen("chess", "8/8 w");
    assert_int_equal(seen.status, ORRERY_MALFORMED);
    assert_int_equal(seen.pieces, 0);
}

static void only_pieces_at_home_can_be_unmoved(void **state) {
    (void)state;
    assert_string_equal(inspect_fen("spherical", NULL).flags.text, "QKqk");
    assert_string_equal(inspect_fen("space", NULL).flags.text, "abcdefghABCDEFGH");
    assert_string_equal(inspect("chess", "Kd1 Ra1 ke8 rh8 Ra8; w").flags.text, "k");
    assert_string_equal(inspect("space", "KBe1 RCa1 NCc1 kAe8 NBb1; w").flags.text, "eA");
}

static void only_double_steps_that_fit_are_offered(void **state) {
    (void)state;
    assert_string_equal(inspect("chess", "Ke1 ke8 pa5 pb5 nb6 pc5 pc7 pd4 Ph4; w").double_steps.text, "a6");
    // White's king would have been left in check by the pawn on d7, and then by the rook.
    assert_string_equal(inspect("chess", "Ke6 ka8 pd5; w").double_steps.text, "");
    assert_string_equal(inspect("chess", "Ke1 ka8 pd5 rh1; w").double_steps.text, "");
    // To B always; to the far level from a star; staying only under a piece on B; never through a piece.
    assert_string_equal(
        inspect("space", "KCe1 kAe8 pBa5 pCb5 pCd5 pAf5 pAg5 NBg5 pBh5 nAh5; w").double_steps.text,
        "Ag6 Ba6 Cd6");
    assert_string_equal(inspect("space --stars b5", "KCe1 kAe8 pCb5 pCd5; w").double_steps.text, "Cb6");
    assert_string_equal(inspect("chess", "pa5; w").double_steps.text, "");
}

static void a_decision_names_the_try(void **state) {
    (void)state;
    orrery_position *position = new_position("space", placed("space", "KCe1 kAe8 PAb5 pBa5; w").text);
    orrery_report *report = new_report();
    orrery_decision decision = {.size = sizeof decision};
    assert_int_equal(orrery_referee_move(&decision, position, cell_named("Ba5"), "bxa6/A", report),
                     ORRERY_ILLEGAL);
    assert_string_equal(first_note(report)->sentence,
                        "this en passant is played on level B, where the pawn ended");
    assert_int_equal(decision.move, ORRERY_NO_MOVE);
    assert_int_equal(decision.from, cell_named("Ab5"));
    assert_int_equal(decision.to, cell_named("Aa6"));
    assert_int_equal(orrery_referee_move(&decision, position, 999, "b6", report), ORRERY_OK);
    assert_int_equal(decision.move, read_move(position, "b6"));
    assert_int_equal(orrery_referee_move(&decision, position, -9, "Qd4", report), ORRERY_ILLEGAL);
    assert_int_equal(decision.from, ORRERY_NO_CELL);
    assert_int_equal(orrery_referee_move(&decision, position, ORRERY_NO_CELL, "Kf1", report),
                     ORRERY_AMBIGUOUS);
    assert_int_equal(orrery_referee_move(&decision, position, ORRERY_NO_CELL, "pass", NULL),
                     ORRERY_MALFORMED);
    orrery_report_free(report);
    orrery_position_free(position);
}

typedef struct {
    const orrery_position *position;
    short_text by_kind[ORRERY_ESCAPE_PINNED + 1];
} escapes;

// Also checks that the reader refuses the move.
static void note_escape(const orrery_escape *escape, void *context) {
    escapes *seen = context;
    const orrery_rules *rules = orrery_position_rules(seen->position);
    const orrery_route *route = escape->route;
    const orrery_cell *end =
        route->transfer == ORRERY_NO_CELL ? &route->cells[route->length - 1] : &route->transfer;
    short_text uci = cell_names(rules, route->cells, 1);
    append_text(&uci, "", cell_names(rules, end, 1).text);
    append_text(&seen->by_kind[escape->kind], " ", uci.text);
    orrery_move move;
    assert_int_equal(orrery_move_read(&move, seen->position, uci.text, NULL), ORRERY_ILLEGAL);
    assert_true(escape->why_not->cell_count > 0);
}

static escapes escapes_of(const orrery_position *position, orrery_cell double_step) {
    escapes seen = {.position = position};
    assert_int_equal(orrery_referee_escapes(position, double_step, note_escape, &seen), ORRERY_OK);
    return seen;
}

static void expect_escapes(const char *game, const char *pieces, orrery_escape_kind kind, const char *moves) {
    orrery_position *position = new_position(game, placed(game, pieces).text);
    assert_string_equal(escapes_of(position, ORRERY_NO_CELL).by_kind[kind].text, moves);
    orrery_position_free(position);
}

static void each_escape_from_a_mate_is_listed(void **state) {
    (void)state;
    const char *pinned = "Kh1 Ph2 Rg2 ke8 rc1 bc6; w";
    expect_escapes("chess", pinned, ORRERY_ESCAPE_KING_STEP, "h1g1 h1g2 h1h2");
    expect_escapes("chess", pinned, ORRERY_ESCAPE_BLOCK, "g2g1");
    expect_escapes("chess", pinned, ORRERY_ESCAPE_CAPTURE, "");
    expect_escapes("chess", "Kh1 Rg1 Pg2 Qh2 ke8 ng3 rh8; w", ORRERY_ESCAPE_CAPTURE, "h2g3");
    expect_escapes("chess", "Ke1 Rh1 ke8 ra1 ra2; w K", ORRERY_ESCAPE_CASTLING, "e1g1");
    expect_escapes("chess", "Kh1 Bg1 ke8 ra1 ra2; w", ORRERY_ESCAPE_PINNED,
                   "g1f2 g1h2 g1e3 g1d4 g1c5 g1b6 g1a7");
    expect_escapes("chess", "Kh1 ke8 ra1; w", ORRERY_ESCAPE_KING_STEP, "");

    const char *levels = "KCg1 kAe8 rCa1 rCa2 RBb8 RAa8 nAb8; w";
    expect_escapes("space", levels, ORRERY_ESCAPE_KING_TRANSFER, "Cg1Bf1");
    expect_escapes("space", levels, ORRERY_ESCAPE_BLOCK, "Bb8Cb1");
    expect_escapes("space --stars a1", "KCh1 kAe8 rCa1 rCa2 RBa8; w", ORRERY_ESCAPE_CAPTURE, "Ba8Ca1");
}

static void en_passant_from_the_wrong_level_looks_like_an_escape(void **state) {
    (void)state;
    const char *pieces = "KBh4 kAe8 pBg5 rBa3 rBa5 qBf4 pBg4 pBh5 pBh6 nBf6 PAf5; w";
    orrery_position *position = new_position("space", placed("space", pieces).text);
    assert_string_equal(escapes_of(position, cell_named("Bg5")).by_kind[ORRERY_ESCAPE_CAPTURE].text,
                        "Af5Ag6");
    assert_string_equal(escapes_of(position, ORRERY_NO_CELL).by_kind[ORRERY_ESCAPE_CAPTURE].text, "");
    orrery_position_free(position);
}

static void find_double_step(const orrery_setup_piece *piece, void *context) {
    orrery_cell *wanted = context;
    if (piece->cell == *wanted && piece->behind != ORRERY_NO_CELL)
        *wanted = ORRERY_NO_CELL;
}

static void look_one_move_ahead(orrery_position *position) {
    move_list moves = listed_moves(position);
    for (size_t i = 0; i < moves.count; i++) {
        orrery_move_info info = describe_move(position, moves.moves[i]);
        assert_int_equal(orrery_position_make(position, moves.moves[i]), ORRERY_OK);
        escapes seen = escapes_of(position, ORRERY_NO_CELL);
        assert_int_equal(seen.by_kind[ORRERY_ESCAPE_KING_STEP].text[0] != '\0',
                         orrery_position_moves(NULL, 0, position) == 0);
        if ((info.piece == 'P' || info.piece == 'p') && abs(info.landing - info.from) == 16) {
            orrery_setup_info setup = {.size = sizeof setup};
            orrery_setup_inspect(&setup, orrery_position_rules(position), fen_text(position).text,
                                 find_double_step, &info.to, NULL);
            require(info.to == ORRERY_NO_CELL, "a double step is not offered in %s", fen_text(position).text);
        }
        orrery_position_unmake(position);
    }
}

static void random_mates_have_escapes_and_real_double_steps_fit(void **state) {
    (void)state;
    for_each_random_position(11, 3, 30, look_one_move_ahead);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_invalid_setup_can_be_looked_at),
        cmocka_unit_test(only_pieces_at_home_can_be_unmoved),
        cmocka_unit_test(only_double_steps_that_fit_are_offered),
        cmocka_unit_test(a_decision_names_the_try),
        cmocka_unit_test(each_escape_from_a_mate_is_listed),
        cmocka_unit_test(en_passant_from_the_wrong_level_looks_like_an_escape),
        cmocka_unit_test(random_mates_have_escapes_and_real_double_steps_fit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
