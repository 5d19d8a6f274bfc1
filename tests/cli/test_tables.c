// `orrery tables`, `orrery probe`, and the other commands' use of the cache.
#include "uci_support.h"

#include <ftw.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define QUEEN_MATE "8/8/8/3k4/8/8/7K/2Q5 w - - 0 1"
#define ROOK_MATE "8/8/8/8/8/2k5/1R6/K7 w - - 0 1"
#define QUEEN_FILE "tables/spherical/KQvK.dtm"

static char folder[1024];

static int enter_folder(void **state) {
    (void)state;
    snprintf(folder, sizeof folder, "%s/orrery-tables-XXXXXX", getenv("TMPDIR") ? getenv("TMPDIR") : "/tmp");
    return mkdtemp(folder) && chdir(folder) == 0 ? setenv("ORRERY_TABLES", "tables", 1) : -1;
}

static int remove_one(const char *path, const struct stat *status, int kind, struct FTW *place) {
    (void)status, (void)kind, (void)place;
    return remove(path);
}

static int remove_folder(void **state) {
    (void)state;
    return nftw(folder, remove_one, 4, FTW_DEPTH | FTW_PHYS);
}

static const Outcome *expect(int status, const char *out, const char *const *argv) {
    const Outcome *outcome = run("", argv);
    assert_string_equal(outcome->out, out);
    assert_int_equal(outcome->status, status);
    return outcome;
}

static void probe_builds_what_it_needs(void **state) {
    (void)state;
    assert_string_equal(expect(0, "win 4\n", ARGUMENTS("probe", "--fen", QUEEN_MATE))->err, "");
    assert_int_equal(access(QUEEN_FILE, R_OK), 0);
    expect(0, "loss 0\n", ARGUMENTS("probe", "--variant", "chess", "--fen", "R3k3/8/4K3/8/8/8/8/8 b"));
    expect(0, "loss 1\n", ARGUMENTS("probe", "--variant", "chess", "--fen", "k7/8/1K6/8/8/8/8/7R b"));
    expect(0, "draw\n", ARGUMENTS("probe", "--fen", "8/8/7R/1k6/8/8/K7/8 w"));
    expect(0, "draw\n", ARGUMENTS("probe", "--fen", "8/8/8/1k6/8/8/K7/8 w"));
}

static void probe_says_why_it_does_not_know(void **state) {
    (void)state;
    assert_contains(expect(0, "unknown\n", ARGUMENTS("probe"))->err, "too many pieces");
    assert_contains(expect(0, "unknown\n", ARGUMENTS("probe", "--fen", "8/8/4k3/8/8/8/8/4K2R w K"))->err,
                    "castling right");
    assert_contains(
        expect(0, "unknown\n", ARGUMENTS("probe", "--variant", "chess", "--fen", "4k3/p7/8/8/8/8/P7/4K3 w"))
            ->err,
        "orrery tables build --variant chess");
    expect(1, "", ARGUMENTS("probe", "--fen", "8/8"));
}

static void a_rerun_keeps_whole_tables_and_mends_the_rest(void **state) {
    (void)state;
    const char *const *build = ARGUMENTS("tables", "build", "--ending", "kqvk");
    expect(1, "KQvK\tmissing\n", ARGUMENTS("tables", "check", "--ending", "KQvK"));
    expect(0, "KQvK\tbuilt\n", build);
    expect(0, "KQvK\tkept\n", build);
    assert_int_equal(truncate(QUEEN_FILE, 9000), 0);
    assert_contains(expect(0, "KQvK\tbuilt\n", build)->err,
                    QUEEN_FILE "' needs building again: it is cut short");
    assert_int_equal(truncate(QUEEN_FILE, 0), 0);
    assert_contains(expect(0, "win 4\n", ARGUMENTS("probe", "--fen", QUEEN_MATE))->err, "cut short");
    expect(0, "KQvK\tsound\n", ARGUMENTS("tables", "check", "--ending", "KQvK"));
    assert_contains(run("", ARGUMENTS("tables", "list"))->out, "KQvK\twhite\t76736\t76736\t0\t4\t");
}

static void an_interrupted_build_leaves_only_whole_tables(void **state) {
    (void)state;
    Dialogue builder;
    dialogue_open_with(&builder, ARGUMENTS("tables", "build", "--threads", "1"));
    hear_after(&builder, "KPvK\tbuilt");
    assert_int_equal(dialogue_interrupt(&builder, SIGINT), 1);
    const Outcome *listed = run("", ARGUMENTS("tables", "list"));
    assert_string_equal(listed->err, "");
    assert_contains(listed->out, "KPvK\twhite");
    assert_contains(listed->out, "KPvKP\tmissing");
}

static void the_folder_follows_xdg(void **state) {
    (void)state;
    setenv("HOME", folder, 1);
    setenv("XDG_CACHE_HOME", folder, 1);
    unsetenv("ORRERY_TABLES");
    expect(0, "win 4\n", ARGUMENTS("probe", "--fen", QUEEN_MATE));
    assert_int_equal(access("orrery/" QUEEN_FILE, R_OK), 0);
    setenv("XDG_CACHE_HOME", "relative", 1);
    expect(0, "win 4\n", ARGUMENTS("probe", "--fen", QUEEN_MATE));
    assert_int_equal(access(".cache/orrery/" QUEEN_FILE, R_OK), 0);
}

static void without_a_folder_probe_answers_and_build_fails(void **state) {
    (void)state;
    setenv("ORRERY_TABLES", "/dev/null/tables", 1);
    assert_contains(expect(0, "win 4\n", ARGUMENTS("probe", "--fen", QUEEN_MATE))->err, "cannot save");
    assert_contains(expect(1, "", ARGUMENTS("tables", "build"))->err, "set ORRERY_TABLES");
}

static void mistakes_are_named(void **state) {
    (void)state;
    assert_contains(expect(2, "", ARGUMENTS("tables", "make"))->err, "'make'");
    assert_contains(expect(2, "", ARGUMENTS("tables", "build", "--threads", "0"))->err, "--threads");
    assert_contains(expect(1, "", ARGUMENTS("tables", "build", "--ending", "KBvK"))->err, "KQvK KRvK KPvK");
}

static void the_engine_uses_what_is_there(void **state) {
    (void)state;
    const char *script = "setoption name Threads value 2\nposition fen " ROOK_MATE "\ngo depth 3\n";
    assert_null(strstr(answer_to(script), "score mate"));
    assert_int_not_equal(access("tables", F_OK), 0);
    expect(0, "win 16\n", ARGUMENTS("probe", "--variant", "chess", "--fen", ROOK_MATE));
    assert_contains(answer_to(script), "score mate 16");
    assert_contains(run("", ARGUMENTS("analyse", "--variant", "chess", "--fen", ROOK_MATE))->out, "#16");
    assert_contains(
        run("[FEN \"" ROOK_MATE "\"]\n1. Rb1 *", ARGUMENTS("review", "--nodes", "1000", "-"))->out, "#16");
}

static void the_terminal_game_solves_three_pieces(void **state) {
    (void)state;
    const Outcome *game =
        run("", ARGUMENTS("play", "--variant", "chess", "--fen", ROOK_MATE, "--white", "computer", "--black",
                          "computer", "--level", "8", "--pgn", "game.pgn"));
    assert_int_equal(game->status, 0);
    char *pgn = file_text("game.pgn");
    assert_contains(pgn, "16.");
    assert_null(strstr(pgn, " 17."));
    assert_contains(pgn, "1-0");
    free(pgn);
    assert_int_equal(access("tables/chess/KRvK.dtm", R_OK), 0);
}

#define CACHE_TEST(test) cmocka_unit_test_setup_teardown(test, enter_folder, remove_folder)

int main(void) {
    const struct CMUnitTest tests[] = {
        CACHE_TEST(probe_builds_what_it_needs),
        CACHE_TEST(probe_says_why_it_does_not_know),
        CACHE_TEST(a_rerun_keeps_whole_tables_and_mends_the_rest),
        CACHE_TEST(an_interrupted_build_leaves_only_whole_tables),
        CACHE_TEST(the_folder_follows_xdg),
        CACHE_TEST(without_a_folder_probe_answers_and_build_fails),
        CACHE_TEST(mistakes_are_named),
        CACHE_TEST(the_engine_uses_what_is_there),
        CACHE_TEST(the_terminal_game_solves_three_pieces),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
