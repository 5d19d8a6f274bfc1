// The PGN reader at its limits, and on damaged input.
#include "pgn_text.h"
#include "random_positions.h"
#include "support.h"

static const pgn_outcome *read_repeated(const char *start, const char *part, size_t times, const char *end) {
    char *text = NULL;
    size_t length = 0;
    FILE *stream = open_memstream(&text, &length);
    assert_non_null(stream);
    fputs(start, stream);
    for (size_t i = 0; i < times; i++)
        fputs(part, stream);
    fprintf(stream, "%s\n\n[Event \"Next\"]\n1. d4 *", end);
    fclose(stream);
    const pgn_outcome *outcome = read_pgn(text);
    free(text);
    return outcome;
}

static void expect_too_large(const pgn_outcome *outcome) {
    assert_int_equal(outcome->last_failure, ORRERY_TOO_LARGE);
    assert_int_equal(outcome->failures, 1);
    assert_int_equal(outcome->games, 1);
}

static void expect_limit(const char *start, const char *part, size_t most, const char *end) {
    assert_int_equal(read_repeated(start, part, most, end)->games, 2);
    expect_too_large(read_repeated(start, part, most + 1, end));
    expect_too_large(read_repeated(start, part, most * 30, end));
}

static void each_limit_is_where_it_is_said_to_be(void **state) {
    (void)state;
    expect_limit("[Site \"", "x", 4096, "\"]\n*");
    expect_limit("1. e4 {", "x", 100000, "} *");
    expect_limit("1. e4", " !", 200000 - 1, " *");
    expect_too_large(read_repeated("1. e4", " (1. d4", 1001, ""));
    assert_int_equal(read_repeated("1. e4", " (1. d4", 1000, "")->last_failure, ORRERY_MALFORMED);
}

static void a_comments_limit_is_on_the_text_that_is_kept(void **state) {
    (void)state;
    expect_limit("1. e4 { \n ", "x", 100000, " \n } *");
    expect_limit("1. e4 ; ", "x", 100000, " \n*");
    static char comment[100003];
    memset(comment, 'x', sizeof comment - 1);
    comment[0] = '{';
    comment[100001] = '}';
    assert_int_equal(read_repeated("1. e4 ", comment, 20, " *")->games, 2);
    expect_too_large(read_repeated("1. e4 ", comment, 20, " {x} *"));
}

static void a_game_with_the_most_tags_reads_back(void **state) {
    (void)state;
    static char text[8192];
    size_t length = 0;
    for (int i = 0; i < 250; i++)
        length += (size_t)sprintf(text + length, "[T%d \"x\"]\n", i);
    static char written[sizeof((pgn_outcome *)0)->pgn];
    memcpy(written, read_pgn(text)->pgn, sizeof written);
    assert_non_null(strstr(read_pgn(written)->pgn, "[T249 "));
    sprintf(text + length, "[White \"x\"]");
    assert_int_equal(read_pgn(text)->last_failure, ORRERY_TOO_LARGE);
}

static void names_fens_and_moves_may_reach_their_limits(void **state) {
    (void)state;
    expect_limit("[", "x", 255, " \"\"]\n*");
    expect_limit("[Site \"", "\\\"", 4096, "\"]\n*");
    expect_limit("[FEN \"4k3/8/8/8/8/8/8/4K3", " ", 1024 - 20, "w\"]\n*");
    expect_limit("[Variant \"Space\"][StarSquares \"a1", " ", 1024 - 4, "a2\"]\n*");
    assert_int_equal(read_repeated("1. e2", "-", 60, "e4 *")->games, 2);
    assert_int_equal(read_repeated("1. e2", "-", 61, "e4 *")->games, 1);
    assert_int_equal(read_pgn("[FEN \"4k3/8/8/8/8/8/8/4K3 w - - 1000000 1000000\"] $255 *")->games, 1);
}

static void repairs_past_a_hundred_are_summed_up(void **state) {
    (void)state;
    const pgn_outcome *outcome = read_repeated("", "nf3 nf6 ng1 ng8 ", 100, "*");
    assert_int_equal(outcome->games, 2);
    assert_non_null(strstr(outcome->notes, "more than 100 repairs"));
}

// Whatever the reader accepts, it writes as something that it reads again without loss or repair.
static void damaged_files_settle_after_one_reading(void **state) {
    (void)state;
    static const char sound[] = "Title\n[Event \"A \\\"b\\\"\"]\n[Site \"\u00e9\"]\n\n1. e4! {one [%clk "
                                "0:01] % [Event \"two\"]} e5 $2 (1... c5 (1... e6) 2. Nf3)"
                                " ; rest\n2. Nf3 1-0\n[FEN \"4k3/6P1/8/8/8/8/8/4K3 w\"] g8=Q+ Kd7 *"
                                "\n[White Elo \"1\"]\n[Result \"+:-\"]\n1. e4/A {a {b} c} (1. -- {d} e5) +:-";
    static const char damage[] = "{}()[]\"\\;%$!?*.-+ \n\r\t01e\xc3\x93";
    static char first[sizeof((pgn_outcome *)0)->pgn];
    uint64_t seed = 5;
    int accepted = 0;
    for (int round = 0; round < 1500; round++) {
        char text[sizeof sound];
        memcpy(text, sound, sizeof text);
        for (int hits = 1 + random_below(&seed, 3); hits > 0; hits--)
            text[random_below(&seed, sizeof sound - 1)] = damage[random_below(&seed, sizeof damage)];
        const pgn_outcome *outcome = read_pgn_bytes(text, sizeof text - 1, 7);
        accepted += outcome->games;
        memcpy(first, outcome->pgn, sizeof first);
        outcome = read_pgn(first);
        require(strcmp(first, outcome->pgn) == 0 && !outcome->notes[0], "%s\nbecame\n%s\nand then\n%s%s",
                text, first, outcome->pgn, outcome->notes);
    }
    assert_true(accepted > 1000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_limit_is_where_it_is_said_to_be),
        cmocka_unit_test(a_comments_limit_is_on_the_text_that_is_kept),
        cmocka_unit_test(a_game_with_the_most_tags_reads_back),
        cmocka_unit_test(names_fens_and_moves_may_reach_their_limits),
        cmocka_unit_test(repairs_past_a_hundred_are_summed_up),
        cmocka_unit_test(damaged_files_settle_after_one_reading),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
