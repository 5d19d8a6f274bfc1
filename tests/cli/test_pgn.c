// `orrery pgn check` and `orrery pgn format`.
#include "process.h"

#include <glob.h>
#include <stdlib.h>
#include <string.h>

// The answers leave out the message of an error.
static void expect_answers(const char *answers_path) {
    char path[1024];
    snprintf(path, sizeof path, "%.*s.pgn", (int)(strrchr(answers_path, '.') - answers_path), answers_path);
    char *answers = file_text(answers_path);
    const Outcome *outcome = run("", ARGUMENTS("pgn", "check", path));
    assert_int_equal(outcome->status, strstr(answers, "error") != NULL);
    assert_int_equal(count_of(outcome->out, "\n"), count_of(answers, "\n"));
    const char *line = outcome->out;
    for (const char *answer = strtok(answers, "\n"); answer; answer = strtok(NULL, "\n")) {
        if (!starts_with(line, answer) || line[strlen(answer)] != (strstr(answer, "error") ? '\t' : '\n'))
            fail_msg("%s: expected %s, but got %s", path, answer, line);
        line += strcspn(line, "\n") + 1;
    }
    free(answers);
}

static void every_vector_gives_its_answers(void **state) {
    (void)state;
    glob_t found;
    assert_int_equal(glob(VECTOR_FOLDER "/typed-pgn/*.expect", 0, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++)
        expect_answers(found.gl_pathv[i]);
    globfree(&found);
    expect_answers(VECTOR_FOLDER "/games.expect");
}

static void canonical_games_come_back_byte_for_byte(void **state) {
    (void)state;
    char *games = file_text(VECTOR_FOLDER "/games.pgn");
    const Outcome *outcome = run(games, ARGUMENTS("pgn", "format", "-"));
    assert_string_equal(outcome->out, games);
    assert_string_equal(outcome->err, "");
    free(games);
}

static void flags_name_the_game_where_tags_do_not(void **state) {
    (void)state;
    assert_int_equal(run("1. b3 a5 2. Nb2 *", ARGUMENTS("pgn", "check", "-"))->status, 1);
    assert_int_equal(
        run("1. b3 a5 2. Nb2 *", ARGUMENTS("pgn", "check", "-", "--variant", "spherical"))->status, 0);
    assert_contains(run("[Variant \"Space\"] 1. e4 *",
                        ARGUMENTS("pgn", "format", "--variant", "space", "--stars", "-", "-"))
                        ->out,
                    "[StarSquares \"-\"]\n\n1. e4/B *");
}

static void format_says_which_game_it_left_out(void **state) {
    (void)state;
    const Outcome *outcome = run("1. e4 *\n1. e5 *\n1. d4 *\n", ARGUMENTS("pgn", "format", "-"));
    assert_int_equal(outcome->status, 1);
    assert_int_equal(count_of(outcome->out, "[Event "), 2);
    assert_contains(outcome->err, "game 2, line 2: move 1. e5");
    assert_contains(outcome->err, "left out");
}

static void mistakes_have_their_status(void **state) {
    (void)state;
    assert_int_equal(run("", ARGUMENTS("pgn", "check"))->status, 2);
    assert_int_equal(run("", ARGUMENTS("pgn", "mend", "-"))->status, 2);
    assert_int_equal(run("", ARGUMENTS("pgn", "check", "no-such-file.pgn"))->status, 1);
    assert_contains(run("", ARGUMENTS("pgn", "check", "."))->err, "cannot read");
    assert_contains(run("Dear diary", ARGUMENTS("pgn", "check", "-"))->err, "there is no game");
}

static void pgn_extract_accepts_what_we_write(void **state) {
    (void)state;
    char *written =
        strdup(run("1. e4!? {a\nb} d5 (1... c5 2. nf3 +=) 2. ed5 c5 3. dc6 e.p. e6 4. cb7 Nf6 5. ba8Q 1-0",
                   ARGUMENTS("pgn", "format", "-"))
                   ->out);
    const Outcome *outcome = run(written, (const char *[]){PGN_EXTRACT, "-s", NULL});
    assert_string_equal(outcome->err, "");
    assert_contains(outcome->out, "bxa8=Q");
    free(written);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_vector_gives_its_answers),
        cmocka_unit_test(canonical_games_come_back_byte_for_byte),
        cmocka_unit_test(flags_name_the_game_where_tags_do_not),
        cmocka_unit_test(format_says_which_game_it_left_out),
        cmocka_unit_test(mistakes_have_their_status),
        cmocka_unit_test(pgn_extract_accepts_what_we_write),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
