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
        cmocka_unit_test(a_failure_names_its_cause_and_spares_the_next_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
