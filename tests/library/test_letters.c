// Moves in the piece letters of other languages.
#include "support.h"

#define PROMOTER "3r4/4P3/8/8/8/8/k7/4K3 w"
#define QUEEN_AND_PAWN "6k1/8/8/4p3/3P4/8/4Q3/6K1 w"
#define SPACE_PIECES "4k3/8/8/8/8/8/8/8|8/4P3/8/8/8/8/8/8|8/8/8/8/8/8/8/2B1K1N1 w"

static void each_language_names_its_pieces(void **state) {
    (void)state;
    static const char *const cases[][5] = {
        {"chess", NULL, "de", "Sf3", "Nf3"},
        {"chess", NULL, "de", "sf3", "Nf3"},
        {"chess", NULL, "de", "\u2658f3", "Nf3"},
        {"chess", NULL, "es", "Cc3", "Nc3"},
        {"chess", NULL, "es", "c3", "c3"},
        {"chess", NULL, "ru", "Kf3", "Nf3"},
        {"chess", NULL, "ru", "\u041a\u04413", "Nc3"},
        {"chess", NULL, "ru", "\u04354", "e4"},
        {"chess", QUEEN_AND_PAWN, "de", "D:e5", "Qxe5"},
        {"chess", QUEEN_AND_PAWN, "de", "dxe5", "dxe5"},
        {"chess", QUEEN_AND_PAWN, "ru", "\u0424\u0445\u04355", "Qxe5"},
        {"chess", QUEEN_AND_PAWN, "ru", "Kpf1", "Kf1"},
        {"chess", QUEEN_AND_PAWN, "pt", "Rf1", "Kf1"},
        {"chess", PROMOTER, "de", "exd8=D", "exd8=Q"},
        {"chess", PROMOTER, "fr", "e8F", "e8=B"},
        {"chess", PROMOTER, "es", "e7e8r", "e8=R"},
        {"chess", PROMOTER, "ru", "e8\u041a", "e8=N"},
        {"spherical", "4k3/8/8/8/8/8/8/4K1N1 w", "fr", "Cb2", "Nb2"},
        {"space", SPACE_PIECES, "es", "Cf3/A", "Nf3/A"},
        {"space", SPACE_PIECES, "es", "C:Ad2/C", "Bd2/C"},
        {"space", SPACE_PIECES, "es", "Cg1Af3", "Nf3/A"},
        {"space", SPACE_PIECES, "es", "e8=A/B", "e8=B/B"},
        {"space", SPACE_PIECES, "ru", "\u0421d2/\u0421", "Bd2/C"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        orrery_position *position = new_position(cases[i][0], cases[i][1]);
        orrery_move move = ORRERY_NO_MOVE;
        require(orrery_move_read_in(&move, position, cases[i][3], cases[i][2], NULL) == ORRERY_OK, "%s",
                cases[i][3]);
        assert_string_equal(san_text(position, move).text, cases[i][4]);
        orrery_position_free(position);
    }
}

static void a_capital_that_could_be_a_file_or_a_piece_is_not_guessed(void **state) {
    (void)state;
    static const char *const cases[][3] = {
        {"chess", QUEEN_AND_PAWN, "Dxe5"},
        {"spherical", "8/6k1/8/4p3/3P4/8/4Q3/6K1 w", "Dxe5"},
        {"space", "4k3/8/8/8/8/8/8/8|" EMPTY_BOARD "|8/8/8/4p3/3P4/8/4Q3/6K1 w", "Dxe5/C"},
    };
    orrery_report *report = new_report();
    for (size_t i = 0; i < COUNT(cases); i++) {
        orrery_position *position = new_position(cases[i][0], cases[i][1]);
        assert_int_equal(orrery_move_read(&(orrery_move){0}, position, cases[i][2], report),
                         ORRERY_AMBIGUOUS);
        const orrery_note *note = first_note(report);
        assert_memory_equal(san_text(position, note->candidates[0]).text, "dxe5", 4);
        assert_memory_equal(san_text(position, note->candidates[1]).text, "Qxe5", 4);
        assert_string_equal(argument_named(note->message, "letters")->text, "de, es, fr, pt");
        assert_null(strstr(note->sentence, "--"));
        assert_int_equal(orrery_move_read_in(&(orrery_move){0}, position, cases[i][2], "ru", NULL),
                         ORRERY_AMBIGUOUS);
        orrery_position_free(position);
    }
    orrery_report_free(report);

    orrery_position *position = new_position("chess", "6k1/8/8/4p3/3P4/8/8/6K1 w");
    assert_string_equal(san_text(position, read_move(position, "Dxe5")).text, "dxe5");
    orrery_position_free(position);
}

static void english_pieces_and_unknown_languages_are_refused(void **state) {
    (void)state;
    orrery_position *position = new_position("chess", NULL);
    orrery_move move;
    for (size_t i = 0; orrery_letters_code(i); i++)
        assert_int_equal(orrery_move_read_in(&move, position, "Nf3", orrery_letters_code(i), NULL),
                         ORRERY_MALFORMED);
    assert_int_equal(orrery_move_read_in(&move, position, "e4", "xx", NULL), ORRERY_BAD_ARGUMENT);
    orrery_position_free(position);
}

static void every_letter_that_is_written_is_read_back(void **state) {
    (void)state;
    orrery_position *position = new_position("space", NULL);
    const orrery_rules *rules = orrery_position_rules(position);
    for (size_t i = 0; orrery_letters_code(i); i++) {
        for (const char *piece = "KQRBN"; *piece; piece++) {
            char own[16], wanted[16], english[ORRERY_MOVE_TEXT_SIZE];
            snprintf(own, sizeof own, "A:%sxd4/C", orrery_piece_letter(orrery_letters_code(i), *piece));
            snprintf(wanted, sizeof wanted, "A:%cxd4/C", *piece);
            assert_int_equal(
                orrery_move_to_english(english, sizeof english, rules, own, orrery_letters_code(i), NULL),
                ORRERY_OK);
            assert_string_equal(english, wanted);
        }
    }
    assert_string_equal(orrery_piece_letter("ru", 'K'), "\u041a\u0440");
    assert_null(orrery_piece_letter("de", 'P'));
    assert_null(orrery_piece_letter("xx", 'K'));
    orrery_position_free(position);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_language_names_its_pieces),
        cmocka_unit_test(every_letter_that_is_written_is_read_back),
        cmocka_unit_test(a_capital_that_could_be_a_file_or_a_piece_is_not_guessed),
        cmocka_unit_test(english_pieces_and_unknown_languages_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
