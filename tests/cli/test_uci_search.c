// `go`: its limits, pondering, and what a search prints.
#include "uci_support.h"

#include <string.h>

static void every_limit_ends_a_search(void **state) {
    (void)state;
    const char *limits[] = {"depth 3",
                            "depth 0",
                            "mate 1",
                            "nodes 1",
                            "nodes 5000",
                            "movetime 0",
                            "movetime 20",
                            "wtime 200 btime 999999999 winc 5 binc 5 movestogo 3",
                            "wtime 50 btime 50 movestogo 1",
                            "wtime 0 btime 0 movestogo 0",
                            "wtime -40 btime 100 winc -1"};
    Dialogue engine;
    dialogue_open(&engine, ORRERY);
    for (size_t i = 0; i < sizeof limits / sizeof *limits; i++) {
        say(&engine, "go %s", limits[i]);
        play_best_move(&engine);
    }
    say(&engine, "position startpos moves e2e4\ngo wtime 999999999 btime 100");
    assert_int_equal(strcspn(hear_after(&engine, "bestmove "), " "), 4);
    say(&engine, "setoption name Skill Level value 1\nposition startpos\ngo");
    play_best_move(&engine);
    dialogue_close(&engine);
}

static void the_overhead_is_kept_back_from_the_clock(void **state) {
    (void)state;
    // With the whole clock to spend on one move, the search would reach its limit of nodes.
    assert_true(final_field("setoption name Move Overhead value 5000\n"
                            "go wtime 5000 movestogo 1 nodes 300000\n",
                            " nodes ") < 300000);
}

static void a_mate_is_found_and_scored(void **state) {
    (void)state;
    const char *out = answer_to("setoption name Hash value 1\n" MATE_IN_ONE "go depth 3\n");
    assert_contains(out, " score mate 1 ");
    assert_contains(out, " pv a1a8\n");
    assert_string_equal(last_line(out), "bestmove a1a8\n");

    out = answer_to("position fen kbK5/pp6/1P6/8/8/8/8/R7 w\ngo mate 2\n");
    assert_int_equal(field(line_from_end(out, 1), " score mate "), 2);
    assert_true(starts_with(last_line(out), "bestmove a1a6 ponder "));
}

static void without_a_move_the_best_is_0000(void **state) {
    (void)state;
    assert_string_equal(answer_to(CHECKMATED "go depth 3\n"), "info depth 0 score mate 0\nbestmove 0000\n");
    assert_string_equal(answer_to("position fen 7k/5Q2/8/8/8/8/8/K7 b\ngo movetime 50\n"),
                        "info depth 0 score cp 0\nbestmove 0000\n");
}

static void searchmoves_confines_one_search(void **state) {
    (void)state;
    const char *out = answer_to(MATE_IN_ONE "go searchmoves a1b1 depth 3\ngo depth 3\n");
    assert_contains(out, "bestmove a1b1 ponder ");
    assert_string_equal(last_line(out), "bestmove a1a8\n");

    out = answer_to("setoption name MultiPV value 5\ngo depth 2 searchmoves a2a3 Nh3 a2a3\n");
    assert_contains(out, " pv a2a3");
    assert_contains(out, " pv g1h3");
    assert_null(strstr(out, " multipv 3 "));
}

static void multipv_ranks_different_moves(void **state) {
    (void)state;
    const char *out = answer_to("setoption name MultiPV value 3\ngo depth 4\n");
    assert_int_equal(count_of(out, "info depth 2 "), 3);
    char moves[3][8];
    for (size_t rank = 0; rank < 3; rank++) {
        const char *line = line_from_end(out, 3 - rank);
        assert_int_equal(field(line, " multipv "), rank + 1);
        assert_int_equal(field(line, " nodes "), field(line_from_end(out, 1), " nodes "));
        assert_true(field(line, " score cp ") >= field(line_from_end(out, 1), " score cp "));
        assert_int_equal(sscanf(strstr(line, " pv "), " pv %7s", moves[rank]), 1);
        for (size_t better = 0; better < rank; better++)
            assert_string_not_equal(moves[better], moves[rank]);
    }
    assert_true(starts_with(last_line(out) + strlen("bestmove "), moves[0]));
}

static void the_last_line_has_the_totals_and_the_moves_named(void **state) {
    (void)state;
    const char *out = answer_to("setoption name Hash value 1\ngo nodes 50000\n");
    const char *line = line_from_end(out, 1);
    long long nodes = field(line, " nodes "), elapsed = field(line, " time ");
    assert_in_range(nodes, 50000, 55000);
    assert_int_equal(field(line, " nps "), nodes * 1000 / (elapsed ? elapsed : 1));
    assert_in_range(field(line, " hashfull "), 1, 1000);
    assert_in_range(field(line, " seldepth "), 3, 200);

    char move[8], reply[8], expected[64];
    assert_int_equal(sscanf(strstr(line, " pv "), " pv %7s %7s", move, reply), 2);
    snprintf(expected, sizeof expected, "bestmove %s ponder %s\n", move, reply);
    assert_string_equal(last_line(out), expected);
}

static void repeating_an_option_keeps_the_hash_table(void **state) {
    (void)state;
    long long afresh = final_field("go depth 6\n", " nodes ");
    assert_true(final_field("go depth 6\nsetoption name Hash value 16\ngo depth 6\n", " nodes ") < afresh);
    assert_int_equal(final_field("go depth 6\nucinewgame\ngo depth 6\n", " nodes "), afresh);
}

static void the_clock_waits_for_ponderhit(void **state) {
    (void)state;
    Dialogue engine;
    dialogue_open(&engine, ORRERY);
    say(&engine, "setoption name Ponder value true\ngo ponder wtime 0 btime 0");
    while (field(hear(&engine), " time ") < 20)
        assert_true(starts_with(engine.line, "info depth "));
    assert_ready_before_any_best_move(&engine);
    say(&engine, "ponderhit");
    play_best_move(&engine);
    dialogue_close(&engine);
}

static void a_finished_ponder_holds_its_move(void **state) {
    (void)state;
    const char *endings[] = {"ponderhit", "stop"};
    Dialogue engine;
    dialogue_open(&engine, ORRERY);
    for (size_t i = 0; i < sizeof endings / sizeof *endings; i++) {
        say(&engine, MATE_IN_ONE "go ponder depth 1");
        hear_after(&engine, "info depth 1 ");
        assert_ready_before_any_best_move(&engine);
        say(&engine, "%s", endings[i]);
        assert_string_equal(hear_after(&engine, "bestmove "), "a1a8");
        say(&engine, "ponderhit");
        assert_string_equal(hear(&engine), "info string ponderhit: the engine is not pondering");
    }

    say(&engine, "go ponder infinite depth 1\nponderhit");
    hear_after(&engine, "info depth 1 ");
    assert_ready_before_any_best_move(&engine);
    say(&engine, "stop");
    assert_string_equal(hear_after(&engine, "bestmove "), "a1a8");
    dialogue_close(&engine);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_limit_ends_a_search),
        cmocka_unit_test(the_overhead_is_kept_back_from_the_clock),
        cmocka_unit_test(a_mate_is_found_and_scored),
        cmocka_unit_test(without_a_move_the_best_is_0000),
        cmocka_unit_test(searchmoves_confines_one_search),
        cmocka_unit_test(multipv_ranks_different_moves),
        cmocka_unit_test(the_last_line_has_the_totals_and_the_moves_named),
        cmocka_unit_test(repeating_an_option_keeps_the_hash_table),
        cmocka_unit_test(the_clock_waits_for_ponderhit),
        cmocka_unit_test(a_finished_ponder_holds_its_move),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
