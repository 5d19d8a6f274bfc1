// A game's options, a ruleset as text, and what an editor or an importer asks of the library.
#include "support.h"

static void equal_rulesets_have_equal_texts(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"Standard", "chess"},
        {"space;", "space"},
        {"space;enPassant=arrival;kingSquares=f8,f1", "space"},
        {"Space Chess; ENPASSANT = Departure; stars=D4 c3", "space;stars=c3,d4;enPassant=departure"},
        {"space;kingSquares=a1;kingSquares=none", "space;kingSquares=-"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        orrery_rules *rules = NULL;
        assert_int_equal(orrery_rules_parse(&rules, cases[i][0], NULL), ORRERY_OK);
        assert_string_equal(orrery_rules_text(rules, ORRERY_RULES_RULESET), cases[i][1]);
        orrery_rules_free(rules);
    }
    orrery_rules *rules = new_rules("space --stars d4,c3");
    assert_string_equal(orrery_rules_text(rules, ORRERY_RULES_RULESET), "space;stars=c3,d4");
    assert_string_equal(orrery_rules_option(rules, "stars"), "d4,c3");
    assert_null(orrery_rules_option(rules, "moons"));
    orrery_rules_free(rules);
}

static void a_bad_ruleset_is_refused_with_its_cause(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"", "unknown variant \"\": the games are spherical, space and chess"},
        {"space;stars", "\"stars\" has no value: write an option as NAME=VALUE"},
        {"space;moons=2", "Space Chess has no option \"moons\""},
        {"chess;stars=c3", "Chess has no stars: that setting belongs to Space Chess"},
        {"space;enPassant=up", "the en passant level is arrival or departure, not \"up\""},
    };
    orrery_report *report = new_report();
    for (size_t i = 0; i < COUNT(cases); i++) {
        orrery_rules *rules = NULL;
        assert_in_range(orrery_rules_parse(&rules, cases[i][0], report), ORRERY_MALFORMED, ORRERY_INVALID);
        assert_null(rules);
        assert_string_equal(first_note(report)->sentence, cases[i][1]);
    }
    orrery_report_free(report);
}

static void games_list_their_options(void **state) {
    (void)state;
    assert_null(orrery_variant_option("chess", 0));
    assert_null(orrery_variant_option("draughts", 0));
    assert_null(orrery_variant_option("space", 3));
    assert_string_equal(orrery_variant_option("space", 2)->tag, "EnPassantLevel");
    assert_string_equal(orrery_variant_option("space", 2)->choices[1], "departure");
    for (size_t game = 0; orrery_variant_name(game); game++) {
        orrery_rules *rules = new_rules(orrery_variant_name(game));
        const orrery_option *option;
        for (size_t i = 0; (option = orrery_variant_option(orrery_variant_name(game), i)); i++)
            assert_string_equal(orrery_rules_option(rules, option->name), option->default_value);
        orrery_rules_free(rules);
    }
}

static void guesses_the_game_of_a_text(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"1. e4 e5", "spherical"},
        {"8/B7/8/8/8/8/8/8 w", "spherical"},
        {"1. e4/B", "space"},
        {"O-O/C", "space"},
        {"Ce2Be4", "space"},
        {EMPTY_BOARD "|" EMPTY_BOARD, "space"},
        {"[ event \"?\"] e4", "chess"},
        {"[ event \"?\"] e4/B", "space"},
        {"[Event \"Hall 1/A\"]\n[Site \"1|2\"] e4 {e4/B} e8/B", "chess"},
        {"[Event \"\"] [FEN \"8|8\"] *", "space"},
        {"[Event \"\"] e4/B * [Event \"\"] e4 *", "chess"},
        {"[EventDate \"?\"] e4", "spherical"},
        {"[Event \"\"] [Variant \"Space\"] * [Event \"\"] *", "chess"},
    };
    for (size_t i = 0; i < COUNT(cases); i++)
        assert_string_equal(orrery_guess_variant(cases[i][0]), cases[i][1]);
    assert_null(orrery_guess_variant("[Event \"?\"]\n[Variant \"Space\"]"));
}

static void expect_fen(const char *game, orrery_setup setup, const char *expected) {
    orrery_rules *rules = new_rules(game);
    short_text fen;
    setup.size = sizeof setup;
    assert_int_equal(orrery_setup_fen(fen.text, sizeof fen.text, rules, &setup), strlen(expected));
    assert_string_equal(fen.text, expected);
    orrery_rules_free(rules);
}

static void writes_the_fen_of_any_setup(void **state) {
    (void)state;
    enum { E4 = 28, D4 = 27 };
    const char *pieces = "R...K..R....................P...............................k..r";
    expect_fen("chess", (orrery_setup){0}, EMPTY_BOARD " w - - 0 1");
    expect_fen("chess", (orrery_setup){.pieces = "pK.K", .move_number = 9}, "8/8/8/8/8/8/8/pK1K4 w - - 0 9");
    expect_fen("chess",
               (orrery_setup){.pieces = pieces, .moved = "K", .turn = ORRERY_BLACK, .double_step = E4},
               "4k2r/8/8/8/4P3/8/8/R3K2R b Qk e3 0 1");
    expect_fen("chess", (orrery_setup){.pieces = pieces, .double_step = D4, .halfmove_clock = 3},
               "4k2r/8/8/8/4P3/8/8/R3K2R w KQk - 3 1");
    expect_fen("space", (orrery_setup){.pieces = pieces, .moved = "h"},
               "4k2r/8/8/8/4P3/8/8/R3K2R|" EMPTY_BOARD "|" EMPTY_BOARD " w e - 0 1");
    expect_fen("chess", (orrery_setup){.turn = ORRERY_NOBODY}, "");
    expect_fen("chess", (orrery_setup){.halfmove_clock = -1}, "");
}

static void finds_the_double_step_that_a_fen_names(void **state) {
    (void)state;
    enum { E4 = 28 };
    orrery_rules *rules = new_rules("chess");
    orrery_report *report = new_report();
    orrery_cell pawn = ORRERY_NO_CELL;
    assert_int_equal(orrery_setup_double_step(&pawn, rules, "4k3/8/8/8/4P3/8/8/4K3 b - e3", report),
                     ORRERY_OK);
    assert_int_equal(pawn, E4);
    assert_null(orrery_report_note(report, 0));
    assert_int_equal(orrery_setup_double_step(&pawn, rules, "4k3/8/8/8/4P3/8/4K3/8 b - e3", report),
                     ORRERY_OK);
    assert_int_equal(pawn, ORRERY_NO_CELL);
    assert_string_equal(orrery_message_id(first_note(report)->message), "setup_double_step_dropped");
    orrery_report_free(report);
    orrery_rules_free(rules);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(equal_rulesets_have_equal_texts),
        cmocka_unit_test(a_bad_ruleset_is_refused_with_its_cause),
        cmocka_unit_test(games_list_their_options),
        cmocka_unit_test(guesses_the_game_of_a_text),
        cmocka_unit_test(writes_the_fen_of_any_setup),
        cmocka_unit_test(finds_the_double_step_that_a_fen_names),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
