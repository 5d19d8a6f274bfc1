// Files that other programs wrote. NAME.fens holds the final position of each game of NAME.pgn.
#include "process.h"

#include <glob.h>
#include <stdlib.h>
#include <string.h>

enum { SKIPPED = 77 };

static glob_t answer_files;

static void every_game_ends_where_it_should(void **state) {
    (void)state;
    for (size_t i = 0; i < answer_files.gl_pathc; i++) {
        const char *answers_path = answer_files.gl_pathv[i];
        char path[1024];
        snprintf(path, sizeof path, "%.*s.pgn", (int)(strlen(answers_path) - strlen(".fens")), answers_path);
        char *fens = file_text(answers_path);
        const Outcome *outcome = run("", ARGUMENTS("pgn", "check", path));
        assert_int_equal(outcome->status, 0);
        assert_int_equal(count_of(outcome->out, "\n"), count_of(fens, "\n"));
        const char *line = outcome->out;
        for (const char *fen = strtok(fens, "\n"); fen; fen = strtok(NULL, "\n")) {
            line += strcspn(line, "\n");
            if (strncmp(line - strlen(fen), fen, strlen(fen)) != 0)
                fail_msg("%s: a game does not end in %s", path, fen);
            line++;
        }
        free(fens);
    }
}

int main(void) {
    if (glob(PUBLIC_PGN "/*.fens", 0, NULL, &answer_files) != 0) {
        puts("Skipped: ORRERY_PUBLIC_PGN names no folder of .pgn and .fens files.");
        return SKIPPED;
    }
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_game_ends_where_it_should)};
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    globfree(&answer_files);
    return failures;
}
