// `orrery match`, with mock engines for whatever must turn out one way.
#include "process.h"

#include <signal.h>
#include <string.h>

#define MOCK(arguments) ("'" MOCK_ENGINE "' " arguments)
#define SHUFFLE " g1f3 g8f6 f3g1 f6g8 g1f3 g8f6 f3g1 f6g8"
#define PGN_OUT "--pgn", PGN_FILE
#define MOCK_PAIR(first, second, ...)                                                                        \
    play(ARGUMENTS("match", "--variant", "chess", "--games", "2", "--opening-plies", "0", "--first", first,  \
                   "--second", second, __VA_ARGS__))

static char pgn[1 << 16];

static const Outcome *play(const char *const *argv) {
    const Outcome *outcome = run("", argv);
    if (outcome->status != 0)
        fail_msg("status %d: %s", outcome->status, outcome->err);
    FILE *file = fopen(PGN_FILE, "r");
    pgn[file ? fread(pgn, 1, sizeof pgn - 1, file) : 0] = '\0';
    if (file)
        fclose(file);
    remove(PGN_FILE);
    return outcome;
}

static void each_side_has_white_once(void **state) {
    (void)state;
    const Outcome *outcome =
        MOCK_PAIR(MOCK("sound"), MOCK("sound"), "--first-name", "Ann", "--second-name", "Bo", PGN_OUT);
    assert_contains(outcome->out, "players\tAnn\tBo\ngames\t2\t+1 =0 -1\npairs\t0\t0\t1\t0\t0\n");
    assert_contains(outcome->out, "time losses\t0\t0\ncrashes\t0\t0\nhangs\t0\t0\nillegal moves\t0\t0\n");
    assert_contains(outcome->err, "2/2 games");
    assert_contains(pgn, "[White \"Ann\"]\n[Black \"Bo\"]");
    assert_contains(pgn, "[White \"Bo\"]\n[Black \"Ann\"]");
    assert_int_equal(count_of(pgn, "1. f3 e5 2. g4 Qh4# 0-1"), 2);
}

static void an_engine_may_reopen_its_output_or_write_long_lines(void **state) {
    (void)state;
    MOCK_PAIR(MOCK("by-name"), MOCK("long-winded"), PGN_OUT);
    assert_int_equal(count_of(pgn, "1. f3 e5 2. g4 Qh4# 0-1"), 2);
}

static void earlier_games_in_the_file_stay(void **state) {
    (void)state;
    FILE *file = fopen(PGN_FILE, "w");
    fputs("1. d4 *", file);
    fclose(file);
    MOCK_PAIR(MOCK("sound"), MOCK("sound"), PGN_OUT);
    assert_true(starts_with(pgn, "1. d4 *\n[Event "));
}

static void a_fault_loses_one_game_and_is_reported(void **state) {
    (void)state;
    const struct {
        const char *engine, *limit, *message, *count;
    } cases[] = {
        {MOCK("crash"), "depth=1", "game 1: first crashed in rnbqkbnr/", "crashes\t1\t0"},
        {MOCK("hang"), "depth=1", "game 1: first hung", "hangs\t1\t0"},
        {MOCK("chatter"), "depth=1", "game 1: first hung", "hangs\t1\t0"},
        {MOCK("slow"), "2+0", "game 1: first lost on time", "time losses\t1\t0"},
        {MOCK("illegal"), "depth=1", "first played the illegal move e2e5", "illegal moves\t1\t0"},
        {MOCK("algebraic"), "depth=1", "first played the illegal move f3", "illegal moves\t1\t0"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const Outcome *outcome = MOCK_PAIR(cases[i].engine, MOCK("sound"), "--first-limit", cases[i].limit,
                                           "--timeout", "3000", PGN_OUT);
        assert_contains(outcome->err, cases[i].message);
        assert_contains(outcome->out, cases[i].count);
        assert_contains(outcome->out, "+1 =0 -1");
        assert_int_equal(count_of(pgn, "[Termination "), 1);
        assert_int_equal(count_of(pgn, "Qh4#"), 1);
    }
}

// The first engine is at fault in its first move, as White. Then it has the bare king, and the game is cut
// short.
static void a_bare_king_wins_by_no_fault(void **state) {
    (void)state;
    const struct {
        const char *engine, *limit, *message, *count;
    } cases[] = {
        {MOCK("slow a1a2"), "0.1+0", "first ran out of time (a draw, as the opponent", "time losses\t1\t0"},
        {MOCK("crash"), "depth=1", "first crashed (a draw, as the opponent", "crashes\t1\t0"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const Outcome *outcome =
            MOCK_PAIR(cases[i].engine, MOCK("sound a1a2"), "--first-limit", cases[i].limit, "--fen",
                      "4k3/8/8/8/8/8/8/R3K3 w", "--max-plies", "1", PGN_OUT);
        assert_contains(outcome->err, cases[i].message);
        assert_contains(outcome->out, cases[i].count);
        assert_contains(outcome->out, "+0 =2 -0");
        assert_int_equal(count_of(pgn, "[Result \"1/2-1/2\"]"), 2);
        assert_int_equal(count_of(pgn, "[Termination "), 2);
    }
}

static void an_engine_gets_its_own_options_and_limit(void **state) {
    (void)state;
    const Outcome *outcome = MOCK_PAIR(MOCK("echo"), MOCK("sound"), "--first-option", "Some Knob=a b",
                                       "--first-limit", "nodes=7,depth=3", "--limit", "movetime=5");
    assert_contains(outcome->err, "setoption name Some Knob value a b\n");
    assert_contains(outcome->err, "position startpos moves f2f3 e7e5\ngo nodes 7 depth 3\n");
    assert_int_equal(count_of(outcome->err, "movetime"), 0);

    outcome = MOCK_PAIR(MOCK("echo"), MOCK("sound"), "--first-limit", "600+0.01", "--second-limit", "60+2");
    assert_contains(outcome->err, "go wtime 600000 btime 60000 winc 10 binc 2000\n");
    assert_contains(outcome->err, " btime 600000 winc 2000 binc 10\n");
}

static void repetition_and_length_draw(void **state) {
    (void)state;
    assert_contains(MOCK_PAIR(MOCK("sound" SHUFFLE), MOCK("sound" SHUFFLE), PGN_OUT)->out, "+0 =2 -0");
    assert_int_equal(count_of(pgn, "4. Ng1 Ng8 1/2-1/2"), 2);
    assert_contains(MOCK_PAIR(MOCK("sound"), MOCK("sound"), "--max-plies", "3", PGN_OUT)->out, "+0 =2 -0");
    assert_int_equal(count_of(pgn, "2. g4 1/2-1/2"), 2);
    assert_contains(MOCK_PAIR(MOCK("sound"), MOCK("sound"), "--max-plies", "4")->out, "+1 =0 -1");
}

static void adjudication_needs_the_flag_and_both_engines(void **state) {
    (void)state;
    const char *agreeing = MOCK("favours-white" SHUFFLE);
    const char *boasting = MOCK("favours-itself" SHUFFLE);
    MOCK_PAIR(agreeing, agreeing, "--adjudicate", "900", PGN_OUT);
    assert_int_equal(count_of(pgn, "3. Nf3 Nf6 1-0"), 2);
    assert_contains(MOCK_PAIR(agreeing, agreeing, "--adjudicate", "901")->out, "=2");
    assert_contains(MOCK_PAIR(agreeing, agreeing, "--seed", "1")->out, "=2");
    assert_contains(MOCK_PAIR(boasting, boasting, "--adjudicate", "900")->out, "=2");
}

// Plays two pairs of games that end with their openings, and copies out the moves of each game.
static void list_openings(char openings[4][64], const char *seed) {
    play(ARGUMENTS("match", "--first", "random", "--second", "random", "--games", "4", "--max-plies", "4",
                   "--seed", seed, PGN_OUT));
    const char *text = pgn;
    for (int game = 0; game < 4; game++) {
        text = strstr(text, "\n1. ");
        assert_non_null(text);
        text++;
        snprintf(openings[game], sizeof openings[game], "%.*s", (int)strcspn(text, "\n"), text);
    }
}

static void openings_come_in_pairs_and_follow_the_seed(void **state) {
    (void)state;
    char openings[4][64], again[4][64], others[4][64];
    list_openings(openings, "5");
    list_openings(again, "5");
    list_openings(others, "6");
    assert_string_equal(openings[0], openings[1]);
    assert_string_equal(openings[2], openings[3]);
    assert_string_not_equal(openings[0], openings[2]);
    assert_string_equal(openings[2], again[2]);
    assert_string_not_equal(openings[0], others[0]);
}

static void real_engines_play_by_the_rules_of_the_match(void **state) {
    (void)state;
    const char *clean = "crashes\t0\t0\nhangs\t0\t0\nillegal moves\t0\t0\n";
    const Outcome *outcome =
        play(ARGUMENTS("match", "--variant", "space", "--stars", "a3,h6", "--en-passant", "departure",
                       "--limit", "depth=1", "--games", "6", "--concurrency", "2", PGN_OUT));
    assert_contains(outcome->out, clean);
    assert_int_equal(count_of(pgn, "[EnPassantLevel \"departure\"]"), 6);

    outcome =
        play(ARGUMENTS("match", "--variant", "chess", "--fen", "6k1/5ppp/8/8/8/8/8/R3K3 w", "--second",
                       STOCKFISH, "--opening-plies", "0", "--limit", "depth=3", "--games", "2", PGN_OUT));
    assert_contains(outcome->out, clean);
    assert_int_equal(count_of(pgn, "1. Ra8# 1-0"), 2);
}

static void sprt_stops_at_its_verdict(void **state) {
    (void)state;
    const char *first = "--first", *second = "--second";
    const char *verdicts[] = {"sprt\tpassed", "sprt\tfailed"};
    for (int i = 0; i < 2; i++) {
        const Outcome *outcome = play(ARGUMENTS("match", "--variant", "chess", i ? first : second, "random",
                                                "--limit", "depth=2", "--sprt", "0,100", "--games", "60"));
        assert_contains(outcome->out, verdicts[i]);
        assert_int_equal(count_of(outcome->out, "games\t60"), 0);
    }
}

static void an_interrupt_prints_the_result_so_far(void **state) {
    (void)state;
    signal(SIGINT, SIG_DFL);
    Dialogue match;
    dialogue_open_with(&match, (const char *[]){"/bin/sh", "-c",
                                                "exec \"$0\" match --limit depth=1 --games 1000000 2>&1",
                                                ORRERY, NULL});
    hear_after(&match, "2/1000000 games");
    assert_int_equal(kill(match.pid, SIGINT), 0);
    hear_after(&match, "score\t");
    assert_string_equal(hear_after(&match, "crashes\t"), "0\t0");
    assert_int_equal(dialogue_interrupt(&match, 0), 0);
}

static void a_match_needs_no_input_and_few_open_files(void **state) {
    (void)state;
    const char *script = "ulimit -Sn 32 && exec \"$0\" match --limit depth=1 --games 8 --concurrency 4 <&-";
    assert_contains(play((const char *[]){"/bin/sh", "-c", script, ORRERY, NULL})->out, "games\t8\t");
}

static void mistakes_are_refused_before_play(void **state) {
    (void)state;
    const struct {
        const char *flag, *value, *cause;
        int status;
    } cases[] = {
        {"--games", "3", "even", 2},
        {"--limit", "movetime=0", "'movetime=0'", 2},
        {"--limit", "1+", "'1+'", 2},
        {"--limit", "nan+1", "'nan+1'", 2},
        {"--sprt", "5,0", "--sprt", 2},
        {"--option", "Hash", "NAME=VALUE", 2},
        {"--first", "", "as a command", 2},
        {"--first-option", "Hsah=1", "no option 'Hsah'", 1},
        {"--second", "./no-such-engine", "cannot run './no-such-engine'", 1},
        {"--second", "false", "second did not get ready", 1},
        {"--second", MOCK("sound"), "does not play Spherical Chess", 1},
        {"--pgn", "no-such-folder/games.pgn", "cannot write", 1},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const Outcome *outcome = run("", ARGUMENTS("match", cases[i].flag, cases[i].value));
        assert_contains(outcome->err, cases[i].cause);
        assert_int_equal(outcome->status, cases[i].status);
        assert_string_equal(outcome->out, "");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_side_has_white_once),
        cmocka_unit_test(an_engine_may_reopen_its_output_or_write_long_lines),
        cmocka_unit_test(earlier_games_in_the_file_stay),
        cmocka_unit_test(a_fault_loses_one_game_and_is_reported),
        cmocka_unit_test(a_bare_king_wins_by_no_fault),
        cmocka_unit_test(an_engine_gets_its_own_options_and_limit),
        cmocka_unit_test(repetition_and_length_draw),
        cmocka_unit_test(adjudication_needs_the_flag_and_both_engines),
        cmocka_unit_test(openings_come_in_pairs_and_follow_the_seed),
        cmocka_unit_test(real_engines_play_by_the_rules_of_the_match),
        cmocka_unit_test(sprt_stops_at_its_verdict),
        cmocka_unit_test(an_interrupt_prints_the_result_so_far),
        cmocka_unit_test(a_match_needs_no_input_and_few_open_files),
        cmocka_unit_test(mistakes_are_refused_before_play),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
