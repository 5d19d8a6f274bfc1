// Move generation against answers from elsewhere, at every CPU level that this machine can run.
#include "rules/cpu.h"
#include "support.h"
#include "vector_file.h"

static orrery_position *position_at_cpu_level(const char *game, const char *fen, size_t level) {
    orrery_rules *rules = new_rules(game);
    rules_use_cpu_level(rules, level);
    orrery_position *position = NULL;
    require(orrery_position_new(&position, rules, fen, NULL) == ORRERY_OK, "refused: %s", fen);
    orrery_rules_free(rules);
    return position;
}

static void check_perft(const char *game, const char *fen, unsigned depth, unsigned long long expected) {
    for (size_t level = 0; level < cpu_level_count(); level++) {
        orrery_position *position = position_at_cpu_level(game, fen, level);
        unsigned long long leaves = perft(position, depth);
        require(leaves == expected, "%s, %s, depth %u, CPU level %zu: %llu, not %llu", game, fen, depth,
                level, leaves, expected);
        orrery_position_free(position);
    }
}

static void check_perft_line(const char *game, char *columns) {
    const char *fen = cut(&columns, '\t');
    for (unsigned depth = 1; *columns; depth++) {
        check_perft(game, fen, depth, strtoull(cut(&columns, ' '), NULL, 10));
    }
}

static void perft_matches_the_vectors(void **state) {
    (void)state;
    assert_true(cpu_level_count() >= 1);
    assert_int_equal(for_each_vector("perft.tsv", check_perft_line), 142);
}

static void perft_matches_the_published_orthodox_counts(void **state) {
    (void)state;
    check_perft("chess", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", 5, 4865609);
    check_perft("chess", "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1", 4, 4085603);
    check_perft("chess", "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1", 6, 11030083);
    check_perft("chess", "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1", 5, 15833292);
    check_perft("chess", "r2q1rk1/pP1p2pp/Q4n2/bbp1p3/Np6/1B3NBn/pPPP1PPP/R3K2R b KQ - 0 1", 4, 422333);
    check_perft("chess", "rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8", 4, 2103487);
    check_perft("chess", "r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10", 4,
                3894594);
}

static void perft_has_a_least_and_a_greatest_depth(void **state) {
    (void)state;
    orrery_position *position = new_position("spherical", NULL);
    uint64_t leaves = perft(position, 0);
    assert_int_equal(orrery_position_perft(&leaves, position, ORRERY_MAX_PERFT_DEPTH + 1), ORRERY_TOO_LARGE);
    assert_int_equal(leaves, 1);
    orrery_position_free(position);
}

static void check_move_list(const orrery_position *position, char *expected) {
    move_list unseen = listed_moves(position);
    while (*expected) {
        const char *uci = cut(&expected, ',');
        const char *san = cut(&expected, ' ');
        orrery_move move = read_move(position, uci);
        require(read_move(position, san) == move, "%s is not %s in %s", san, uci, fen_text(position).text);
        require(strcmp(san_text(position, move).text, san) == 0, "%s written as %s in %s", san,
                san_text(position, move).text, fen_text(position).text);
        assert_string_equal(uci_text(position, move).text, uci);

        size_t index = 0;
        while (index < unseen.count && unseen.moves[index] != move) {
            index++;
        }
        require(index < unseen.count, "%s is not listed in %s", uci, fen_text(position).text);
        unseen.moves[index] = unseen.moves[--unseen.count];
    }
    require(unseen.count == 0, "%s is listed in %s", uci_text(position, unseen.moves[0]).text,
            fen_text(position).text);
}

static void check_moves_line(const char *game, char *columns) {
    cut(&columns, '\t');
    const char *fen = cut(&columns, '\t');
    for (size_t level = 0; level < cpu_level_count(); level++) {
        orrery_position *position = position_at_cpu_level(game, fen, level);
        assert_string_equal(fen_text(position).text, fen);
        char *expected = strdup(columns);
        require(expected, "out of memory");
        check_move_list(position, expected);
        free(expected);
        orrery_position_free(position);
    }
}

static void moves_match_the_vectors_in_both_notations(void **state) {
    (void)state;
    assert_int_equal(for_each_vector("moves.tsv", check_moves_line), 730);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(perft_matches_the_vectors),
        cmocka_unit_test(perft_matches_the_published_orthodox_counts),
        cmocka_unit_test(perft_has_a_least_and_a_greatest_depth),
        cmocka_unit_test(moves_match_the_vectors_in_both_notations),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
