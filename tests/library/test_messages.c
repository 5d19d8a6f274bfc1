// Messages as data: the templates, and the arguments that come with each.
#include "chunked_input.h"
#include "placing.h"
#include "random_positions.h"
#include "sampling.h"

enum { MAX_TEMPLATES = 512 };

static orrery_report *report;
static bool seen[MAX_TEMPLATES];

static void expect_argument(const orrery_message *message, const char *name, orrery_argument_kind kind,
                            const char *text) {
    const orrery_argument *argument = argument_named(message, name);
    require(argument, "%s lacks %s", orrery_message_id(message), name);
    assert_int_equal(argument->kind, kind);
    assert_string_equal(argument->text, text);
}

static void templates_are_well_formed_and_have_their_own_ids(void **state) {
    (void)state;
    const orrery_template *template;
    for (size_t i = 0; (template = orrery_message_template(i)); i++) {
        check_template(template->text, NULL);
        for (size_t j = 0; j < i; j++) {
            assert_string_not_equal(orrery_message_template(j)->id, template->id);
            assert_string_not_equal(orrery_message_template(j)->text, template->text);
        }
    }
}

static void a_note_has_its_facts_as_arguments(void **state) {
    (void)state;
    enum { CC2 = 2 * BOARD_CELLS + 10 };
    orrery_position *position = new_position("space", NULL);
    orrery_move move = ORRERY_NO_MOVE;
    assert_int_equal(orrery_move_read(&move, position, "Qb3", report), ORRERY_ILLEGAL);
    const orrery_message *message = first_note(report)->message;
    assert_string_equal(orrery_message_id(message), "illegal_blocked");
    assert_string_equal(orrery_message_text(message), "the pawn on Cc2 blocks the queen's way to b3");
    assert_string_equal(first_note(report)->sentence, orrery_message_text(message));
    expect_argument(message, "piece", ORRERY_ARGUMENT_ROLE, "pawn");
    expect_argument(message, "cell", ORRERY_ARGUMENT_CELL, "Cc2");
    expect_argument(message, "square", ORRERY_ARGUMENT_SQUARE, "b3");
    expect_argument(message, "routes", ORRERY_ARGUMENT_NUMBER, "1");
    assert_int_equal(argument_named(message, "cell")->number, CC2);
    orrery_position_free(position);
}

static void read_one_game(const char *text) {
    ChunkedInput input = {text, strlen(text), SIZE_MAX};
    orrery_pgn_reader_options options = {.size = sizeof options, .read = feed, .context = &input};
    orrery_pgn_reader *reader = NULL;
    orrery_record *record = NULL;
    assert_int_equal(orrery_pgn_reader_new(&reader, &options), ORRERY_OK);
    orrery_pgn_read(&record, reader, report);
    orrery_record_free(record);
    orrery_pgn_reader_free(reader);
}

static void a_cause_is_a_message_too(void **state) {
    (void)state;
    read_one_game("1. e4 Qd7 *");
    assert_string_equal(first_note(report)->sentence, "move 1... Qd7: your own pawn is on d7");
    const orrery_message *cause = argument_named(first_note(report)->message, "cause")->message;
    assert_string_equal(orrery_message_id(cause), "illegal_own_piece");
    expect_argument(cause, "cell", ORRERY_ARGUMENT_CELL, "d7");
}

static void braces_are_only_syntax_in_a_template(void **state) {
    (void)state;
    read_one_game("1. e4 {");
    assert_string_equal(first_note(report)->sentence, "a comment's \"{\" is never closed");
    orrery_rules *rules = NULL;
    assert_int_equal(orrery_rules_parse(&rules, "chess;{title}=", report), ORRERY_MALFORMED);
    assert_string_equal(first_note(report)->sentence, "Chess has no option \"{title}\"");
}

static void note_seen(const orrery_message *message) {
    check_arguments(message);
    size_t i = 0;
    while (strcmp(orrery_message_template(i)->id, orrery_message_id(message)) != 0)
        i++;
    require(i < MAX_TEMPLATES, "there are more templates than room");
    seen[i] = true;
}

static void expect_text(orrery_message *message, const char *text) {
    assert_non_null(message);
    note_seen(message);
    assert_string_equal(orrery_message_text(message), text);
    orrery_message_free(message);
}

static void moves_are_narrated(void **state) {
    (void)state;
    static const char *const cases[][4] = {
        {"spherical", "4k3/8/8/8/8/8/8/4K1N1 w", "g1b2", "knight g1 to b2 over the south pole"},
        {"chess", "r3k3/1P6/8/8/8/8/8/4K3 w", "bxa8=N", "pawn b7 takes rook on a8, becoming a knight"},
        {"chess", "4k3/8/8/3Pp3/8/8/8/4K3 w - e6", "dxe6", "pawn d5 takes pawn on e5 en passant, to e6"},
        {"spherical", "8/8/8/7k/8/8/8/R3K3 w Q", "O-O",
         "king castles to g1 with the rook from a1 across the seam"},
        {"space", NULL, "a3/B", "pawn Ca2 to a3, then up to level B"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        orrery_position *position = new_position(cases[i][0], cases[i][1]);
        orrery_message *message = NULL;
        assert_int_equal(orrery_move_message(&message, position, ORRERY_NO_MOVE), ORRERY_ILLEGAL);
        assert_int_equal(orrery_move_message(&message, position, read_move(position, cases[i][2])),
                         ORRERY_OK);
        expect_text(message, cases[i][3]);
        orrery_position_free(position);
    }
}

static void checks_are_narrated(void **state) {
    (void)state;
    static const char *const cases[][3] = {
        {"chess", "R3k3/8/4K3/8/8/8/8/8 b", "Mate from the rook on a8."},
        {"spherical", "8/8/8/1R2k3/8/8/8/K7 b", "Check from the rook on b5 by 2 routes."},
        {"spherical", "8/8/8/1Rn1k3/8/8/8/K7 b", "Check from the rook on b5 across the seam."},
        {"chess", "4k3/8/5N2/8/8/8/8/K3R3 b", "Check from the knight on f6 and the rook on e1."},
        {"chess", "4k3/8/5N2/1B6/8/8/8/K3R3 b", "Check from the pieces on b5, f6 and e1."},
        {"chess", NULL, NULL},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        orrery_position *position = new_position(cases[i][0], cases[i][1]);
        orrery_message *message = NULL;
        assert_int_equal(orrery_check_message(&message, position), ORRERY_OK);
        if (cases[i][2])
            expect_text(message, cases[i][2]);
        else
            assert_null(message);
        orrery_position_free(position);
    }
}

static void endings_have_names_and_messages(void **state) {
    (void)state;
    char names[256] = "";
    size_t length = 0;
    for (orrery_ending ending = ORRERY_ONGOING; orrery_ending_name(ending); ending++)
        length += (size_t)snprintf(names + length, sizeof names - length, "%s ", orrery_ending_name(ending));
    assert_string_equal(names, "ongoing checkmate stalemate dead fivefold seventy-five threefold fifty "
                               "resignation agreement timeout abandonment too-long ");

    orrery_message *message = NULL;
    assert_int_equal(orrery_ending_message(&message, ORRERY_STALEMATE, ORRERY_WHITE), ORRERY_BAD_ARGUMENT);
    assert_int_equal(orrery_ending_message(&message, ORRERY_ONGOING, ORRERY_NOBODY), ORRERY_OK);
    assert_null(message);
    assert_int_equal(orrery_ending_message(&message, ORRERY_TIMEOUT, ORRERY_BLACK), ORRERY_OK);
    assert_string_equal(orrery_message_id(message), "ending_timeout_black");
    expect_text(message, "Black wins on time");
}

static void collect_notes(void) {
    const orrery_note *note;
    for (size_t i = 0; (note = orrery_report_note(report, i)); i++)
        note_seen(note->message);
}

// The start, `count` of the filler, and the end. It lasts until the next call.
static const char *padded(const char *start, const char *filler, size_t count, const char *end) {
    static char text[1 << 20];
    char *at = stpcpy(text, start);
    for (size_t i = 0; i < count; i++)
        at = stpcpy(at, filler);
    stpcpy(at, end);
    return text;
}

static void provoke_rulesets(void) {
    const char *const texts[] = {"x",
                                 "space;x",
                                 "space;x=",
                                 "chess;stars=",
                                 "space;stars=x;kingSquares=;enPassant=x",
                                 padded("", " ", 2000, "")};
    orrery_rules *rules = NULL;
    for (size_t i = 0; i < COUNT(texts); i++) {
        orrery_rules_parse(&rules, texts[i], report);
        collect_notes();
    }
    orrery_rules_from_settings(&rules, "space", &(orrery_setting){"stars", texts[COUNT(texts) - 1]}, 1,
                               report);
    collect_notes();
}

static void provoke_fens(void) {
#define BOARDS EMPTY_BOARD "|" EMPTY_BOARD "|"
    const char *const cases[][2] = {
        {"chess", padded("", "8", 2000, "")},
        {"chess", "8 w - - 0 1 x"},
        {"chess", "8|8"},
        {"chess", "8"},
        {"chess", "7/"
                  "8/8/8/8/8/8/8"},
        {"chess", "x/8/8/8/8/8/8/8"},
        {"chess", EMPTY_BOARD " x"},
        {"chess", EMPTY_BOARD " w x"},
        {"chess", EMPTY_BOARD " w - x"},
        {"chess", EMPTY_BOARD " w - - x"},
        {"chess", EMPTY_BOARD " w - - 9999999"},
        {"space", BOARDS EMPTY_BOARD " w x"},
        {"space", BOARDS EMPTY_BOARD " w - x"},
        {"chess", "KK6/PPPPPPPP/8/8/8/8/8/PPPPPPPP w K e6"},
        {"space", BOARDS "kR5K/p7/8/8/8/8/8/8 w A"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        orrery_rules *rules = new_rules(cases[i][0]);
        orrery_position *position = NULL;
        orrery_position_new(&position, rules, cases[i][1], report);
        collect_notes();
        orrery_rules_free(rules);
    }
}

static void provoke_records(void) {
    static const char *const texts[] = {
        "Title\n[White x]\n[Black \"a\"]\n[Black \"b\"]\n[Result \"x\"]\n2. e2e4 e.p. resigns",
        "[Result \"1-0\"] e4 0-1",
        "1. e4 [diagram]",
        "1. e4 $999",
        "1. e5",
        "1. e4 e5 2. Re2",
        "1. e4/A *",
        "[Result \"+:-\"] 1. e4 (1. --) -- e5",
        "[Result \"+:-\"] +:-",
        "[FEN \"6k1/8/8/4p3/3P4/8/4Q3/6K1\"] 1. Dxe5",
    };
    for (size_t i = 0; i < COUNT(texts); i++) {
        read_one_game(texts[i]);
        collect_notes();
    }
    static const struct {
        const char *filler;
        size_t count;
    } excesses[] = {{"(e4", 1001}, {"$1", 200000}, {" ep", 102}};
    for (size_t i = 0; i < COUNT(excesses); i++) {
        read_one_game(padded("1. e4 ", excesses[i].filler, excesses[i].count, ""));
        collect_notes();
    }
    read_one_game(padded("1. e4 {", "x", 100001, "}"));
    collect_notes();

    orrery_position *start = new_position("chess", NULL);
    for (int known = 0; known < 2; known++) {
        orrery_move_read_in(&(orrery_move){0}, start, "Nf3", known ? "de" : "xx", report);
        collect_notes();
    }
    orrery_record *record = NULL;
    assert_int_equal(orrery_record_new(&record, start), ORRERY_OK);
    const char *const tags[][2] = {
        {"1", ""}, {"FEN", ""}, {"Result", "x"}, {"A", "\xff"}, {padded("", "x", 300, ""), ""}};
    for (size_t i = 0; i < COUNT(tags); i++) {
        orrery_record_set_tag(record, tags[i][0], tags[i][1], report);
        collect_notes();
    }
    for (size_t i = 1; orrery_record_set_tag(record, padded("", "x", i, ""), "", report) == ORRERY_OK;)
        i++;
    collect_notes();
    orrery_record_free(record);
    orrery_position_free(start);
}

static void provoke_games(void) {
    orrery_game *game = new_game("chess", NULL);
    static const orrery_action actions[] = {ORRERY_ACCEPT_DRAW, ORRERY_RESIGN, ORRERY_RESIGN};
    for (size_t i = 0; i < COUNT(actions); i++) {
        orrery_game_act(game, ORRERY_WHITE, actions[i], 0, report);
        collect_notes();
    }
    assert_string_equal(first_note(report)->sentence, "the game is over (Black wins by resignation)");
    orrery_game_free(game);
}

static void try_move(const orrery_position *position, const char *text) {
    orrery_decision decision = {.size = sizeof decision};
    orrery_referee_move(&decision, position, ORRERY_NO_CELL, text, report);
    collect_notes();
}

static void try_many_moves(orrery_position *position) {
    static const char *const starts[] = {"", "K", "Q", "N", "Ra", "R1", "Ra1", "d", "C"};
    for (size_t i = 0; i < COUNT(starts) * BOARD_CELLS; i++) {
        size_t square = i / COUNT(starts);
        short_text move;
        snprintf(move.text, sizeof move.text, "%s%c%c%s", starts[i % COUNT(starts)], (char)('a' + square % 8),
                 (char)('1' + square / 8), is_variant(position, "space") && i % 2 ? "/A" : "");
        if (is_sampled())
            try_move(position, move.text);
    }
}

// What random positions seldom bring about: a game, its pieces, the moves so far, and the move to try.
static void provoke_rare_moves(void) {
    static const char *const cases[][4] = {
        {"space", "KCe1 kAe8 RCh1 NCf1; w EH", "", "O-O"},
        {"space", "KCe1 kAe8 RCh1 RCa1; w EA", "", "O-O"},
        {"space", "KCe1 kAe8 RCh1 rCe5; w EH", "", "O-O"},
        {"space", "KCe1 kAe8 RCh1 rCf5; w EH", "", "O-O"},
        {"space", "KCe1 kAe8 RCh1 rCg5; w EH", "", "O-O"},
        {"space", "KCe1 kAe8 RCh1 rBg5; w EH", "", "O-O/B"},
        {"space", "KCe1 kAe8 RCh1 rBg1; w EH", "", "O-O/B"},
        {"space --stars g1", "KCe1 kAe8 RCh1; w EH", "", "O-O/A"},
        {"space", "KCe1 kAe8 RCh1; w EH", "O-O/C Kd8/A", "Rf2/C"},
        {"space", "KCe1 kAe8 PAb5 pAa7; b", "a5/B", "bxa6"},
        {"space --en-passant departure", "KCe1 kAe8 PAb5 pAa7; b", "a5/B", "bxa6"},
        {"space", "KAc5 kAe8 PAd5 rAh5 pAe7 NBe5; b", "e5/A", "dxe6"},
        {"space", "KCe1 kAe8 RCa1 rCc1; w AE", "", "Rxc1/B"},
        {"space", "KCe1 kAe8 RCa1 rCb1; w AE", "", "Rxb1/B"},
        {"space", "KCe1 kAe8 NCg1 nBf3; w G", "", "Nf3/A"},
        {"space", "KCe1 kAe8 NCg1 pCh3; w G", "", "Nxh3/C"},
        {"space", "KCe1 kAe8 PCe2 rCe6; w", "", "e3/C"},
        {"space", "KCe1 kAe8 PCe2 rCe6; w", "", "e3/B"},
        {"space", "KCe1 kBe5 PCa7; w", "", "a8"},
        {"space", "KCe1 kBe5 PCa7; w", "", "a8=Q"},
        {"space", "KCe1 kBe5 PAh7; w", "h8=Q/A Ke6/B", "Qh7/A"},
        {"space", "KCe2 kAe8 rCf5; w", "", "Kf3/B"},
        {"space", "KCe2 kAe8; w", "", "Kf1/A"},
        {"space", "KCe2 kAe8; w", "", "x"},
        {"spherical", "Ke1 kc6 Rh1; w K", "", "e1h1"},
        {"chess", "Ke1 ke8 Pe2 ne3; w", "", "e4"},
        {"chess", "Ke1 ke8 Pd5 pe5; w", "", "dxe6"},
        {"chess", "Kc5 ke8 Pd5 pe5 rg5; w", "", "dxe6"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        orrery_game *game = new_game(cases[i][0], placed(cases[i][0], cases[i][1]).text);
        play(game, cases[i][2]);
        try_move(orrery_game_position(game), cases[i][3]);
        orrery_game_free(game);
    }
}

static void every_template_gets_its_arguments(void **state) {
    (void)state;
    provoke_rulesets();
    provoke_fens();
    provoke_records();
    provoke_games();
    provoke_rare_moves();
    for_each_random_position(1, 4, 2, try_many_moves);
}

// This counts on the messages that the tests above have seen. test_network.c provokes a network's.
static void every_template_has_been_seen(void **state) {
    (void)state;
    skip_unless_run_in_full();
    int missed = 0;
    const orrery_template *template;
    for (size_t i = 0; (template = orrery_message_template(i)); i++) {
        const char *brace = strchr(template->text, '{');
        if (seen[i] || !brace || brace[1] == '\'' || strncmp(template->id, "network_", 8) == 0)
            continue;
        print_error("nothing here provokes %s\n", template->id);
        missed++;
    }
    assert_int_equal(missed, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(templates_are_well_formed_and_have_their_own_ids),
        cmocka_unit_test(a_note_has_its_facts_as_arguments),
        cmocka_unit_test(a_cause_is_a_message_too),
        cmocka_unit_test(braces_are_only_syntax_in_a_template),
        cmocka_unit_test(moves_are_narrated),
        cmocka_unit_test(checks_are_narrated),
        cmocka_unit_test(endings_have_names_and_messages),
        cmocka_unit_test(every_template_gets_its_arguments),
        cmocka_unit_test(every_template_has_been_seen),
    };
    if (orrery_report_new(&report) != ORRERY_OK)
        return EXIT_FAILURE;
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    orrery_report_free(report);
    return failures;
}
