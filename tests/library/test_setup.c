// Settings and FEN: what is refused, what is repaired, and the reasons given.
#include "support.h"
#include "vector_file.h"

#define BLACK_KING "4k3/8/8/8/8/8/8/8"
#define WHITE_KING "8/8/8/8/8/8/8/4K3"

typedef struct {
    orrery_status status;
    size_t notes;
    uint64_t reasons;
    bool only_warnings;
    short_text first_cells;
    short_text fen;
} reading;

static uint64_t reason_bit(orrery_reason reason) {
    return UINT64_C(1) << reason;
}

static reading read_fen(const char *game, const char *fen) {
    orrery_rules *rules = new_rules(game);
    orrery_report *report = new_report();
    orrery_position *position = NULL;
    reading result = {.status = orrery_position_new(&position, rules, fen, report), .only_warnings = true};
    assert_int_equal(position != NULL, result.status == ORRERY_OK);
    for (; orrery_report_note(report, result.notes); result.notes++) {
        const orrery_note *note = orrery_report_note(report, result.notes);
        assert_true(note->sentence[0] != '\0');
        result.reasons |= reason_bit(note->reason);
        result.only_warnings &= note->warning;
        if (result.notes == 0) {
            result.first_cells = cell_names(rules, note->cells, note->cell_count);
        }
    }
    if (position) {
        result.fen = fen_text(position);
    }
    orrery_position_free(position);
    orrery_report_free(report);
    orrery_rules_free(rules);
    return result;
}

static void expect_malformed(const char *game, const char *fen) {
    reading result = read_fen(game, fen);
    require(result.status == ORRERY_MALFORMED, "status %d for '%s'", result.status, fen);
    assert_int_equal(result.reasons, reason_bit(ORRERY_REASON_SYNTAX));
}

static void unreadable_fen_is_malformed(void **state) {
    (void)state;
    static const char *const fens[] = {"",
                                       " ",
                                       "4k3/8/8/8/8/8/4K3 w",
                                       "4k3/8/8/8/8/8/8/8/4K3 w",
                                       "4k4/8/8/8/8/8/8/4K3 w",
                                       "4k2/8/8/8/8/8/8/4K3 w",
                                       "4k3/9/8/8/8/8/8/4K3 w",
                                       "4k3/8/8/3x4/8/8/8/4K3 w",
                                       "4k3/8/8/8/8/8/8/4K2\xff w",
                                       "4k3/8/8/8/8/8/8/4K3 x",
                                       "4k3/8/8/8/8/8/8/4K3 w Z",
                                       "4k3/8/8/8/8/8/8/4K3 w - e9",
                                       "4k3/8/8/8/8/8/8/4K3 w - - -1 1",
                                       "4k3/8/8/8/8/8/8/4K3 w - - 0 one",
                                       "4k3/8/8/8/8/8/8/4K3 w - - 0 1 x"};
    for (size_t i = 0; i < COUNT(fens); i++) {
        expect_malformed("chess", fens[i]);
        expect_malformed("spherical", fens[i]);
    }
    expect_malformed("spherical", BLACK_KING "|" EMPTY_BOARD "|" WHITE_KING " w");
    expect_malformed("space", BLACK_KING "|" WHITE_KING " w");
    expect_malformed("space", BLACK_KING "|" EMPTY_BOARD "|" WHITE_KING "|" EMPTY_BOARD " w");
    expect_malformed("space", BLACK_KING "|" EMPTY_BOARD "|" WHITE_KING " w - De6");
    assert_int_not_equal(read_fen("chess", "4k3/8/8/8/8/8/8/4K3 w - - 0 99999999999999999999").status,
                         ORRERY_OK);
}

static void expect_canonical(const char *game, const char *typed, const char *fen) {
    orrery_position *position = new_position(game, typed);
    assert_string_equal(fen_text(position).text, fen);
    orrery_position_free(position);
}

static void epd_and_other_forms_of_fen_are_read(void **state) {
    (void)state;
#define ENDING "4k3/8/8/8/8/8/4P3/4K2R w K - "
    static const char *const fens[] = {ENDING "0 1", ENDING "7 31", ENDING "7 31", ENDING "0 1",
                                       "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1"};
    char *lines = read_vector_file("reported/epd-and-fen-forms.txt");
    char *cursor = lines;
    for (size_t i = 0; i < COUNT(fens); i++) {
        const char *line = cut(&cursor, '\n');
        expect_canonical("chess", line, fens[i]);
        expect_canonical("spherical", line, fens[i]);
    }
    free(lines);
    expect_canonical("chess", ENDING "c0 \"a; hmvc 9;\"; fmvn 3", ENDING "0 3");
    expect_canonical("chess", ENDING "2 5 ;D1 20 ;D2 400", ENDING "2 5");
    expect_canonical("chess", ENDING "2 5 bm e4", ENDING "2 5");
    expect_canonical("space", BLACK_KING "|" EMPTY_BOARD "|" WHITE_KING "_b_-_-_hmvc_4;",
                     BLACK_KING "|" EMPTY_BOARD "|" WHITE_KING " b - - 4 1");
    expect_malformed("chess", ENDING "hmvc;");
    expect_malformed("chess", ENDING "hmvc 1 2;");
    expect_malformed("chess", ENDING "0 1 moves e2e4;");
    expect_malformed("chess", "4k3/8/8/8/8/8/8/4K1R1 w G");
}

static void expect_invalid(const char *game, const char *fen, orrery_reason reason, const char *cells) {
    reading result = read_fen(game, fen);
    require(result.status == ORRERY_INVALID && result.reasons == reason_bit(reason), "misjudged: %s", fen);
    assert_false(result.only_warnings);
    assert_string_equal(result.first_cells.text, cells);
}

static void each_invalid_setup_has_its_reason_and_cells(void **state) {
    (void)state;
    expect_invalid("chess", BLACK_KING " w", ORRERY_REASON_KING_COUNT, "");
    expect_invalid("chess", "4k3/8/8/8/8/8/8/K3K3 w", ORRERY_REASON_KING_COUNT, "a1 e1");
    expect_invalid("chess", "4k3/8/8/8/8/N7/PPPPPPPP/RNBQKBNR w", ORRERY_REASON_TOO_MANY_PIECES, "");
    expect_invalid("chess", "4k3/8/8/8/8/P7/PPPPPPPP/4K3 w", ORRERY_REASON_TOO_MANY_PAWNS,
                   "a2 b2 c2 d2 e2 f2 g2 h2 a3");
    expect_invalid("spherical", "4k3/8/8/8/8/8/8/2P1K3 w", ORRERY_REASON_MISPLACED_PAWN, "c1");
    expect_invalid("chess", "P3k3/8/8/8/8/8/8/4K3 w", ORRERY_REASON_MISPLACED_PAWN, "a8");
    expect_invalid("space", BLACK_KING "|8/8/8/8/8/8/3P4/8|" WHITE_KING " w", ORRERY_REASON_MISPLACED_PAWN,
                   "Bd2");
    expect_invalid("space", BLACK_KING "|8/3p4/8/8/8/8/8/8|" WHITE_KING " w", ORRERY_REASON_MISPLACED_PAWN,
                   "Bd7");
    expect_invalid("chess", "4k3/8/4R3/8/8/8/8/4K3 w", ORRERY_REASON_WAITING_IN_CHECK, "e6 e7 e8");
    expect_invalid("spherical", "K3k3/8/8/8/8/8/8/8 w", ORRERY_REASON_WAITING_IN_CHECK, "a8 e8");
}

static void a_refusal_lists_every_reason(void **state) {
    (void)state;
    reading result = read_fen("spherical", "P7/8/8/8/8/P7/PPPPPPPP/RNBQKBNR w");
    assert_int_equal(result.status, ORRERY_INVALID);
    assert_int_equal(result.reasons,
                     reason_bit(ORRERY_REASON_KING_COUNT) | reason_bit(ORRERY_REASON_TOO_MANY_PIECES) |
                         reason_bit(ORRERY_REASON_TOO_MANY_PAWNS) | reason_bit(ORRERY_REASON_MISPLACED_PAWN));
    assert_int_equal(read_fen("chess", "4k3/8/4R3/8/8/8/8/P3K3 w").reasons,
                     reason_bit(ORRERY_REASON_MISPLACED_PAWN) | reason_bit(ORRERY_REASON_WAITING_IN_CHECK));
    assert_int_equal(read_fen("chess", EMPTY_BOARD " w").notes, 2);
}

static void expect_dropped(const char *game, const char *fen, const char *cells, const char *fields) {
    reading result = read_fen(game, fen);
    require(result.status == ORRERY_OK && result.only_warnings, "refused: %s", fen);
    assert_int_equal(result.reasons, reason_bit(ORRERY_REASON_FLAG_DROPPED));
    assert_string_equal(result.first_cells.text, cells);
    assert_string_equal(strchr(result.fen.text, ' ') + 1, fields);
}

static void a_flag_without_its_piece_is_dropped_with_a_warning(void **state) {
    (void)state;
    expect_dropped("chess", "4k3/8/8/8/8/8/8/R3K3 w KQ", "h1", "w Q - 0 1");
    expect_dropped("spherical", "8/8/8/1k6/8/8/8/R2K4 w Q", "e1", "w - - 0 1");
    expect_dropped("chess", "4k3/8/8/3P4/8/8/8/4K3 w - e6", "e5", "w - - 0 1");
    expect_dropped("space", BLACK_KING "|" EMPTY_BOARD "|" WHITE_KING " w BEe", "Cb1", "w Ee - 0 1");
    expect_dropped("space", BLACK_KING "|" EMPTY_BOARD "|" WHITE_KING " w - Be6", "Be5", "w - - 0 1");
}

static void fen_is_written_in_full_and_shows_only_a_legal_en_passant(void **state) {
    (void)state;
    assert_string_equal(read_fen("chess", "4k3/8/8/8/8/8/8/4K3").fen.text, "4k3/8/8/8/8/8/8/4K3 w - - 0 1");
    assert_string_equal(read_fen("chess", "4k3/8/8/K2Pp2r/8/8/8/8 w - e6 0 9").fen.text,
                        "4k3/8/8/K2Pp2r/8/8/8/8 w - - 0 9");
    assert_string_equal(read_fen("chess", "8/8/4k3/8/p6P/8/8/3K4 b - h3 0 1").fen.text,
                        "8/8/4k3/8/p6P/8/8/3K4 b - - 0 1");

    orrery_position *position = new_position("chess", NULL);
    char cramped[5];
    assert_int_equal(orrery_position_fen(cramped, sizeof cramped, position), strlen(fen_text(position).text));
    assert_int_equal(orrery_position_fen(NULL, 0, position), strlen(fen_text(position).text));
    assert_string_equal(cramped, "rnbq");
    orrery_position_free(position);
}

static void bad_settings_are_refused_by_name(void **state) {
    (void)state;
    static const struct {
        orrery_rules_options options;
        const char *culprit;
    } cases[] = {
        {{.variant = "draughts"}, "draughts"},
        {{.variant = "space", .stars = "c3,i9"}, "i9"},
        {{.variant = "space", .king_squares = "f0"}, "f0"},
        {{.variant = "space", .en_passant = "sideways"}, "sideways"},
        {{.variant = "spherical", .stars = "c3"}, "Space"},
        {{.variant = "chess", .en_passant = "arrival"}, "Space"},
    };
    orrery_report *report = new_report();
    orrery_rules *rules = NULL;
    for (size_t i = 0; i < COUNT(cases); i++) {
        orrery_rules_options options = cases[i].options;
        assert_int_equal(orrery_rules_new(&rules, &options, report), ORRERY_BAD_ARGUMENT);
        options.size = sizeof options;
        assert_in_range(orrery_rules_new(&rules, &options, report), ORRERY_MALFORMED, ORRERY_INVALID);
        assert_null(rules);
        assert_int_equal(first_note(report)->reason, ORRERY_REASON_SETTING);
        require(strstr(first_note(report)->sentence, cases[i].culprit), "%s", first_note(report)->sentence);
    }
    orrery_report_free(report);
}

static void settings_have_defaults_and_one_written_form(void **state) {
    (void)state;
    enum { C3 = 18, F1 = 5, A1 = 0 };
    orrery_rules *rules = NULL;
    assert_int_equal(orrery_rules_new(&rules, NULL, NULL), ORRERY_OK);
    assert_string_equal(orrery_rules_text(rules, ORRERY_RULES_NAME), "spherical");
    assert_null(orrery_rules_text(rules, ORRERY_RULES_STARS));
    assert_int_equal(orrery_rules_marks(rules, C3), 0);
    orrery_rules_free(rules);

    rules = new_rules("space");
    assert_string_equal(orrery_rules_text(rules, ORRERY_RULES_EN_PASSANT), "arrival");
    for (int level = 0; level < 3; level++) {
        assert_int_equal(orrery_rules_marks(rules, level * BOARD_CELLS + C3), ORRERY_MARK_STAR);
        assert_int_equal(orrery_rules_marks(rules, level * BOARD_CELLS + F1), ORRERY_MARK_KING_SQUARE);
        assert_int_equal(orrery_rules_marks(rules, level * BOARD_CELLS + A1), 0);
    }
    orrery_rules_free(rules);

    rules = new_rules("space --stars a1,a1 --king-squares -");
    assert_string_equal(orrery_rules_text(rules, ORRERY_RULES_STARS), "a1");
    assert_string_equal(orrery_rules_text(rules, ORRERY_RULES_KING_SQUARES), "-");
    orrery_rules_free(rules);
}

static void every_game_introduces_itself_on_one_screen(void **state) {
    (void)state;
    for (size_t i = 0; orrery_variant_name(i); i++) {
        orrery_rules *rules = new_rules(orrery_variant_name(i));
        assert_string_equal(orrery_rules_text(rules, ORRERY_RULES_NAME), orrery_variant_name(i));
        const char *summary = orrery_rules_text(rules, ORRERY_RULES_SUMMARY);
        const char *guide = orrery_rules_text(rules, ORRERY_RULES_GUIDE);
        require(summary && *summary && guide && *guide, "%s has no summary or guide", orrery_variant_name(i));
        for (const char *line = guide; *line; line += strcspn(line, "\n") + 1) {
            require(strchr(line, '\n') && strcspn(line, "\n") <= 80, "a long or open line: %s", line);
        }
        orrery_rules_free(rules);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(epd_and_other_forms_of_fen_are_read),
        cmocka_unit_test(unreadable_fen_is_malformed),
        cmocka_unit_test(each_invalid_setup_has_its_reason_and_cells),
        cmocka_unit_test(a_refusal_lists_every_reason),
        cmocka_unit_test(a_flag_without_its_piece_is_dropped_with_a_warning),
        cmocka_unit_test(fen_is_written_in_full_and_shows_only_a_legal_en_passant),
        cmocka_unit_test(bad_settings_are_refused_by_name),
        cmocka_unit_test(settings_have_defaults_and_one_written_form),
        cmocka_unit_test(every_game_introduces_itself_on_one_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
