// Every illegal move has a reason that a beginner can use.
#include "random_positions.h"
#include "sampling.h"
#include "support.h"

#define SPACE(level_b, level_c) "4k3/8/8/8/8/8/8/8|" level_b "|" level_c
#define PINNED_OVER_THE_POLE "8/8/K3P3/8/8/7b/4P3/7k w"
#define GUARDED_STAR SPACE(EMPTY_BOARD, "8/8/8/5r2/8/8/4K3/8 w")
#define SPACE_CASTLERS "8/8/8/8/8/8/8/R3K2R w AEH"

static short_text expect_illegal(const char *game, const char *fen, const char *text, orrery_reason reason,
                                 const char *cells) {
    orrery_position *position = new_position(game, fen);
    orrery_report *report = new_report();
    orrery_move move = ORRERY_NO_MOVE;
    require(orrery_move_read(&move, position, text, report) == ORRERY_ILLEGAL, "%s in %s is not illegal",
            text, fen_text(position).text);
    const orrery_note *note = first_note(report);
    short_text named = cell_names(orrery_position_rules(position), note->cells, note->cell_count);
    require(note->reason == reason && strcmp(named.text, cells) == 0, "%s in %s: reason %d [%s], %s", text,
            fen_text(position).text, note->reason, named.text, note->sentence);
    short_text sentence;
    snprintf(sentence.text, sizeof sentence.text, "%s", note->sentence);
    orrery_report_free(report);
    orrery_position_free(position);
    return sentence;
}

static void the_piece_cannot_move_that_way(void **state) {
    (void)state;
    expect_illegal("chess", NULL, "e4e5", ORRERY_REASON_NO_SUCH_PIECE, "e4");
    expect_illegal("chess", "4k3/8/8/8/8/8/8/4K3 w", "Qd4", ORRERY_REASON_NO_SUCH_PIECE, "");
    expect_illegal("chess", NULL, "e7e5", ORRERY_REASON_NOT_YOUR_PIECE, "e7");
    expect_illegal("spherical", "8/3R4/6k1/8/1K6/8/8/8 w", "d7d7", ORRERY_REASON_NO_LAP, "d7");
    expect_illegal("chess", NULL, "g1g3", ORRERY_REASON_OUT_OF_REACH, "g3");
    expect_illegal("chess", NULL, "Nd4", ORRERY_REASON_OUT_OF_REACH, "d4");
    expect_illegal("chess", NULL, "e2e5", ORRERY_REASON_OUT_OF_REACH, "e5");
    expect_illegal("chess", NULL, "Ne2", ORRERY_REASON_OWN_PIECE, "e2");
    expect_illegal("chess", NULL, "a1a4", ORRERY_REASON_BLOCKED, "a2");
    expect_illegal("spherical", NULL, "a1a4", ORRERY_REASON_BLOCKED, "a2 e1");
    expect_illegal("chess", "4k3/8/8/8/8/4n3/4P3/4K3 w", "e4", ORRERY_REASON_BLOCKED, "e3");
    expect_illegal("spherical", NULL, "a2h3", ORRERY_REASON_NOTHING_TO_CAPTURE, "h3");
    expect_illegal("chess", NULL, "e2e4q", ORRERY_REASON_BAD_PROMOTION, "e4");
}

static void the_king_would_be_in_check(void **state) {
    (void)state;
    expect_illegal("chess", "7k/8/8/8/4r3/8/P7/4K3 w", "a3", ORRERY_REASON_STILL_IN_CHECK, "e4 e3 e2 e1");
    expect_illegal("chess", "7k/8/8/8/3r4/8/8/4K3 w", "Kd1", ORRERY_REASON_INTO_CHECK, "d4 d3 d2 d1");
    expect_illegal("chess", "4k3/8/8/2KP2r1/8/8/8/8 w", "d6", ORRERY_REASON_EXPOSES_KING, "g5 f5 e5 d5 c5");
    expect_illegal("space", SPACE(EMPTY_BOARD, "8/8/8/8/4r3/8/4P3/4K3 w"), "e3/B", ORRERY_REASON_EXPOSES_KING,
                   "Ce4 Ce3 Ce2 Ce1");
    expect_illegal("space", SPACE("8/8/8/8/8/5r2/8/8", "8/8/8/8/8/8/8/4K3 w"), "Kf1/B",
                   ORRERY_REASON_INTO_CHECK, "Bf3 Bf2 Bf1");
}

// A position remembers only legal en passant captures, so the sentence has to cover the pinned one.
static void a_pinned_en_passant_capture_is_explained(void **state) {
    (void)state;
    short_text sentence = expect_illegal("chess", "4k3/8/8/2KPp1r1/8/8/8/8 w - e6", "dxe6",
                                         ORRERY_REASON_EXPOSES_KING, "g5 f5 e5 d5 c5");
    assert_non_null(strstr(sentence.text, "en passant"));
    assert_non_null(strstr(sentence.text, "king"));
}

static void castling_is_not_allowed(void **state) {
    (void)state;
    expect_illegal("chess", "4k3/8/8/8/8/8/8/R3K2R w Q", "O-O", ORRERY_REASON_CASTLING_RIGHT, "h1");
    expect_illegal("space", SPACE(EMPTY_BOARD, "8/8/8/8/8/8/8/R3K2R w AH"), "O-O/C",
                   ORRERY_REASON_CASTLING_RIGHT, "Ce1");
    expect_illegal("chess", "4k3/8/8/8/8/8/8/RN2K3 w Q", "O-O-O", ORRERY_REASON_CASTLING_BLOCKED, "b1");
    expect_illegal("chess", "4k3/8/8/8/8/4r3/8/4K2R w K", "O-O", ORRERY_REASON_CASTLING_CHECK, "e3 e2 e1");
    expect_illegal("chess", "4k3/8/8/8/8/5r2/8/4K2R w K", "e1g1", ORRERY_REASON_CASTLING_CHECK, "f3 f2 f1");
    expect_illegal("spherical", "8/8/8/1k6/8/8/P7/Rr1NK3 w Q", "O-O", ORRERY_REASON_CASTLING_CHECK, "b1 f1");
    expect_illegal("space", SPACE("8/8/8/8/8/8/8/3n4", SPACE_CASTLERS), "O-O-O/B",
                   ORRERY_REASON_TRANSFER_OCCUPIED, "Bd1");
    expect_illegal("space", SPACE(EMPTY_BOARD, SPACE_CASTLERS), "O-O/A", ORRERY_REASON_CANNOT_TRANSFER,
                   "Cg1");
}

static void the_transfer_is_not_allowed(void **state) {
    (void)state;
    expect_illegal("space", NULL, "a4/A", ORRERY_REASON_CANNOT_TRANSFER, "Ca4");
    expect_illegal("space", SPACE(EMPTY_BOARD, "8/8/8/8/8/8/8/R3K3 w"), "Ra4/B",
                   ORRERY_REASON_CANNOT_TRANSFER, "Ca4");
    expect_illegal("space", SPACE(EMPTY_BOARD, "8/8/8/8/8/8/8/4K3 w"), "Kf1/A", ORRERY_REASON_CANNOT_TRANSFER,
                   "Cf1");
    expect_illegal("space", SPACE("8/8/8/8/4n3/8/8/8", "8/8/8/8/R7/8/8/4K3 w"), "Re4/B",
                   ORRERY_REASON_TRANSFER_OCCUPIED, "Be4");
}

static void sentences_name_the_cause(void **state) {
    (void)state;
    short_text pin = expect_illegal("spherical", PINNED_OVER_THE_POLE, "e7", ORRERY_REASON_EXPOSES_KING,
                                    "h3 g4 f5 e6 d7 c8 g8 h7 a6");
    assert_non_null(strstr(pin.text, "the bishop on h3 would check your king over the north pole"));
    assert_string_equal(expect_illegal("space", NULL, "a4/C", ORRERY_REASON_MUST_TRANSFER, "Ba4").text,
                        "a first move must transfer to level B");
    assert_string_equal(
        expect_illegal("space", GUARDED_STAR, "Kf3/B", ORRERY_REASON_UNSAFE_STEPPING_CELL, "Cf5 Cf4 Cf3")
            .text,
        "f3 is attacked on level C, so the king cannot use that star");
}

static void check_refusal(const orrery_position *position, orrery_cell from, orrery_cell to,
                          orrery_report *report) {
    char text[8];
    size_t length = orrery_cell_name(text, sizeof text, orrery_position_rules(position), from);
    orrery_cell_name(text + length, sizeof text - length, orrery_position_rules(position), to);
    orrery_move move = ORRERY_NO_MOVE;
    orrery_status status = orrery_move_read(&move, position, text, report);
    require(status == ORRERY_ILLEGAL, "%s has status %d in %s", text, status, fen_text(position).text);
    const orrery_note *note = first_note(report);
    require(note->reason >= ORRERY_REASON_NO_SUCH_PIECE && note->reason <= ORRERY_REASON_UNSAFE_STEPPING_CELL,
            "%s has reason %d in %s", text, note->reason, fen_text(position).text);
    size_t sentence_length = strlen(note->sentence);
    assert_true(sentence_length > 0 && note->sentence[sentence_length - 1] != '.');
    for (size_t i = 0; i < note->cell_count; i++) {
        assert_in_range(note->cells[i], 0, cell_count(position) - 1);
    }
}

static void check_every_pair_of_cells(orrery_position *position) {
    bool legal[MAX_CELLS][MAX_CELLS] = {{false}};
    move_list list = listed_moves(position);
    for (size_t i = 0; i < list.count; i++) {
        orrery_move_info info = describe_move(position, list.moves[i]);
        legal[info.from][info.to] = true;
        // Castling may be written as the king's move onto its rook's square, on the level where they arrive.
        if (info.rook_from != ORRERY_NO_CELL) {
            legal[info.from][info.to - info.to % BOARD_CELLS + info.rook_from % BOARD_CELLS] = true;
        }
    }
    orrery_report *report = new_report();
    int cells = cell_count(position);
    for (orrery_cell from = 0; from < cells; from++) {
        // Where the mover has no piece the target hardly matters, so a sample will do.
        int stride =
            colour_of(orrery_position_piece(position, from)) == orrery_position_turn(position) ? 1 : 61;
        for (orrery_cell to = from % stride; to < cells; to += stride) {
            if (!legal[from][to] && is_sampled()) {
                check_refusal(position, from, to, report);
            }
        }
    }
    orrery_report_free(report);
}

static void every_illegal_move_has_a_specific_reason(void **state) {
    (void)state;
    for_each_random_position(4, 16, 6, check_every_pair_of_cells);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_piece_cannot_move_that_way),
        cmocka_unit_test(the_king_would_be_in_check),
        cmocka_unit_test(a_pinned_en_passant_capture_is_explained),
        cmocka_unit_test(castling_is_not_allowed),
        cmocka_unit_test(the_transfer_is_not_allowed),
        cmocka_unit_test(sentences_name_the_cause),
        cmocka_unit_test(every_illegal_move_has_a_specific_reason),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
