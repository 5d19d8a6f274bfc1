// What GUIs and scripts really send: every `go` is answered once, and never from the wrong position.
#include "uci_support.h"

#include <stdlib.h>
#include <string.h>

#define REPORTED(name) VECTOR_FOLDER "/reported/" name

static const char *const VARIANTS[] = {"chess", "spherical", "space"};

static const char *answer_to_file(const char *path) {
    char *script = file_text(path);
    const char *out = answer_to(script);
    free(script);
    return out;
}

static const char *answer_in(const char *variant, const char *commands) {
    char script[1024];
    snprintf(script, sizeof script, "setoption name UCI_Variant value %s\n%s", variant, commands);
    return answer_to(script);
}

static void a_null_move_passes_the_turn(void **state) {
    (void)state;
    assert_string_equal(last_line(answer_to_file(REPORTED("uci-null-move.txt"))), "bestmove h5f7\n");
    assert_string_equal(answer_to("position fen 4k3/8/8/3pP3/8/8/8/4K2R w K d6 0 9 moves 0000 0000\nd\n"),
                        "Fen: 4k3/8/8/3pP3/8/8/8/4K2R w K - 2 10\n");
    assert_string_equal(answer_in("spherical", "position startpos moves 0000 e7e5\nd\n"),
                        "Fen: rnbqkbnr/pppp1ppp/8/4p3/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 2\n");
    assert_true(starts_with(last_line(answer_in("space", "position startpos moves 0000\ngo depth 1\n")),
                            "bestmove A"));

    const char *in_check = answer_to("position fen 4k3/8/8/8/8/8/8/r3K3 w moves 0000\ngo depth 1\n");
    assert_true(starts_with(in_check, "info string position: move 1, '0000': "));
    assert_string_equal(last_line(in_check), "bestmove 0000\n");
}

static void a_king_castles_onto_its_rook(void **state) {
    (void)state;
    assert_null(strstr(answer_to_file(REPORTED("uci-castle-king-onto-rook.txt")), "info string"));
    assert_string_equal(answer_to("position fen r3k3/8/8/8/8/8/8/4K2R w Kq moves e1h1 e8a8\nd\n"),
                        "Fen: 2kr4/8/8/8/8/8/8/5RK1 w - - 2 2\n");
    assert_true(starts_with(last_line(answer_to("position fen 4k3/8/8/8/8/8/8/4K2R w K\n"
                                                "go depth 1 searchmoves e1h1\n")),
                            "bestmove e1g1"));
}

static void a_position_may_be_epd(void **state) {
    (void)state;
    assert_contains(answer_to_file(REPORTED("uci-epd-position.txt")), "info depth 4 ");
    assert_string_equal(
        last_line(answer_to("position fen 4k3/8/8/8/8/8/4P3/4K3 w - - c0 \"no moves win\"; moves e2e3\nd\n")),
        "Fen: 4k3/8/8/8/8/4P3/8/4K3 b - - 0 1\n");
}

static void a_refused_position_is_not_searched(void **state) {
    (void)state;
    for (size_t i = 0; i < sizeof VARIANTS / sizeof *VARIANTS; i++) {
        const char *out = answer_in(VARIANTS[i], "position startpos moves Ke5\ngo depth 1\nucinewgame\ngo\n"
                                                 "position fen 8/8\ngo perft 1\nposition\ngo infinite\nstop\n"
                                                 "position startpos\ngo depth 1\n");
        assert_int_equal(count_of(out, "bestmove 0000\n"), 4);
        assert_int_equal(count_of(out, "bestmove "), 5);
        assert_false(starts_with(last_line(out), "bestmove 0000"));
    }
}

static void a_refusal_is_answered_in_its_turn(void **state) {
    (void)state;
    Dialogue engine;
    dialogue_open(&engine, ORRERY);
    say(&engine, "go infinite\nposition nowhere\ngo ponder");
    assert_string_not_equal(hear_after(&engine, "bestmove "), "0000");
    say(&engine, "isready");
    assert_string_equal(hear(&engine), "readyok");
    say(&engine, "ponderhit");
    assert_string_equal(hear(&engine), "bestmove 0000");
    dialogue_close(&engine);
}

static void a_line_that_is_dropped_counts_as_refused(void **state) {
    (void)state;
    Dialogue engine;
    dialogue_open(&engine, ORRERY);
    say(&engine, "go depth 1%c", '\0');
    assert_string_equal(hear_after(&engine, "bestmove "), "0000");
    say(&engine, "position startpos moves %*s\ngo depth 1", 1 << 20, "e2e4");
    assert_string_equal(hear_after(&engine, "bestmove "), "0000");
    dialogue_close(&engine);
}

static void a_bad_word_of_go_is_skipped(void **state) {
    (void)state;
    const char *out = answer_to_file(REPORTED("uci-go-refused.txt"));
    assert_int_equal(count_of(out, "bestmove "), 3);
    assert_contains(out, "info string go: wtime takes a whole number, so the fraction of '1000.0' is ");
    assert_contains(out, "info string go: unknown limit 'foo'\n");
    assert_contains(out, "info string go: searchmoves, 'e2e5': ");
    assert_null(strstr(out, "no limit applies"));
    assert_true(starts_with(last_line(out), "bestmove e2e4"));

    const char *lines[] = {
        "go depth 2 nodes\n",           "go nodes depth 2\n",
        "go nodes -1 depth 2\n",        "go depth 2.5\n",
        "go searchmoves depth 2\n",     "go searchmoves Ke5 depth 2 e4\n",
        "go wtime - perft 0 depth 2\n", "go perft 21 movetime 99999999999999999999 depth 2\n"};
    for (size_t i = 0; i < sizeof lines / sizeof *lines; i++) {
        out = answer_in(VARIANTS[i % 3], lines[i]);
        assert_true(starts_with(out, "info string go: "));
        assert_int_equal(field(line_from_end(out, 1), "info depth "), 2);
        assert_int_equal(count_of(out, "bestmove "), 1);
    }
    assert_string_equal(last_line(answer_to("go perft 1 ponder\n")), "Nodes searched: 20\n");
}

static void a_search_that_is_left_without_a_limit_gets_one(void **state) {
    (void)state;
    const char *lines[] = {"go sideways", "go depth many", "go btime 1000", "go searchmoves a1h8"};
    Dialogue engine;
    dialogue_open(&engine, ORRERY);
    for (size_t i = 0; i < sizeof lines / sizeof *lines; i++) {
        say(&engine, MATE_IN_ONE "%s", lines[i]);
        assert_string_equal(hear_after(&engine, "info string go: no limit"),
                            " applies, so the search takes 1000 ms");
        assert_string_equal(hear_after(&engine, "bestmove "), "a1a8");
    }
    say(&engine, "position startpos\ngo sideways");
    play_best_move(&engine);
    dialogue_close(&engine);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_null_move_passes_the_turn),
        cmocka_unit_test(a_king_castles_onto_its_rook),
        cmocka_unit_test(a_position_may_be_epd),
        cmocka_unit_test(a_refused_position_is_not_searched),
        cmocka_unit_test(a_refusal_is_answered_in_its_turn),
        cmocka_unit_test(a_line_that_is_dropped_counts_as_refused),
        cmocka_unit_test(a_bad_word_of_go_is_skipped),
        cmocka_unit_test(a_search_that_is_left_without_a_limit_gets_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
