// Ratings rest on levels 1 to 9, so no change to the search may alter their play.
#include "support.h"

enum { PLIES = 40 };

// Of the moves that each level plays against itself, and their scores.
static uint64_t digest_of_games(const char *variant) {
    orrery_engine *engine = NULL;
    assert_int_equal(orrery_engine_new(&engine, NULL), ORRERY_OK);
    uint64_t digest = 0;
    for (int level = 1; level < ORRERY_MAX_LEVEL; level++) {
        orrery_position *position = new_position(variant, NULL);
        for (int ply = 0; ply < PLIES / (level > 7 ? 4 : 1); ply++) {
            orrery_search_options options = {.size = sizeof options, .level = level, .seed = 7};
            assert_int_equal(orrery_engine_start(engine, position, &options), ORRERY_OK);
            orrery_engine_run(engine, 0);
            const orrery_search_info *info = orrery_engine_info(engine);
            digest = (digest * 1000003 + info->move) * 1000003 + (uint64_t)info->score;
            if (orrery_position_make(position, info->move) != ORRERY_OK)
                break;
        }
        orrery_position_free(position);
    }
    orrery_engine_free(engine);
    return digest;
}

// The digests are those of release 1's library.
static void the_lower_levels_play_as_they_always_have(void **state) {
    (void)state;
    assert_int_equal(digest_of_games("spherical"), 0xa8bb798c053f4b4fU);
    assert_int_equal(digest_of_games("space"), 0x538c37a428fe45b3U);
    assert_int_equal(digest_of_games("chess"), 0xb734483d96120604U);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_lower_levels_play_as_they_always_have)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
