// What the tables hold: against an independent solver's figures, orthodox theory and the move generator.
#include "sampling.h"
#include "tables_support.h"
#include "vector_file.h"

#include <inttypes.h>

// Primes, so that a sample does not fall into step with the index.
enum { SOME = 61, FEW = 499 };

static const char *const GAMES[] = {"spherical", "space", "chess"};
static orrery_tables *shared[COUNT(GAMES)];

static orrery_tables *tables_of(const char *game) {
    size_t i = 0;
    while (i + 1 < COUNT(GAMES) && strcmp(GAMES[i], game) != 0)
        i++;
    if (!shared[i])
        shared[i] = new_tables(game, NULL);
    return shared[i];
}

// A sample leaves out the tables that are slow to build, except one of Space and one of four pieces.
static bool is_left_out(const char *game, const char *name) {
    return !runs_in_full() &&
           (strcmp(name, "KBNvK") == 0 || (strcmp(game, "space") == 0 && strcmp(name, "KQvK") == 0));
}

static int free_shared(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT(GAMES); i++)
        orrery_tables_free(shared[i]);
    return 0;
}

static void assert_consistent(orrery_tables *tables, const char *name, unsigned every) {
    build_ending(tables, name);
    uint64_t faults = 1;
    assert_int_equal(orrery_tables_check(&faults, tables, ending_named(tables, name), every), ORRERY_OK);
    require(faults == 0, "%s has %" PRIu64 " wrong entries", name, faults);
}

static void assert_outcome(const char *game, const char *pieces, const char *expected) {
    assert_string_equal(outcome_at(tables_of(game), game, placed(game, pieces).text).text, expected);
}

static void totals_agree_with_the_vectors(void **state) {
    (void)state;
    char *text = read_vector_file("endings.tsv");
    int totals = 0;
    for (char *cursor = text; *cursor;) {
        char *line = cut(&cursor, '\n');
        char game[16], strong[8], name[16], found[160];
        if (sscanf(line, "# %15[a-z]: %7s v K", game, strong) != 2)
            continue;
        snprintf(name, sizeof name, "%svK", strong);
        totals++;
        if (is_left_out(game, name))
            continue;
        orrery_census census = census_of(tables_of(game), name);
        orrery_position_free(census.example);
        snprintf(found, sizeof found,
                 "# %s: %s v K, White to move: %" PRIu64 " legal, %" PRIu64
                 " won (%.2f%%), longest mate %d moves",
                 game, strong, census.legal, census.won, 100.0 * (double)census.won / (double)census.legal,
                 census.longest);
        assert_string_equal(found, line);
    }
    free(text);
    assert_int_equal(totals, 4);
}

static void probe_sample(const char *game, char *columns) {
    const char *fen = cut(&columns, '\t');
    const char *name = strchr(fen, 'Q') ? "KQvK" : "KRvK";
    if (is_left_out(game, name))
        return;
    build_ending(tables_of(game), name);
    char expected[32];
    snprintf(expected, sizeof expected, strcmp(columns, "draw") == 0 ? "%s 0" : "win %s", columns);
    assert_string_equal(outcome_at(tables_of(game), game, fen).text, expected);
}

static void samples_agree_with_the_vectors(void **state) {
    (void)state;
    assert_int_equal(for_each_vector("endings.tsv", probe_sample), 44);
}

static void orthodox_mates_have_their_known_lengths(void **state) {
    (void)state;
    static const struct {
        const char *name;
        int longest;
    } KNOWN[] = {{"KQvK", 10}, {"KRvK", 16}, {"KPvK", 28}, {"KBNvK", 33}};
    for (size_t i = 0; i < COUNT(KNOWN); i++) {
        if (is_left_out("chess", KNOWN[i].name))
            continue;
        orrery_census census = census_of(tables_of("chess"), KNOWN[i].name);
        assert_int_equal(census.longest, KNOWN[i].longest);
        assert_int_equal(probe_of(tables_of("chess"), census.example).moves, KNOWN[i].longest);
        orrery_position_free(census.example);
    }
}

static void every_entry_is_the_best_of_its_successors(void **state) {
    (void)state;
    static const char *const SMALL[] = {"KQvK", "KRvK", "KPvK"};
    for (size_t i = 0; i < COUNT(SMALL); i++) {
        assert_consistent(tables_of("spherical"), SMALL[i], 1);
        assert_consistent(tables_of("chess"), SMALL[i], 1);
    }
    assert_consistent(tables_of("spherical"), "KQvKR", SOME);
    assert_consistent(tables_of("space"), "KRvK", SOME);
}

static void either_colour_gets_the_same_answer(void **state) {
    (void)state;
    build_ending(tables_of("chess"), "KPvK");
    assert_outcome("chess", "Ka2 Pg2 kb5; w", "win 28");
    assert_outcome("chess", "ka7 pg7 Kb4; b", "win 28");
    assert_outcome("chess", "ka1 rb2 Kc3; b", "win 16");
    assert_outcome("chess", "Ke6 Pe7 ke8; b", "draw 0");
}

static void says_why_it_has_no_answer(void **state) {
    (void)state;
    assert_outcome("chess", "Ke1 Rh1 ke8; w K", "unmoved 0");
    assert_outcome("chess", "Ke1 Rh1 Ra1 ke8; w", "missing 0");
    assert_outcome("chess", "Ke1 Rh1 Ra1 ke8 nb8; w", "too many 0");
    assert_outcome("space", "KCe1 RCh1 RCa1 kAe8; w", "too many 0");
    assert_outcome("space", "KCe1 RCh1 kAe8; w e", "unmoved 0");
}

static void needs_no_table_where_the_game_is_over(void **state) {
    (void)state;
    assert_outcome("spherical", "Ke1 Bc1 ke8 nb8; w", "draw 0");
    assert_outcome("chess", "Ke1 Bc1 Be3 Bg5 ke8; w", "draw 0");
    assert_outcome("chess", "Ke1 Ra8 Rb7 Rc1 ke8; b", "loss 0");
}

// A star on b3 alone leaves no symmetry but that of the levels, so Black's pawn needs a table of its own.
static void solves_space_with_other_stars(void **state) {
    (void)state;
    skip_unless_run_in_full();
    orrery_tables *tables = new_tables("space --stars b3 --king-squares g7,h2", NULL);
    assert_string_equal(orrery_tables_ending_name(tables, 3), "KvKP");
    orrery_build_options quick = {.size = sizeof quick, .ending = 3, .max_positions = ORRERY_QUICK_POSITIONS};
    assert_int_equal(orrery_tables_start(tables, &quick), ORRERY_OK);
    assert_consistent(tables, "KRvK", SOME);
    orrery_tables_free(tables);
}

// The kings cannot change level, so the flat board's figures hold where all three pieces share one.
static void space_without_stars_is_three_flat_boards(void **state) {
    (void)state;
    orrery_tables *tables = new_tables("space --stars - --king-squares -", NULL);
    orrery_census census = census_of(tables, "KRvK"), flat = census_of(tables_of("chess"), "KRvK");
    assert_int_equal(census.won, 3 * flat.won);
    assert_int_equal(census.longest, flat.longest);
    orrery_position_free(census.example);
    orrery_position_free(flat.example);
    orrery_tables_free(tables);
}

static void solves_a_pawn_in_space(void **state) {
    (void)state;
    skip_unless_run_in_full();
    orrery_tables *tables = tables_of("space");
    assert_consistent(tables, "KPvK", SOME);
    short_text white = outcome_at(tables, "space", placed("space", "KBd4 PCa2 kBh1; w").text);
    assert_memory_equal(white.text, "win", 3);
    assert_outcome("space", "kBd5 pAa7 KBh8; b", white.text);
}

static void allows_for_en_passant(void **state) {
    (void)state;
    skip_unless_run_in_full();
    orrery_tables *tables = tables_of("spherical");
    assert_consistent(tables, "KPvKP", FEW);

    // The double step would win, if Black could not take the pawn across the seam as it passes.
    assert_outcome("spherical", "Kg1 Pa4 kd1 ph4; b - -", "loss 10");
    assert_outcome("spherical", "Kg1 Pa4 kd1 ph4; b - a3", "win 9");
    assert_outcome("spherical", "Kg1 Pa2 kd1 ph4; w", "draw 0");
    assert_outcome("spherical", "kg8 pa7 Kd8 Ph5; b", "draw 0");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(totals_agree_with_the_vectors),
        cmocka_unit_test(samples_agree_with_the_vectors),
        cmocka_unit_test(orthodox_mates_have_their_known_lengths),
        cmocka_unit_test(every_entry_is_the_best_of_its_successors),
        cmocka_unit_test(either_colour_gets_the_same_answer),
        cmocka_unit_test(says_why_it_has_no_answer),
        cmocka_unit_test(needs_no_table_where_the_game_is_over),
        cmocka_unit_test(solves_space_with_other_stars),
        cmocka_unit_test(space_without_stars_is_three_flat_boards),
        cmocka_unit_test(solves_a_pawn_in_space),
        cmocka_unit_test(allows_for_en_passant),
    };
    return cmocka_run_group_tests(tests, NULL, free_shared);
}
