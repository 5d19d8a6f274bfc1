// Winning chances, and the verdicts of a review.
#include "engine/review/review.h"
#include "support.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum { NODES = 15000 };

typedef struct {
    orrery_engine *engine;
    orrery_game *game;
    orrery_review *review;
} Reviewed;

static Reviewed begin_review(const char *variant, const char *fen, const char *moves) {
    Reviewed made = {.game = new_game(variant, fen)};
    play(made.game, moves);
    orrery_review_options options = {.size = sizeof options, .nodes = NODES};
    assert_int_equal(orrery_engine_new(&made.engine, NULL), ORRERY_OK);
    assert_int_equal(orrery_review_new(&made.review, made.engine, orrery_game_position(made.game), &options),
                     ORRERY_OK);
    return made;
}

static Reviewed reviewed(const char *variant, const char *fen, const char *moves) {
    Reviewed made = begin_review(variant, fen, moves);
    assert_true(orrery_review_run(made.review, 0));
    return made;
}

static void end_review(Reviewed made) {
    orrery_review_free(made.review);
    orrery_engine_free(made.engine);
    orrery_game_free(made.game);
}

static const orrery_review_step *step_at(Reviewed made, size_t ply) {
    const orrery_review_step *step = orrery_review_step_at(made.review, ply);
    require(step, "ply %zu has not been judged", ply);
    return step;
}

static void chances_rise_with_the_score_and_add_up_to_one(void **state) {
    (void)state;
    for (size_t game = 0; orrery_variant_name(game); game++) {
        orrery_rules *rules = new_rules(orrery_variant_name(game));
        for (int score = 0; score < 1500; score += 25) {
            double chances = orrery_winning_chances(rules, score, 0);
            assert_true(chances < orrery_winning_chances(rules, score + 25, 0));
            assert_true(fabs(chances + orrery_winning_chances(rules, -score, 0) - 1) < 1e-9);
        }
        assert_true(orrery_winning_chances(rules, 1000, 0) > 0.9);
        assert_true(orrery_winning_chances(rules, 0, 7) == 1);
        assert_true(orrery_winning_chances(rules, 0, -7) == 0);
        assert_true(orrery_winning_chances(rules, -32000, 0) < 1e-9);
        orrery_rules_free(rules);
    }
}

static void a_verdict_follows_the_loss(void **state) {
    (void)state;
    assert_int_equal(verdict_on_loss(0.2, 0.9), ORRERY_SOUND);
    assert_int_equal(verdict_on_loss(0.5, 0.451), ORRERY_SOUND);
    assert_int_equal(verdict_on_loss(0.5, 0.449), ORRERY_INACCURACY);
    assert_int_equal(verdict_on_loss(0.5, 0.399), ORRERY_MISTAKE);
    assert_int_equal(verdict_on_loss(0.5, 0.349), ORRERY_BLUNDER);
}

static void only_a_short_mate_is_a_fault_in_itself(void **state) {
    (void)state;
    orrery_rules *rules = new_rules("chess");
    assert_int_equal(orrery_judge_move(rules, 0, 3, 2000, 0), ORRERY_INACCURACY);
    assert_int_equal(orrery_judge_move(rules, 0, 4, 2000, 0), ORRERY_SOUND);
    assert_int_equal(orrery_judge_move(rules, 0, 1, 0, 9), ORRERY_SOUND);
    assert_int_equal(orrery_judge_move(rules, -2000, 0, 0, -3), ORRERY_INACCURACY);
    assert_int_equal(orrery_judge_move(rules, -2000, 0, 0, -4), ORRERY_SOUND);
    assert_int_equal(orrery_judge_move(rules, 0, -9, 0, -1), ORRERY_SOUND);
    assert_int_equal(orrery_judge_move(rules, 0, 0, 0, -9), ORRERY_BLUNDER);
    assert_int_equal(orrery_judge_flaw(2, 0), ORRERY_MISSES_MATE);
    assert_int_equal(orrery_judge_flaw(2, -5), ORRERY_ALLOWS_MATE);
    assert_int_equal(orrery_judge_flaw(-9, -1), ORRERY_LOSES_GROUND);
    orrery_rules_free(rules);
}

static void single_moves_get_their_verdicts(void **state) {
    (void)state;
    static const struct {
        const char *game, *fen, *move;
        orrery_verdict verdict;
    } CASES[] = {
        // A queen left to be taken, in each game.
        {"chess", "4k3/8/2p5/8/8/8/3Q3P/4K3 w - - 0 1", "Qd5", ORRERY_BLUNDER},
        {"spherical", "4k3/p2ppp2/8/8/7Q/8/3P4/4K3 w - - 0 1", "Qh6", ORRERY_BLUNDER},
        {"space", "4k3/8/8/8/8/8/8/8|8/8/p7/8/8/8/1Q6/8|8/8/8/8/8/8/7P/4K3 w - - 0 1", "Qb5", ORRERY_BLUNDER},
        // A mate missed: with the game still won, with a slower mate in hand, and by stalemate.
        {"chess", "6k1/1pp2ppp/8/8/8/8/PPP5/K2RN1N1 w - - 0 1", "Rb1", ORRERY_INACCURACY},
        {"chess", "7k/8/5K2/8/8/8/8/6Q1 w - - 0 1", "Qg2", ORRERY_SOUND},
        {"chess", "7k/8/5K2/8/8/8/8/6Q1 w - - 0 1", "Qg6", ORRERY_BLUNDER},
        // A mate allowed in a game already lost, and the only move, which allows one too.
        {"chess", "6k1/1pp2ppp/8/8/8/8/PPP5/K2RN1N1 b - - 0 1", "b6", ORRERY_INACCURACY},
        {"chess", "7k/8/5K2/8/8/8/8/6Q1 b - - 0 1", "Kh7", ORRERY_SOUND},
    };
    for (size_t i = 0; i < COUNT(CASES); i++) {
        Reviewed made = reviewed(CASES[i].game, CASES[i].fen, CASES[i].move);
        const orrery_review_step *step = step_at(made, 0);
        require(step->verdict == CASES[i].verdict, "%s in %s: verdict %d, from %d to %d", CASES[i].move,
                CASES[i].fen, step->verdict, step->score, step_at(made, 1)->score);
        assert_true(step->verdict == ORRERY_SOUND || (step->line[0] != step->played && step->loss > 0));
        end_review(made);
    }
}

static void a_game_that_ends_in_mate_is_told_from_whites_side(void **state) {
    (void)state;
    Reviewed made = reviewed("chess", NULL, "f3 e5 g4 Qh4#");
    assert_int_equal(step_at(made, 2)->verdict, ORRERY_BLUNDER);
    const orrery_review_step *mating = step_at(made, 3);
    assert_int_equal(mating->mate, -1);
    assert_int_equal(mating->line[0], mating->played);
    assert_true(mating->verdict == ORRERY_SOUND && mating->loss == 0 && mating->chances == 0);
    const orrery_review_step *last = step_at(made, 4);
    assert_true(last->mate == 0 && last->score < -30000 && last->chances == 0);
    assert_true(last->line_length == 0 && last->played == ORRERY_NO_MOVE);
    assert_null(orrery_review_step_at(made.review, 5));
    end_review(made);
}

static void a_repetition_draws_only_where_the_game_stops(void **state) {
    (void)state;
    const char *fen = "4k3/8/8/8/8/8/P7/R3K3 w - - 0 1";
    Reviewed stopped = reviewed("chess", fen, "Rb1 Ke7 Ra1 Ke8 Rb1 Ke7 Ra1 Ke8");
    assert_true(step_at(stopped, 8)->chances == 0.5);
    assert_int_equal(step_at(stopped, 6)->verdict, ORRERY_BLUNDER);
    end_review(stopped);
    Reviewed went_on = reviewed("chess", fen, "Rb1 Ke7 Ra1 Ke8 Rb1 Ke7 Ra1 Ke8 a4");
    assert_true(step_at(went_on, 8)->chances > 0.8);
    end_review(went_on);
}

static void a_game_without_moves_has_one_step(void **state) {
    (void)state;
    Reviewed made = reviewed("space", NULL, "");
    assert_true(step_at(made, 0)->line_length > 0);
    assert_null(orrery_review_step_at(made.review, 1));
    end_review(made);
}

static void assert_line_is_legal(const orrery_game *game, size_t ply, const orrery_review_step *step) {
    orrery_position *position = NULL;
    assert_int_equal(orrery_position_copy(&position, orrery_game_position(game)), ORRERY_OK);
    for (size_t back = orrery_game_plies(game); back > ply; back--)
        orrery_position_unmake(position);
    for (size_t i = 0; i < step->line_length; i++)
        assert_int_equal(orrery_position_make(position, step->line[i]), ORRERY_OK);
    orrery_position_free(position);
}

static void slices_change_nothing(void **state) {
    (void)state;
    const char *moves = "e4 e5 Nf3 Nc6 d4 h5 Nc3 a6";
    Reviewed whole = reviewed("spherical", NULL, moves);
    Reviewed sliced = begin_review("spherical", NULL, moves);
    assert_null(orrery_review_step_at(sliced.review, 8));
    int slices = 0;
    for (double progress = 0; !orrery_review_run(sliced.review, 1); slices++) {
        assert_true(orrery_review_progress(sliced.review) >= progress);
        progress = orrery_review_progress(sliced.review);
        assert_true(progress < 1);
        assert_null(orrery_review_step_at(sliced.review, 0));
    }
    assert_true(slices > 9 && orrery_review_progress(sliced.review) == 1);
    for (size_t ply = 0; ply <= 8; ply++) {
        assert_int_equal(step_at(sliced, ply)->score, step_at(whole, ply)->score);
        assert_int_equal(step_at(sliced, ply)->verdict, step_at(whole, ply)->verdict);
        assert_line_is_legal(sliced.game, ply, step_at(sliced, ply));
    }
    end_review(whole);
    end_review(sliced);
}

// Fills `pgn` with the review, written into the record of a game with these moves.
static orrery_status annotate(char *pgn, size_t size, Reviewed made, const char *variant, const char *moves) {
    orrery_game *game = new_game(variant, NULL);
    orrery_record *record = NULL, *annotated = NULL;
    assert_int_equal(orrery_record_new(&record, orrery_game_position(game)), ORRERY_OK);
    char word[8];
    for (int length = 0; sscanf(moves, "%7s%n", word, &length) == 1; moves += length) {
        orrery_item item = {.size = sizeof item, .kind = ORRERY_ITEM_MOVE};
        assert_int_equal(orrery_move_read(&item.move, orrery_record_cursor(record), word, NULL), ORRERY_OK);
        assert_int_equal(orrery_record_add(record, &item, NULL), ORRERY_OK);
    }
    orrery_status status = orrery_review_annotate(&annotated, made.review, record, NULL);
    if (annotated)
        orrery_record_pgn(pgn, size, annotated);
    orrery_record_free(annotated);
    orrery_record_free(record);
    orrery_game_free(game);
    return status;
}

static void a_record_is_annotated_as_far_as_it_was_reviewed(void **state) {
    (void)state;
    char pgn[1024];
    Reviewed made = begin_review("chess", NULL, "e4 e5");
    assert_int_equal(annotate(pgn, sizeof pgn, made, "chess", "e4 e5"), ORRERY_BAD_ARGUMENT);
    assert_true(orrery_review_run(made.review, 0));
    assert_int_equal(annotate(pgn, sizeof pgn, made, "spherical", "e4 e5"), ORRERY_BAD_ARGUMENT);
    static const char *const CASES[][2] = {{"", "]} *"},
                                           {"d4 e5", "]} 1. d4 e5 *"},
                                           {"e4 c5 Nf3", "]} 1... c5 2. Nf3 *"},
                                           {"e4 e5 Nf3", "]} 2. Nf3 *"}};
    for (size_t i = 0; i < COUNT(CASES); i++) {
        assert_int_equal(annotate(pgn, sizeof pgn, made, "chess", CASES[i][0]), ORRERY_OK);
        require(strstr(pgn, CASES[i][1]), "%s lacks %s", pgn, CASES[i][1]);
    }
    end_review(made);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(chances_rise_with_the_score_and_add_up_to_one),
        cmocka_unit_test(a_verdict_follows_the_loss),
        cmocka_unit_test(only_a_short_mate_is_a_fault_in_itself),
        cmocka_unit_test(single_moves_get_their_verdicts),
        cmocka_unit_test(a_game_that_ends_in_mate_is_told_from_whites_side),
        cmocka_unit_test(a_repetition_draws_only_where_the_game_stops),
        cmocka_unit_test(a_game_without_moves_has_one_step),
        cmocka_unit_test(slices_change_nothing),
        cmocka_unit_test(a_record_is_annotated_as_far_as_it_was_reviewed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
