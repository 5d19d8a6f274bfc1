// Structs that carry their size, as programs built against older and newer headers would pass them.
#include "tables_support.h"

static void options_past_an_older_size_take_their_defaults(void **state) {
    (void)state;
    orrery_rules_options older = {.size = offsetof(orrery_rules_options, king_squares),
                                  .variant = "space",
                                  .stars = "a1",
                                  .king_squares = "-"};
    orrery_rules *rules = NULL;
    assert_int_equal(orrery_rules_new(&rules, &older, NULL), ORRERY_OK);
    assert_string_equal(orrery_rules_text(rules, ORRERY_RULES_STARS), "a1");
    assert_string_equal(orrery_rules_text(rules, ORRERY_RULES_KING_SQUARES), "f1,f8");
    assert_null(orrery_rules_text(rules, (orrery_rules_field)99));
    orrery_rules_free(rules);
}

static void nothing_is_written_past_an_older_size(void **state) {
    (void)state;
    orrery_position *position = new_position("chess", NULL);
    orrery_move_info older = {.size = offsetof(orrery_move_info, to), .to = 99, .rook_to = 99};
    assert_int_equal(orrery_move_describe(&older, position, read_move(position, "e4")), ORRERY_OK);
    assert_int_equal(older.size, offsetof(orrery_move_info, to));
    assert_int_equal(older.landing, cell_named("e4"));
    assert_true(older.to == 99 && older.rook_to == 99);
    orrery_position_free(position);
}

static void a_newer_struct_keeps_the_fields_that_this_version_lacks(void **state) {
    (void)state;
    orrery_game *game = new_game("chess", NULL);
    struct {
        orrery_game_state known;
        int64_t later;
    } newer = {{.size = sizeof newer}, 99};
    assert_int_equal(orrery_game_describe(&newer.known, game), ORRERY_OK);
    assert_string_equal(newer.known.result, "*");
    assert_int_equal(newer.later, 99);
    orrery_game_free(game);
}

static void a_census_needs_room_for_its_example_and_a_side(void **state) {
    (void)state;
    orrery_tables *tables = new_tables("spherical", NULL);
    build_ending(tables, "KQvK");
    size_t ending = ending_named(tables, "KQvK");
    orrery_census census = {.size = offsetof(orrery_census, example)};
    assert_int_equal(orrery_tables_census(&census, tables, ending, ORRERY_WHITE), ORRERY_BAD_ARGUMENT);
    census.size += sizeof(orrery_position *);
    assert_int_equal(orrery_tables_census(&census, tables, ending, ORRERY_BLACK + 1), ORRERY_BAD_ARGUMENT);
    assert_int_equal(orrery_tables_census(&census, tables, ending, ORRERY_WHITE), ORRERY_OK);
    assert_int_equal(census.longest, 4);
    orrery_position_free(census.example);
    orrery_tables_free(tables);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(options_past_an_older_size_take_their_defaults),
        cmocka_unit_test(nothing_is_written_past_an_older_size),
        cmocka_unit_test(a_newer_struct_keeps_the_fields_that_this_version_lacks),
        cmocka_unit_test(a_census_needs_room_for_its_example_and_a_side),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
