// What can mate in each game: it decides dead positions, and whether a fallen flag loses.
#include "random_positions.h"
#include "sampling.h"
#include "support.h"

typedef enum { ANY_SHADES, SAME_SHADE, OTHER_SHADES } shades;

// Two kings, a white piece, and a further piece of either side. Either piece may be 0.
typedef struct {
    char first;
    char second;
    shades shades;
} material;

static bool fits(material set, orrery_cell first, orrery_cell second) {
    bool same = (first + first / 8) % 2 == (second + second / 8) % 2;
    return set.shades == ANY_SHADES || same == (set.shades == SAME_SHADE);
}

// NULL if the placement is not a valid set-up. The cells are the kings' (Black's first) and then the pieces'.
static orrery_position *place(const orrery_rules *rules, material set, const orrery_cell cells[4],
                              const char *turn) {
    const char letters[] = {'k', 'K', set.first, set.second};
    char pieces[MAX_CELLS] = {0};
    for (int i = 0; i < 4 && letters[i]; i++) {
        if (pieces[cells[i]]) {
            return NULL;
        }
        pieces[cells[i]] = letters[i];
    }
    orrery_position *position = NULL;
    orrery_position_new(&position, rules, fen_from_cells(pieces, orrery_rules_levels(rules), turn).text,
                        NULL);
    return position;
}

// How the game stands after White has made a quiet move with this material, and Black's time has run out.
static orrery_game_state after_blacks_flag(const char *variant, material set) {
    orrery_rules *rules = new_rules(variant);
    uint64_t seed = 6;
    orrery_game_state state = {.ending = ORRERY_ONGOING};
    while (state.ending != ORRERY_TIMEOUT && state.ending != ORRERY_DEAD_POSITION) {
        orrery_cell cells[4];
        for (int i = 0; i < 4; i++) {
            cells[i] = random_below(&seed, BOARD_CELLS * orrery_rules_levels(rules));
        }
        orrery_position *position = fits(set, cells[2], cells[3]) ? place(rules, set, cells, "w") : NULL;
        orrery_move move = ORRERY_NO_MOVE;
        if (position && orrery_position_moves_from(&move, 1, position, cells[1]) > 0 &&
            !describe_move(position, move).captured) {
            orrery_game *game = new_timed_game(variant, fen_text(position).text, 1000, 0);
            orrery_game_play(game, move, 0, NULL);
            orrery_game_tick(game, 2000);
            state = state_of(game);
            assert_int_not_equal(state.ending, ORRERY_ONGOING);
            orrery_game_free(game);
        }
        orrery_position_free(position);
    }
    orrery_rules_free(rules);
    return state;
}

typedef enum { DEAD, ONLY_BLACK_MATES, WHITE_MATES } verdict;

static verdict judge(const char *variant, material set) {
    orrery_game_state state = after_blacks_flag(variant, set);
    if (state.ending == ORRERY_DEAD_POSITION) {
        return DEAD;
    }
    return state.winner == ORRERY_WHITE ? WHITE_MATES : ONLY_BLACK_MATES;
}

static void each_game_judges_its_own_material(void **state) {
    (void)state;
    static const char *const variants[] = {"chess", "spherical", "space"};
    static const struct {
        material set;
        verdict verdicts[3];
    } cases[] = {
        {{0, 0, ANY_SHADES}, {DEAD, DEAD, DEAD}},
        {{'B', 0, ANY_SHADES}, {DEAD, DEAD, DEAD}},
        {{'N', 0, ANY_SHADES}, {DEAD, DEAD, DEAD}},
        {{'B', 'B', SAME_SHADE}, {DEAD, DEAD, DEAD}},
        {{'B', 'b', SAME_SHADE}, {DEAD, DEAD, DEAD}},
        {{'B', 'b', OTHER_SHADES}, {WHITE_MATES, DEAD, WHITE_MATES}},
        {{'B', 'n', ANY_SHADES}, {WHITE_MATES, DEAD, WHITE_MATES}},
        {{'N', 'b', ANY_SHADES}, {WHITE_MATES, DEAD, WHITE_MATES}},
        {{'N', 'n', ANY_SHADES}, {WHITE_MATES, DEAD, WHITE_MATES}},
        {{'B', 'p', ANY_SHADES}, {WHITE_MATES, ONLY_BLACK_MATES, WHITE_MATES}},
        {{'B', 'r', ANY_SHADES}, {ONLY_BLACK_MATES, ONLY_BLACK_MATES, ONLY_BLACK_MATES}},
        {{'B', 'q', ANY_SHADES}, {ONLY_BLACK_MATES, ONLY_BLACK_MATES, ONLY_BLACK_MATES}},
        {{'N', 'q', ANY_SHADES}, {ONLY_BLACK_MATES, ONLY_BLACK_MATES, ONLY_BLACK_MATES}},
        {{'q', 0, ANY_SHADES}, {ONLY_BLACK_MATES, ONLY_BLACK_MATES, ONLY_BLACK_MATES}},
        {{'N', 'r', ANY_SHADES}, {WHITE_MATES, WHITE_MATES, WHITE_MATES}},
        {{'N', 'p', ANY_SHADES}, {WHITE_MATES, WHITE_MATES, WHITE_MATES}},
        {{'B', 'B', OTHER_SHADES}, {WHITE_MATES, WHITE_MATES, WHITE_MATES}},
        {{'B', 'N', ANY_SHADES}, {WHITE_MATES, WHITE_MATES, WHITE_MATES}},
        {{'N', 'N', ANY_SHADES}, {WHITE_MATES, WHITE_MATES, WHITE_MATES}},
        {{'P', 0, ANY_SHADES}, {WHITE_MATES, WHITE_MATES, WHITE_MATES}},
        {{'R', 0, ANY_SHADES}, {WHITE_MATES, WHITE_MATES, WHITE_MATES}},
        {{'Q', 0, ANY_SHADES}, {WHITE_MATES, WHITE_MATES, WHITE_MATES}},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        for (size_t game = 0; game < COUNT(variants); game++) {
            verdict found = judge(variants[game], cases[i].set);
            require(found == cases[i].verdicts[game], "%s, case %zu: verdict %d", variants[game], i, found);
        }
    }
}

static bool holds_when_placed(const orrery_rules *rules, material set, const orrery_cell cells[4],
                              bool (*property)(const orrery_position *)) {
    orrery_position *position = place(rules, set, cells, "b");
    bool holds = position && property(position);
    orrery_position_free(position);
    return holds;
}

static bool is_check(const orrery_position *position) {
    return orrery_position_check(position) != ORRERY_NO_CELL;
}

// Tries every placement in which the first piece checks. A further piece cannot open a check, so it is
// added only to placements that check without it.
static bool first_piece_can_mate(const orrery_rules *sphere, material set, bool may_sample) {
    // Turning puts the black king on file a, and the mirror puts the white king on files a to e. Without a
    // pawn the two hemispheres are alike too.
    int ranks = set.second == 'p' || set.second == 'P' ? 8 : 4;
    for (int index = 0; index < ranks * BOARD_CELLS * BOARD_CELLS; index++) {
        orrery_cell cells[4] = {index / BOARD_CELLS / BOARD_CELLS * 8, index / BOARD_CELLS % BOARD_CELLS,
                                index % BOARD_CELLS, 0};
        if (cells[1] % 8 > 4 || (may_sample && !is_sampled()) ||
            !holds_when_placed(sphere, (material){.first = set.first}, cells, is_check)) {
            continue;
        }
        for (; cells[3] < (set.second ? BOARD_CELLS : 1); cells[3]++) {
            if (fits(set, cells[2], cells[3]) && holds_when_placed(sphere, set, cells, is_checkmate)) {
                return true;
            }
        }
    }
    return false;
}

static void check_no_mate_is_missed(const orrery_rules *sphere, material set) {
    if (judge("spherical", set) != WHITE_MATES) {
        require(!first_piece_can_mate(sphere, set, true), "%c and %c can mate", set.first,
                set.second ? set.second : '-');
    }
}

static void no_mate_exists_on_the_sphere_where_white_is_said_to_have_none(void **state) {
    (void)state;
    static const char seconds[] = {0, 'P', 'N', 'B', 'R', 'Q', 'p', 'n', 'b', 'r', 'q'};
    orrery_rules *sphere = new_rules("spherical");
    assert_true(first_piece_can_mate(sphere, (material){'N', 'r', ANY_SHADES}, false));
    for (const char *first = "NBRQ"; *first; first++) {
        for (size_t i = 0; i < COUNT(seconds); i++) {
            if (seconds[i]) {
                check_no_mate_is_missed(sphere, (material){*first, seconds[i], SAME_SHADE});
                check_no_mate_is_missed(sphere, (material){*first, seconds[i], OTHER_SHADES});
            } else {
                check_no_mate_is_missed(sphere, (material){.first = *first});
            }
        }
    }
    orrery_rules_free(sphere);
}

static void capturing_the_last_mating_piece_ends_the_game(void **state) {
    (void)state;
    orrery_game *game = new_game("spherical", "8/8/4k3/8/8/8/3r4/4K3 w");
    assert_int_equal(state_of(game).ending, ORRERY_ONGOING);
    play(game, "Kxd2");
    assert_int_equal(state_of(game).ending, ORRERY_DEAD_POSITION);
    assert_string_equal(state_of(game).result, "1/2-1/2");
    orrery_game_free(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_game_judges_its_own_material),
        cmocka_unit_test(no_mate_exists_on_the_sphere_where_white_is_said_to_have_none),
        cmocka_unit_test(capturing_the_last_mating_piece_ends_the_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
