// PGN as people save and type it.
#include "pgn_text.h"
#include "support.h"

static void expect_in(const char *text, const char *part) {
    require(strstr(text, part), "no \"%s\" in:\n%s", part, text);
}

static void expect_read(const char *typed, const char *canonical) {
    const pgn_outcome *outcome = read_pgn(typed);
    require(outcome->games == 1 && outcome->failures == 0, "%s\n%s", typed, outcome->notes);
    expect_in(outcome->pgn, canonical);
}

static void annotations_are_written_back(void **state) {
    (void)state;
    static const char moves[] =
        "{Before.} 1. e4 $1 {[%clk 0:03:00] [%eval 0.3]} 1... e5 (1... c5 2. Nf3 (2. c3)\n"
        "(2. Nc3 $14)) (1... e6) 2. Nf3 ; a } brace\n"
        "2... Nc6 1/2-1/2\n\n";
    expect_read(moves, moves);
    assert_string_equal(read_pgn(moves)->notes, "");
    expect_read("1. e4!? e5?? 2. Nf3 += * {After.}", "1. e4 $5 e5 $4 2. Nf3 $14 {After.} *");
    expect_read("1. e4 (1. d4 1-0) e5 *", "1. e4 (1. d4 {1-0}) 1... e5 *");
}

static void a_word_processors_characters_are_undone(void **state) {
    (void)state;
    expect_read(
        "[White \u201cAnn\u201d]\n1.\u00a0e2\u2013e4 1\u2026 e5 2. \u2658f3 nc6 3. bc4 Bc5 4. 0\u20130 "
        "1\u20130",
        "[White \"Ann\"]\n[Black \"?\"]\n[Result \"1-0\"]\n\n1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. O-O 1-0");
    expect_read("[White \x93Ren\xe9\x65\x94]\r\r1. e4 \xbd\x96\xbd\r",
                "[White \"Ren\u00e9e\"]\n[Black \"?\"]\n[Result \"1/2-1/2\"]");
}

static void utf_16_is_read_however_it_arrives(void **state) {
    (void)state;
    static const uint16_t units[] = {0xfeff, '1',    '.', 'e',  '4',  '{', 0xe9,
                                     0xd83d, 0xde00, '}', '\r', '\n', '*'};
    for (int form = 0; form < 4; form++) {
        char bytes[sizeof units];
        for (size_t i = 0; i < sizeof bytes; i++)
            bytes[i] = (char)(units[i / 2] >> (i % 2 != (size_t)form % 2 ? 8 : 0));
        size_t skipped = form < 2 ? 0 : 2;
        expect_in(read_pgn_bytes(bytes + skipped, sizeof bytes - skipped, 1)->pgn,
                  "1. e4 {\u00e9\U0001f600} *");
    }
}

static void sloppy_tags_keep_their_values(void **state) {
    (void)state;
    expect_read("[Event \"The \"big\" one\"] *", "[Event \"The \\\"big\\\" one\"]");
    expect_read("[Event \"a \\\"] b\\\\\"] *", "[Event \"a \\\"] b\\\\\"]");
    expect_read("[Site C:\\games\\]\n*", "[Site \"C:\\\\games\\\\\"]");
    expect_read("[white Ann] [BLACK \"Bob\" [Time \u201c5\u201d] 1. e4 {[%clk 1]} *",
                "[White \"Ann\"]\n[Black \"Bob\"]\n[Result \"*\"]\n[Time \"5\"]\n\n1. e4 {[%clk 1]} *");
    expect_read("[ Round  \"3\"\n1. d4", "[Round \"3\"]");
    expect_read("[fen \"4k3/8/8/8/8/8/6P1/4K3 b\"] 1... Kd7 *",
                "[SetUp \"1\"]\n[FEN \"4k3/8/8/8/8/8/6P1/4K3 b - - 0 1\"]\n\n1... Kd7 *");
}

static void games_are_told_apart(void **state) {
    (void)state;
    assert_int_equal(
        read_pgn("1. e4 *1. d4 1-01. c4 0-1[Event \"x\"] 1. f4\n\ufeff[Event \"y\"]\n[Event \"z\"]")->games,
        6);
    expect_read("Round 2, board b4\n\n1. e4 *", "{Round 2, board b4} 1. e4 *");
    assert_int_equal(read_pgn("")->games, 0);
    expect_in(read_pgn("1. e4 *\nThanks for playing")->notes, "no game follows");
}

static void moves_may_have_spaces_in_them(void **state) {
    (void)state;
    static const char *const promotions[] = {"a8 Q", "a8 = Q", "a8= Q", "a8 =q", "a8 (Q)", "a8=Queen"};
    for (size_t i = 0; i < COUNT(promotions); i++) {
        char text[128];
        snprintf(text, sizeof text, "[FEN \"8/P7/4k3/8/8/8/8/4K3\"] 1. %s Kd7 *", promotions[i]);
        expect_read(text, "1. a8=Q Kd7 *");
    }
    expect_read("1. e2 - e4 d7 \u2013 d5 2. e x d5 \u265e f6 *", "1. e4 d5 2. exd5 Nf6 *");
    expect_read("[FEN \"r3k3/8/8/8/8/8/8/R3K2R w KQq\"] 1. 0 - 0 0 - 0 - 0 *", "1. O-O O-O-O *");
    assert_int_equal(read_pgn("1. e4 a6 2. e4 e5 *")->failures, 1);
    assert_int_equal(read_pgn("1. e4 N f6 *")->failures, 1);
}

static void numbers_signs_and_remarks_are_typed_in_many_ways(void **state) {
    (void)state;
    expect_read("1) e4 e5 2: Nf3 Nc6;\n3- d4 d6 04. c3 (1-0)", "1. e4 e5 2. Nf3 Nc6 3. d4 d6 4. c3 1-0");
    expect_read("1. e4+- f5\u2049 2. Qh5++= g6\u00b1 *", "1. e4 $18 f5 $5 2. Qh5+ $14 g6 $16 *");
    expect_read("1. e4 a6 2. e5 d5 3. exd6 E.P. Resigns 1-0.", "3. exd6 {Resigns} 1-0");
    expect_read("1. f3 e5 2. g4 Qh4 checkmate 0-1\n\n{Quick.}\n", "2. g4 Qh4# {Quick.} 0-1");
}

static void titles_are_not_taken_for_moves(void **state) {
    (void)state;
    static const char *const titles[] = {"1. Round", "12.03.2024", "[Draft] games", "Sicilian 1. e4 c5"};
    for (size_t i = 0; i < COUNT(titles); i++) {
        char text[128];
        char canonical[128];
        snprintf(text, sizeof text, "%s\n\n[Event \"x\"]\n1. d4 *", titles[i]);
        snprintf(canonical, sizeof canonical, "{%s} 1. d4 *", titles[i]);
        expect_read(text, canonical);
    }
    expect_read("[Event \"x\"]\nA fine game\n[Site \"y\"]\n\nAnn v Bob\n1. e4 *",
                "{A fine game} {Ann v Bob} 1. e4 *");
    expect_in(read_pgn("[Event \"x\"]\n1. e4\n\nGame 2\n[Event \"y\"]\n1. d4")->pgn, "{Game 2} 1. d4 *");
    expect_in(read_pgn("1. e4 1-0\n{On time}\n\n[Event \"y\"]\n1. d4")->pgn, "1. e4 {On time} 1-0");
    expect_read("[Event \"x\"]\n\n{Level} $10 {at the start} 1. e4 *", "{Level} $10 {at the start} 1. e4 *");
    assert_int_equal(read_pgn("1. e4 e5\n\n1. d4 d5")->games, 2);
}

static void joined_files_may_differ_in_encoding(void **state) {
    (void)state;
    static const char joined[] = "1.d4*\xff\xfe"
                                 "1\0.\0e\0"
                                 "4\0{\0\xe9\0}\0*\0[Event \"\xc3\xa9\"]1.c4*";
    const pgn_outcome *outcome = read_pgn_bytes(joined, sizeof joined - 1, 1);
    assert_int_equal(outcome->games, 3);
    expect_in(outcome->pgn, "1. e4 {\u00e9} *\n\n[Event \"\u00e9\"]");
}

static void a_files_text_is_given_as_the_reader_sees_it(void **state) {
    (void)state;
    static const char joined[] =
        "\xef\xbb\xbf\xc3\xa9\t\x80\xe9\r\n\xed\xa0\x80\r\xfe\xff\0x\xd8\x3d\xde\0\xd8\x3d\0\n";
    static const char expected[] = "\u00e9 \u20ac\u00e9\n\u00ed \u20ac\nx\U0001f600\ufffd\n";
    char text[64];
    assert_int_equal(orrery_pgn_text(text, sizeof text, joined, sizeof joined - 1), strlen(expected));
    assert_string_equal(text, expected);
    assert_int_equal(orrery_pgn_text(NULL, 0, joined, sizeof joined - 1), strlen(expected));
}

static void each_repair_is_reported_with_its_line(void **state) {
    (void)state;
    assert_string_equal(read_pgn("[Result \"0-1\"]\r\n\r\n1. e4+ e5\r\n3. Ngf3")->notes,
                        "3: \"e4+\" was read as e4\n4: move 2 was numbered 3\n4: \"Ngf3\" was read as Nf3\n"
                        "4: the moves end without a result, so it is 0-1\n");
}

static void a_forfeit_is_a_result_and_never_a_move(void **state) {
    (void)state;
#define ITALIAN "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 "
    expect_read("[Result \"0-0\"] " ITALIAN "4. 0-0 0-0", "4. O-O {Forfeit: 0-0} *");
    expect_read("[Result \"0-0\"] " ITALIAN "4. 0-0 *", "4. O-O {Forfeit: 0-0} *");
    expect_read("[Result \"0:0\"] " ITALIAN "0\u20130 {Both late}", "Bc5 {Both late} {Forfeit: 0:0} *");
    expect_read("[Result \"*\"] " ITALIAN "4. 0-0", "4. O-O *");
    expect_read("[Result \"+/-\"] 1. e4 +/- e5 +/-", "1. e4 $16 e5 {Forfeit: +/-} 1-0");
    expect_read("[Result \"--+\"]\n\n--+", "{Forfeit: --+} 0-1");
    expect_read("[Result \"+-\"] 1. e4 +-", "1. e4 {Forfeit: +-} 1-0");
    expect_read("[Result \"1F-0F\"] [Variant \"Space\"] 1. e4/B 1F-0F", "e4/B {Forfeit: 1F-0F} 1-0");
    expect_read("[Result \"0-1 ff\"] 1. e4 0-1 ff", "1. e4 {Forfeit: 0-1 ff} 0-1");
    expect_read("[Result \"adjourned\"] 1. e4 adjourned", "1. e4 *");
    assert_int_equal(read_pgn("[Result \"+:-\"]\n\n+:-\n\n[White \"x\"]\n[Result \"-:-\"]\n-:-")->games, 2);
}

static void a_null_move_costs_no_game(void **state) {
    (void)state;
    expect_read("1. e4 (1. d4 0000 2. c4 {a)} (2. e4)) (1. c4) e5 *",
                "1. e4 (1. d4 {1... 0000 2. c4 \"a)\" (2. e4)}) (1. c4) 1... e5 *");
    expect_read("[Variant \"Space\"] 1. e4/B (1. -- e5/B) e5/B *", "1. e4/B {1. -- e5/B} 1... e5/B *");
    expect_read("1. e4 Z0 {Gone} 1-0", "1. e4 {Z0} {Gone} 1-0");
}

static void braces_nest_only_where_the_standards_reading_fails(void **state) {
    (void)state;
    expect_read("1. e4 {a {b} c {d {e}}; f} e5 *", "1. e4 ; a {b} c {d {e}}; f\n1... e5 *");
    expect_read("1. e4 {a { b} e5 {c {d} } 2. d4 *", "1. e4 {a { b} 1... e5 ; c {d}\n2. d4 *");
    expect_read("1. e4 {a {b}\n[see] c} e5 *", "1. e4 ; a {b} [see] c\n1... e5 *");
    expect_read("1. e4 {a { b} e5 ; }\n*", "1. e4 {a { b} 1... e5 ; }\n*");
    assert_int_equal(read_pgn("1. e4 {a { b} *\n\n[Event \"}\"]\n*")->games, 2);
}

static void no_repair_overwrites_a_sound_tag(void **state) {
    (void)state;
    static const char *const slips[] = {"[White Elo \"1\"]", "[White.Elo \"1\"]",
                                        "[White  Elo: \u201c1\u201d]", "[White Elo 1]", "[white \"1\"]"};
    for (size_t i = 0; i < COUNT(slips); i++) {
        char text[128];
        snprintf(text, sizeof text, "[Event \"x\"]\n[White \"Ann\"]\n%s\n*", slips[i]);
        expect_read(text, "[White \"Ann\"]");
        expect_read(text, i < 3 ? "[White_Elo \"1\"]" : slips[i]);
    }
    expect_read("[White \"Ann\"]\n[White Elo 1]\n*", "[White \"Ann\"]");
    expect_read("[Event The \"big\" one]\n*", "[Event \"The \\\"big\\\" one\"]");
}

static void a_blank_line_parts_tags_only_if_one_is_repeated(void **state) {
    (void)state;
    assert_int_equal(read_pgn("[Event \"a\"]\n[White \"b\"]\n\n[Black \"c\"]\n[White \"d\"]\n*")->games, 2);
    expect_read("[Event \"a\"]\n[White \"b\"]\n\n[Black \"c\"]\n*", "[White \"b\"]\n[Black \"c\"]");
    expect_read("[Event \"a\"]\n\n[White \"b\"]\n\n[White \"b\"]\n\n*", "[Event \"a\"]");
}

static void a_game_that_names_levels_is_space_and_says_so(void **state) {
    (void)state;
    static const char *const games[] = {"1. e4/A *", "1. a4 {x} a5 2. Nf3/A *", "1. Ce2Be4 *",
                                        "[FEN \"4k3/8/8/8/8/8/8/8|" EMPTY_BOARD "|8/8/8/8/8/8/8/4K3\"] *"};
    for (size_t i = 0; i < COUNT(games); i++) {
        expect_read(games[i], "[Variant \"Space\"]");
        expect_in(read_pgn(games[i])->notes, "there is no Variant tag");
    }
    expect_read("[FEN \"8/P7/4k3/8/8/8/8/4K3\"] 1. a8/B {Ke7/A} *", "1. a8=B {Ke7/A} *");
    expect_in(read_pgn("1. e4 1-0 1. e4/A *")->pgn, "1. e4 1-0");
    assert_int_equal(read_pgn("[Variant \"Chess\"] 1. e4/A *")->failures, 1);
}

static void expect_failure(const char *game, orrery_status status, const char *note) {
    char text[512];
    snprintf(text, sizeof text, "%s\n\n[Event \"Next\"]\n\n1. d4 *", game);
    const pgn_outcome *outcome = read_pgn(text);
    require(outcome->games == 1 && outcome->failures == 1, "%s\n%s", game, outcome->notes);
    assert_int_equal(outcome->last_failure, status);
    expect_in(outcome->notes, note);
    expect_in(outcome->pgn, "[Event \"Next\"]");
}

static void a_failure_names_its_cause_and_spares_the_next_game(void **state) {
    (void)state;
    expect_failure("1. e4 e5\n2. Ke3 Nc6 1-0", ORRERY_ILLEGAL,
                   "2: move 2. Ke3: the king on e1 cannot reach e3");
    expect_failure("1. Nf3 a6 2. d4 a5 3. Nd2 *", ORRERY_AMBIGUOUS, "Nbd2 or Nfd2");
    expect_failure("1. e4 -- 2. d4 *", ORRERY_ILLEGAL, "null move");
    expect_failure("1. e4 (1. -- e5", ORRERY_MALFORMED, "never closed");
    expect_failure("1. Sf3 Sf6 2. Sc3 *", ORRERY_MALFORMED, "with German piece letters");
    expect_failure("1. e4 e5 2. Re2 *", ORRERY_ILLEGAL, "\"Re2\" would be Ke2");
    expect_failure("[Variant \"Space\"] 1. Sf3 *", ORRERY_MALFORMED, "with German piece letters");
    expect_failure("1. e9 e5 *", ORRERY_MALFORMED, "move 1. e9");
    expect_failure("1. e4 (1. Ke2) e5 *", ORRERY_ILLEGAL, "move 1. Ke2");
    expect_failure("1. e4 {never closed *", ORRERY_MALFORMED, "1: a comment's");
    expect_failure("1. e4 (1. d4 *", ORRERY_MALFORMED, "never closed");
    expect_failure("1. e4 ) e5 *", ORRERY_MALFORMED, "closes no variation");
    expect_failure("1. e4 [diagram] e5 *", ORRERY_MALFORMED, "a comment needs braces");
    expect_failure("[A \"b\"]\n[Variant \"Chess960\"]\n1. e4 *", ORRERY_MALFORMED, "2: unknown variant");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(annotations_are_written_back),
        cmocka_unit_test(a_word_processors_characters_are_undone),
        cmocka_unit_test(utf_16_is_read_however_it_arrives),
        cmocka_unit_test(sloppy_tags_keep_their_values),
        cmocka_unit_test(games_are_told_apart),
        cmocka_unit_test(moves_may_have_spaces_in_them),
        cmocka_unit_test(numbers_signs_and_remarks_are_typed_in_many_ways),
        cmocka_unit_test(titles_are_not_taken_for_moves),
        cmocka_unit_test(joined_files_may_differ_in_encoding),
        cmocka_unit_test(a_files_text_is_given_as_the_reader_sees_it),
        cmocka_unit_test(each_repair_is_reported_with_its_line),
        cmocka_unit_test(a_forfeit_is_a_result_and_never_a_move),
        cmocka_unit_test(a_null_move_costs_no_game),
        cmocka_unit_test(braces_nest_only_where_the_standards_reading_fails),
        cmocka_unit_test(no_repair_overwrites_a_sound_tag),
        cmocka_unit_test(a_blank_line_parts_tags_only_if_one_is_repeated),
        cmocka_unit_test(a_game_that_names_levels_is_space_and_says_so),
        cmocka_unit_test(a_failure_names_its_cause_and_spares_the_next_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
