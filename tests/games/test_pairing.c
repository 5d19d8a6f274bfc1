// Swiss pairing on seeded fields of 3 to 256 players, and Berger's tables.
#include "support.h"

#include "base/random.h"
#include "server/events/round_robin.h"
#include "server/events/swiss.h"

typedef struct {
    int count;
    SwissPlayer players[MOST_SWISS_PLAYERS];
    bool have_met[MOST_SWISS_PLAYERS][MOST_SWISS_PLAYERS];
    int order[MOST_SWISS_PLAYERS]; // who is at each place of the field
    SwissField field;
    SwissRound round;
    uint64_t random;
} Swiss;

static Swiss swiss;

static int below(int bound) {
    return (int)(next_random(&swiss.random) % (uint64_t)bound);
}

static int compare_scores(const void *left, const void *right) {
    int one = *(const int *)left, other = *(const int *)right;
    int gap = swiss.players[other].halves - swiss.players[one].halves;
    return gap ? gap : one - other;
}

static void begin_swiss(int count, int seed) {
    memset(&swiss, 0, sizeof swiss);
    swiss.count = count;
    swiss.random = scramble((uint64_t)count * 1000 + (uint64_t)seed);
}

// One player in `absence_odds` sits the round out, unless that is 0.
static bool pair_next(int later_rounds, int absence_odds) {
    SwissField *field = &swiss.field;
    field->count = 0;
    field->later_rounds = later_rounds;
    for (int player = 0; player < swiss.count; player++)
        if (!absence_odds || below(absence_odds))
            swiss.order[field->count++] = player;
    qsort(swiss.order, (size_t)field->count, sizeof(int), compare_scores);
    for (int one = 0; one < field->count; one++) {
        field->players[one] = swiss.players[swiss.order[one]];
        for (int other = 0; other < field->count; other++)
            field->have_met[one][other] = swiss.have_met[swiss.order[one]][swiss.order[other]];
    }
    return swiss_pair(field, &swiss.round);
}

// Also checks that each player has one game or the bye, and meets nobody twice.
static void play_round(void) {
    const SwissRound *round = &swiss.round;
    int times[MOST_SWISS_PLAYERS] = {0};
    for (int board = 0; board < round->boards; board++) {
        int white = swiss.order[round->white[board]], black = swiss.order[round->black[board]];
        int halves = below(8) == 0 ? 1 : (below(3) > 0) == (white < black) ? 2 : 0;
        assert_false(swiss.have_met[white][black]);
        swiss.have_met[white][black] = swiss.have_met[black][white] = true;
        swiss.players[white].halves += halves;
        swiss.players[black].halves += 2 - halves;
        swiss_note_colour(&swiss.players[white], true);
        swiss_note_colour(&swiss.players[black], false);
        times[round->white[board]]++, times[round->black[board]]++;
    }
    assert_int_equal(round->bye != NO_BYE, swiss.field.count % 2);
    if (round->bye != NO_BYE) {
        swiss.players[swiss.order[round->bye]].halves += 2;
        swiss.players[swiss.order[round->bye]].had_bye = true;
        times[round->bye]++;
    }
    for (int place = 0; place < swiss.field.count; place++)
        assert_int_equal(times[place], 1);
}

static int widest_gap(int *uneven_boards) {
    int widest = 0;
    for (int board = 0; board < swiss.round.boards; board++) {
        int gap = abs(swiss.field.players[swiss.round.white[board]].halves -
                      swiss.field.players[swiss.round.black[board]].halves);
        widest = gap > widest ? gap : widest;
        *uneven_boards += gap > 0;
    }
    return widest;
}

static void check_colours(void) {
    for (int player = 0; player < swiss.count; player++)
        if (abs(swiss.players[player].balance) > 2 || abs(swiss.players[player].run) > 2)
            fail_msg("of %d players, %d has a balance of %d and a run of %d", swiss.count, player,
                     swiss.players[player].balance, swiss.players[player].run);
}

static void every_size_is_paired_to_the_end_with_near_scores_and_fair_colours(void **state) {
    (void)state;
    for (int count = 3; count <= MOST_SWISS_PLAYERS; count++) {
        int rounds = count + count % 2 - 1 < 9 ? count + count % 2 - 1 : 9, uneven_boards = 0;
        begin_swiss(count, 0);
        for (int round = 1; round <= rounds; round++) {
            assert_true(pair_next(rounds - round, 0));
            assert_true(swiss.round.bye == NO_BYE || !swiss.field.players[swiss.round.bye].had_bye);
            int gap = widest_gap(&uneven_boards);
            // A score group has one player left over at most, unless its players have met.
            assert_true(count < 64 || gap <= 4);
            play_round();
            if (count >= 2 * rounds)
                check_colours();
        }
        assert_true(count < 64 || uneven_boards <= rounds * rounds);
    }
}

static void a_small_field_never_runs_out_of_pairings_early(void **state) {
    (void)state;
    for (int count = 3; count <= 12; count++)
        for (int rounds = count / 2; rounds < count + count % 2; rounds++)
            for (int seed = 0; seed < 20; seed++) {
                begin_swiss(count, seed);
                for (int round = 1; round <= rounds; round++) {
                    if (!pair_next(rounds - round, 0))
                        fail_msg("%d players, seed %d: no round %d of %d", count, seed, round, rounds);
                    play_round();
                }
            }
}

// By trying every pairing.
static bool can_be_paired(unsigned left, bool has_bye) {
    if (!left)
        return true;
    int one = __builtin_ctz(left);
    left &= left - 1;
    for (int other = one + 1; other < swiss.field.count; other++)
        if (left >> other & 1 && !swiss.field.have_met[one][other] &&
            can_be_paired(left & ~(1U << other), has_bye))
            return true;
    return has_bye && can_be_paired(left, false);
}

static void with_players_coming_and_going_it_fails_only_if_there_is_no_pairing(void **state) {
    (void)state;
    int failures = 0;
    for (int count = 3; count <= 14; count++)
        for (int seed = 0; seed < 30; seed++) {
            begin_swiss(count, seed);
            for (int round = 0; round < MOST_SWISS_ROUNDS; round++) {
                bool is_paired = pair_next(0, 5);
                assert_int_equal(is_paired,
                                 swiss.field.count >= 2 &&
                                     can_be_paired((1U << swiss.field.count) - 1, swiss.field.count % 2));
                failures += !is_paired;
                if (is_paired)
                    play_round();
            }
        }
    assert_true(failures > 100);
}

static void the_first_round_sets_the_top_half_against_the_bottom_and_the_last_seed_has_the_bye(void **state) {
    (void)state;
    begin_swiss(7, 0);
    assert_true(pair_next(4, 0));
    assert_memory_equal(swiss.round.white, ((int[]){0, 4, 2}), 3 * sizeof(int));
    assert_memory_equal(swiss.round.black, ((int[]){3, 1, 5}), 3 * sizeof(int));
    assert_int_equal(swiss.round.bye, 6);
}

static void bergers_table_for_six_is_the_published_one_and_in_any_size_all_meet_once(void **state) {
    (void)state;
    char table[128], *end = table;
    for (int round = 1; round <= 5; round++)
        for (int board = 0; board < 3; board++)
            end += sprintf(end, "%d-%d ", berger_pairing(6, round, board).white,
                           berger_pairing(6, round, board).black);
    assert_string_equal(table, "1-6 2-5 3-4 6-4 5-3 1-2 2-6 3-1 4-5 6-5 1-4 2-3 3-6 4-2 5-1 ");
    for (int size = 2; size <= 32; size += 2) {
        int games[33][33] = {0}, balance[33] = {0}, league_balance[33] = {0};
        for (int round = 1; round < size; round++)
            for (int board = 0; board < size / 2; board++) {
                Slots slots = berger_pairing(size, round, board);
                games[slots.white][slots.black]++;
                balance[slots.white]++, balance[slots.black]--;
            }
        for (int one = 1; one <= size; one++) {
            for (int other = one + 1; other <= size; other++) {
                int step = league_earlier_slot_is_white(one, other) ? 1 : -1;
                assert_int_equal(games[one][other] + games[other][one], 1);
                league_balance[one] += step, league_balance[other] -= step;
            }
            assert_true(abs(balance[one]) == 1 && abs(league_balance[one]) == 1);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_size_is_paired_to_the_end_with_near_scores_and_fair_colours),
        cmocka_unit_test(a_small_field_never_runs_out_of_pairings_early),
        cmocka_unit_test(with_players_coming_and_going_it_fails_only_if_there_is_no_pairing),
        cmocka_unit_test(the_first_round_sets_the_top_half_against_the_bottom_and_the_last_seed_has_the_bye),
        cmocka_unit_test(bergers_table_for_six_is_the_published_one_and_in_any_size_all_meet_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
