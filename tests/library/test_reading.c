// Moves as people type them. Malformed, illegal and ambiguous are three different answers.
#include "support.h"

#define CASTLERS "r3k2r/8/8/8/8/8/8/R3K2R w KQkq"
#define PROMOTER "3r4/4P3/8/8/8/8/k7/4K3 w"
#define PAWN_AND_BISHOP "4k3/8/8/8/8/2n5/1P1B4/4K3 w"
#define THREE_KNIGHTS "4k3/8/8/8/8/8/8/8|8/8/8/8/8/8/3N3N/8|8/8/8/8/8/8/3N4/4K3 w"

static void expect_read(const char *game, const char *fen, const char *text, const char *uci) {
    orrery_position *position = new_position(game, fen);
    assert_string_equal(uci_text(position, read_move(position, text)).text, uci);
    orrery_position_free(position);
}

static void loose_spellings_are_understood(void **state) {
    (void)state;
    static const char *const knight_moves[] = {"Nf3",    "nf3",  "g1f3",  "g1-f3", "Ng1f3",
                                               "Ng1-f3", "Ngf3", " Nf3 ", "Nf3!?", "Nf3+"};
    for (size_t i = 0; i < COUNT(knight_moves); i++) {
        expect_read("spherical", NULL, knight_moves[i], "g1f3");
    }
    expect_read("chess", NULL, "e2-e4", "e2e4");
    expect_read("chess", NULL, "E4", "e2e4");
    expect_read("chess", NULL, "Pe4", "e2e4");
    expect_read("chess", NULL, "\u2658f3", "g1f3");
    expect_read("chess", "4k3/8/8/3pP3/8/8/8/4K3 w - d6", "exd6 e.p.", "e5d6");
    expect_read("chess", PROMOTER, "e8(Q)", "e7e8q");
    expect_read("chess", PROMOTER, "ed8/Q", "e7d8q");
    expect_read("chess", CASTLERS, "0-0", "e1g1");
    expect_read("chess", CASTLERS, "o-o-o", "e1c1");
    expect_read("chess", CASTLERS, "Ra8", "a1a8");
    expect_read("chess", PROMOTER, "e8Q", "e7e8q");
    expect_read("chess", PROMOTER, "exd8=n", "e7d8n");
    expect_read("chess", PROMOTER, "e7e8b", "e7e8b");
}

static void a_small_b_is_a_pawn_first_and_a_bishop_second(void **state) {
    (void)state;
    expect_read("chess", PAWN_AND_BISHOP, "bxc3", "b2c3");
    expect_read("chess", PAWN_AND_BISHOP, "Bxc3", "d2c3");
    expect_read("chess", PAWN_AND_BISHOP, "be3", "d2e3");
}

static void space_levels_may_be_left_out_where_one_move_fits(void **state) {
    (void)state;
    expect_read("space", NULL, "a4", "Ca2Ba4");
    expect_read("space", NULL, "nh3", "Cg1Bh3");
    expect_read("space", NULL, "nf3/a", "Cg1Af3");
    expect_read("space", NULL, "a2a4", "Ca2Ba4");
    expect_read("space", NULL, "C:a2a4", "Ca2Ba4");
    expect_read("space", NULL, "C:e2e4/A", "Ce2Ae4");
    expect_read("space", THREE_KNIGHTS, "C:Nc4", "Cd2Cc4");
}

static void a_cell_name_alone_is_no_move_in_space(void **state) {
    (void)state;
    orrery_position *position = new_position("space", NULL);
    orrery_report *report = new_report();
    orrery_move move = ORRERY_NO_MOVE;
    assert_int_equal(orrery_move_read(&move, position, "Cf3", report), ORRERY_MALFORMED);
    assert_non_null(strstr(orrery_report_note(report, 0)->sentence, "Nf3/C"));
    orrery_report_free(report);
    orrery_position_free(position);
}

static void text_that_is_no_move_is_malformed(void **state) {
    (void)state;
    static const char *const texts[] = {"",     " ",        "hello", "e9",        "i4",
                                        "N",    "e",        "Zf3",   "e2e4e5",    "O-O-O-O",
                                        "e4/D", "\xff\xfe", "%s%n",  "e4 e5 Nf3", "D:Nf3"};
    static char endless[100000];
    memset(endless, 'e', sizeof endless - 1);
    orrery_report *report = new_report();
    for (size_t game = 0; orrery_variant_name(game); game++) {
        orrery_position *position = new_position(orrery_variant_name(game), NULL);
        orrery_move move = ORRERY_NO_MOVE;
        for (size_t i = 0; i < COUNT(texts); i++) {
            require(orrery_move_read(&move, position, texts[i], report) == ORRERY_MALFORMED, "'%s' in %s",
                    texts[i], orrery_variant_name(game));
            assert_int_equal(first_note(report)->reason, ORRERY_REASON_SYNTAX);
        }
        assert_int_equal(orrery_move_read(&move, position, endless, report), ORRERY_MALFORMED);
        assert_int_equal(move, ORRERY_NO_MOVE);
        assert_int_equal(orrery_move_read(&move, position, "a3", report), ORRERY_OK);
        assert_null(orrery_report_note(report, 0));
        orrery_position_free(position);
    }
    orrery_report_free(report);
}

static void expect_ambiguous(const char *game, const char *fen, const char *text, orrery_reason reason,
                             size_t candidates, const char *cells) {
    orrery_position *position = new_position(game, fen);
    orrery_report *report = new_report();
    orrery_move move = ORRERY_NO_MOVE;
    assert_int_equal(orrery_move_read(&move, position, text, report), ORRERY_AMBIGUOUS);
    const orrery_note *note = first_note(report);
    assert_int_equal(note->reason, reason);
    assert_int_equal(note->candidate_count, candidates);
    for (size_t i = 0; i < candidates; i++) {
        assert_string_not_equal(san_text(position, note->candidates[i]).text, "");
    }

    // The cells may come in any order.
    assert_int_equal(strlen(cell_names(orrery_position_rules(position), note->cells, note->cell_count).text),
                     strlen(cells));
    for (size_t i = 0; i < note->cell_count; i++) {
        assert_non_null(strstr(cells, cell_names(orrery_position_rules(position), &note->cells[i], 1).text));
    }
    orrery_report_free(report);
    orrery_position_free(position);
}

static void ambiguous_text_lists_its_candidates(void **state) {
    (void)state;
    expect_ambiguous("chess", "4k3/8/8/8/8/8/8/1N2KN2 w", "Nd2", ORRERY_REASON_WHICH_PIECE, 2, "b1 f1");
    expect_ambiguous("chess", PROMOTER, "e8", ORRERY_REASON_WHICH_PROMOTION, 4, "e8");
    expect_ambiguous("chess", PROMOTER, "e7e8", ORRERY_REASON_WHICH_PROMOTION, 4, "e8");
    expect_ambiguous("space", NULL, "e4", ORRERY_REASON_WHICH_LEVEL, 2, "Ae4 Be4");
    expect_ambiguous("space", THREE_KNIGHTS, "C:d2f3", ORRERY_REASON_WHICH_LEVEL, 3, "Af3 Bf3 Cf3");
    expect_ambiguous("space", THREE_KNIGHTS, "Nf3/A", ORRERY_REASON_WHICH_PIECE, 3, "Bd2 Bh2 Cd2");
    expect_ambiguous("space", "4k3/8/8/8/8/8/8/8|" EMPTY_BOARD "|8/8/8/8/8/8/8/4K2R w EH", "O-O",
                     ORRERY_REASON_WHICH_LEVEL, 2, "Bg1 Cg1");
}

static void the_king_onto_its_rook_is_castling(void **state) {
    (void)state;
    static const char space[] = "4k3/8/8/8/8/8/8/8|" EMPTY_BOARD "|8/8/8/8/8/8/8/R3K2R w AEH";
    expect_read("chess", CASTLERS, "e1h1", "e1g1");
    expect_read("chess", "r3k2r/8/8/8/8/8/8/4K3 b kq", "Ke8xa8", "e8c8");
    expect_read("space", space, "Ce1Ch1", "Ce1Cg1");
    expect_read("space", space, "Ce1Ba1", "Ce1Bc1");
    expect_ambiguous("space", space, "e1h1", ORRERY_REASON_WHICH_LEVEL, 2, "Bg1 Cg1");

    // On the sphere a rook may castle either way round, and the king can step over the pole to an empty a1.
    expect_read("spherical", "8/8/2k5/8/8/8/8/R3K2R w KQ", "e1h1", "e1g1");
    expect_read("spherical", "8/8/2k5/8/8/8/8/4K1NR w K", "e1h1", "e1c1");
    expect_read("spherical", "8/8/2k5/8/8/8/8/4K2R w K", "e1a1", "e1a1");
    expect_ambiguous("spherical", "8/8/2k5/8/8/8/8/4K2R w K", "e1h1", ORRERY_REASON_WHICH_CASTLING, 2,
                     "c1 g1");

    orrery_position *position = new_position("chess", NULL);
    orrery_report *report = new_report();
    assert_int_equal(orrery_move_read(&(orrery_move){0}, position, "e1h1", report), ORRERY_ILLEGAL);
    assert_int_equal(first_note(report)->reason, ORRERY_REASON_CASTLING_BLOCKED);
    orrery_report_free(report);
    orrery_position_free(position);
}

static void cells_and_the_null_move_have_names(void **state) {
    (void)state;
    orrery_position *space = new_position("space", NULL);
    orrery_rules *chess = new_rules("chess");
    static const orrery_cell cells[] = {0, 63, 64, 191};
    assert_string_equal(cell_names(orrery_position_rules(space), cells, 4).text, "Aa1 Ah8 Ba1 Ch8");
    assert_string_equal(cell_names(chess, cells, 2).text, "a1 h8");
    assert_int_equal(orrery_cell_name(NULL, 0, chess, BOARD_CELLS), 0);
    assert_int_equal(orrery_cell_name(NULL, 0, chess, ORRERY_NO_CELL), 0);
    assert_string_equal(uci_text(space, ORRERY_NO_MOVE).text, "0000");
    orrery_rules_free(chess);
    orrery_position_free(space);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(loose_spellings_are_understood),
        cmocka_unit_test(a_small_b_is_a_pawn_first_and_a_bishop_second),
        cmocka_unit_test(space_levels_may_be_left_out_where_one_move_fits),
        cmocka_unit_test(a_cell_name_alone_is_no_move_in_space),
        cmocka_unit_test(text_that_is_no_move_is_malformed),
        cmocka_unit_test(ambiguous_text_lists_its_candidates),
        cmocka_unit_test(the_king_onto_its_rook_is_castling),
        cmocka_unit_test(cells_and_the_null_move_have_names),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
