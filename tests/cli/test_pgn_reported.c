// The files of tests/vectors/reported, and the flags that some of them need.
#include "process.h"

#include <stdlib.h>
#include <string.h>

#define REPORTED(name) VECTOR_FOLDER "/reported/" name ".pgn"

static const char LOCALISED[] = REPORTED("localised-letters");
static const char CAPTURES[] = REPORTED("localised-capture-read-as-pawn");
static const char CYRILLIC[] = REPORTED("windows-1251");

static void each_file_is_formatted_whole(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {REPORTED("result-double-forfeit"), "\n\n{Forfeit: 0-0} *\n"},
        {REPORTED("result-double-forfeit"), "3. Bc4 Bc5 {Forfeit: 0-0} *\n"},
        {REPORTED("result-forfeit-signs"), "1. d4 {Forfeit: +/-} 1-0\n"},
        {REPORTED("result-forfeit-signs"), "1. d4 {Forfeit: -:+} 0-1\n"},
        {REPORTED("result-forfeit-signs"), "1. d4 {Forfeit: \u00bd-0} *\n"},
        {REPORTED("null-move-in-variation"), "Nf6 {The threat:} {3... -- 4. Qxf7#} 4. Qxf7# 1-0\n"},
        {REPORTED("null-move-in-variation"), "Nf6 {3... Z0 4. Qxf7#} 4. Qxf7# 1-0\n"},
        {REPORTED("tag-name-with-space"),
         "[White \"Player, A\"]\n[Black \"?\"]\n[Result \"*\"]\n[White_Elo \"1500\"]"},
        {REPORTED("tags-only-game-takes-next-tag"),
         "2\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n[White \"Composer"},
        {REPORTED("shredder-fen-orthodox"), "w KQkq - 0 1\"]\n\n1. O-O O-O-O *"},
        {REPORTED("castling-king-onto-rook"), "4. O-O O-O *"},
        {REPORTED("nested-braces"), "Bb5 {+0.30/20}\n2... Nf6 *"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const Outcome *outcome = run("", ARGUMENTS("pgn", "format", cases[i][0]));
        assert_int_equal(outcome->status, 0);
        assert_contains(outcome->out, cases[i][1]);
        char *written = strdup(outcome->out);
        outcome = run(written, ARGUMENTS("pgn", "format", "-"));
        assert_string_equal(outcome->out, written);
        assert_string_equal(outcome->err, "");
        free(written);
    }
}

static void foreign_letters_need_the_flag_that_the_error_names(void **state) {
    (void)state;
    static const char *const cases[][4] = {
        {LOCALISED, "de", "German piece letters, \"Sf3\" would be Nf3 (give --letters de)",
         "4. Qe2 Be7 5. Rg1 *"},
        {LOCALISED, "es", "(give --letters es, --letters fr or --letters pt)", "3. Bb5 a6 4. Ke2 *"},
        {LOCALISED, "fr", "French piece letters, \"Fc4\" would be Bc4", "2. Bc4 Nf6 3. Qe2 *"},
        {LOCALISED, "ru", "would be Nf3 (give --letters ru)", "3. Bb5 a6 4. Ke2 *"},
        {CAPTURES, "de", "could be dxe5 or, with German, Spanish, French or Portuguese piece letters, Qxe5",
         "1. Qxe5 *"},
        {CAPTURES, "pt", "could be cxd5 or", "3. Nxd5 exd5 *"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        assert_contains(run("", ARGUMENTS("pgn", "check", cases[i][0]))->out, cases[i][2]);
        const Outcome *outcome = run("", ARGUMENTS("pgn", "format", "--letters", cases[i][1], cases[i][0]));
        assert_contains(outcome->out, cases[i][3]);
        assert_null(strstr(outcome->err, "was read as"));
    }
}

static void an_encoding_is_named_and_never_guessed(void **state) {
    (void)state;
    assert_contains(run("", ARGUMENTS("pgn", "check", CYRILLIC))->err, "--encoding windows-1251");
    const Outcome *outcome = run("", ARGUMENTS("pgn", "format", "--encoding", "windows-1251", CYRILLIC));
    assert_contains(outcome->out, "[Annotator \"\u0418\u0432\u0430\u043d\u043e\u0432\"]");
    assert_string_equal(outcome->err, "");
    outcome = run("", ARGUMENTS("pgn", "format", "--encoding", "utf-8", CYRILLIC));
    assert_int_equal(outcome->status, 1);
    assert_contains(outcome->err, "is not utf-8 at byte 9");
    assert_contains(run("1. \xca"
                        "f3 *",
                        ARGUMENTS("pgn", "check", "-"))
                        ->err,
                    "--encoding");
}

// Characters of two bytes straddle the ends of the blocks in which a file is read.
static void a_long_file_is_converted_whole(void **state) {
    (void)state;
    static char text[40010] = "1.e4{";
    memset(text + 5, 0xa4, 40000);
    memcpy(text + 40005, "} *", sizeof "} *");
    const Outcome *outcome = run(text, ARGUMENTS("pgn", "format", "--encoding", "euc-jp", "-"));
    assert_int_equal(outcome->status, 0);
    assert_int_equal(count_of(outcome->out, "\u3044"), 20000);
}

static void every_command_that_reads_pgn_takes_both_flags(void **state) {
    (void)state;
    static const char *const commands[][4] = {{"pgn", "check", "-", "--variant=chess"},
                                              {"review", "-", "--nodes=1000", "--json"},
                                              {"analyse", "--pgn=-", "--depth=1", "--moves=Kf6"},
                                              {"diagram", "--pgn", "-", "--ply=1"},
                                              {"play", "--resume=-", "--white=human", "--black=human"}};
    static const char *const flags[][2] = {{"ru", "cp1251"}, {"xx", "cp1251"}, {"ru", "no-such"}};
    for (size_t i = 0; i < sizeof commands / sizeof *commands; i++) {
        const char *const *words = commands[i];
        for (size_t j = 0; j < sizeof flags / sizeof *flags; j++) {
            const Outcome *outcome = run("1. \xca"
                                         "f3 *",
                                         ARGUMENTS(words[0], words[1], words[2], words[3], "--letters",
                                                   flags[j][0], "--encoding", flags[j][1]));
            if (outcome->status != (j == 0 ? 0 : 2))
                fail_msg("%s: %s", words[0], outcome->err);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_file_is_formatted_whole),
        cmocka_unit_test(foreign_letters_need_the_flag_that_the_error_names),
        cmocka_unit_test(an_encoding_is_named_and_never_guessed),
        cmocka_unit_test(a_long_file_is_converted_whole),
        cmocka_unit_test(every_command_that_reads_pgn_takes_both_flags),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
