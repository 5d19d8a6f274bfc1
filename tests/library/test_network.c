// The NNUE evaluation. Networks of random weights reach every game, and sums that wrap round.
#include "private_network.h"
#include "random_positions.h"
#include "support.h"

#define SPHERE_MIDDLEGAME "r1bq1rk1/pp2bppp/2n1pn2/3p4/3P4/2NBPN2/PP3PPP/R1BQ1RK1 w - - 0 9"

// Another platform must find the same. It changes only with the network's shape, the terms or the positions.
#define DIGEST_OF_SCORES 0x7c3785638a8ed903U

static uint64_t digest;

static void check_position(orrery_position *position) {
    for (int reach = 60; reach <= 30000; reach *= 500) {
        const network_file *file = random_network(position, reach);
        int fresh = nnue_evaluation(position, file, 0, FROM_NOTHING);
        require(nnue_evaluation(position, file, 0, FROM_THE_LAST) == fresh, "updating differs in %s",
                fen_text(position).text);
        for (size_t level = 1; level < runnable_cpu_levels(); level++)
            require(nnue_evaluation(position, file, level, FROM_NOTHING) == fresh,
                    "CPU level %zu differs in %s", level, fen_text(position).text);
        digest = digest * 1000003 + (uint64_t)fresh;
    }
}

static void scores_are_the_same_updated_or_fresh_and_on_every_processor(void **state) {
    (void)state;
    for_each_random_position(11, 12, 60, check_position);
    assert_int_equal(digest, DIGEST_OF_SCORES);
}

static orrery_search_info search(orrery_engine *engine, const orrery_position *position, int level,
                                 bool hand_made) {
    orrery_search_options options = {
        .size = sizeof options, .level = level, .depth = 7, .hand_made = hand_made};
    orrery_engine_clear(engine);
    assert_int_equal(orrery_engine_start(engine, position, &options), ORRERY_OK);
    orrery_engine_run(engine, 0);
    return *orrery_engine_info(engine);
}

static orrery_engine *new_engine(void) {
    orrery_engine *engine = NULL;
    orrery_engine_options options = {.size = sizeof options, .hash_mb = 1};
    assert_int_equal(orrery_engine_new(&engine, &options), ORRERY_OK);
    return engine;
}

static void a_loaded_network_serves_only_the_top_level_of_its_game(void **state) {
    (void)state;
    orrery_engine *engine = new_engine();
    orrery_position *sphere = new_position("spherical", SPHERE_MIDDLEGAME);
    orrery_position *space = new_position("space", NULL);
    uint64_t built_in = search(engine, sphere, 10, false).nodes;
    uint64_t hand_made = search(engine, sphere, 10, true).nodes;
    uint64_t lower = search(engine, sphere, 9, true).nodes;
    uint64_t other_game = search(engine, space, 10, false).nodes;

    const network_file *file = random_network(sphere, 60);
    assert_int_equal(orrery_engine_load_network(engine, file->bytes, file->size, NULL), ORRERY_OK);
    assert_int_not_equal(search(engine, sphere, 10, false).nodes, built_in);
    assert_int_equal(search(engine, sphere, 10, true).nodes, hand_made);
    assert_int_equal(search(engine, sphere, 9, false).nodes, lower);
    assert_int_equal(search(engine, space, 10, false).nodes, other_game);

    assert_int_equal(orrery_engine_load_network(engine, NULL, 0, NULL), ORRERY_OK);
    assert_int_equal(search(engine, sphere, 10, false).nodes, built_in);
    orrery_position_free(space);
    orrery_position_free(sphere);
    orrery_engine_free(engine);
}

static void every_built_in_network_is_sound_and_in_use(void **state) {
    (void)state;
    orrery_engine *engine = new_engine();
    network_file file;
    size_t count = 0;
    for (const char *game; (game = built_in_network(&file, count)); count++) {
        orrery_position *position = new_position(game, NULL);
        uint64_t nodes = search(engine, position, 10, false).nodes;
        assert_int_not_equal(nodes, search(engine, position, 10, true).nodes);
        assert_int_equal(orrery_engine_load_network(engine, file.bytes, file.size, NULL), ORRERY_OK);
        assert_int_equal(search(engine, position, 10, false).nodes, nodes);
        orrery_position_free(position);
    }
    assert_true(count > 0);
    orrery_engine_free(engine);
}

static void expect_refusal(orrery_engine *engine, const uint8_t *bytes, size_t size, orrery_status status,
                           const char *words) {
    orrery_report *report = new_report();
    assert_int_equal(orrery_engine_load_network(engine, bytes, size, report), status);
    require(strstr(first_note(report)->sentence, words), "%s", first_note(report)->sentence);
    orrery_report_free(report);
}

static void a_bad_file_is_refused_by_its_cause_and_changes_nothing(void **state) {
    (void)state;
    enum { VERSION_AT = 8, GAME_AT = 16 };
    static uint8_t bytes[ORRERY_MAX_NETWORK_BYTES + 8];
    orrery_engine *engine = new_engine();
    orrery_position *position = new_position("spherical", SPHERE_MIDDLEGAME);
    const network_file *file = random_network(position, 60);
    size_t size = file->size;
    assert_int_equal(orrery_engine_load_network(engine, file->bytes, size, NULL), ORRERY_OK);
    uint64_t nodes = search(engine, position, 10, false).nodes;

    expect_refusal(engine, bytes, size, ORRERY_MALFORMED, "not one of Orrery's");
    memcpy(bytes, file->bytes, size);
    expect_refusal(engine, bytes, 0, ORRERY_MALFORMED, "not one of Orrery's");
    expect_refusal(engine, bytes, size - 1, ORRERY_MALFORMED, "cut short");
    expect_refusal(engine, bytes, sizeof bytes, ORRERY_TOO_LARGE, "at most");
    for (size_t at = VERSION_AT; at < size; at += 997) {
        bytes[at] ^= 1;
        expect_refusal(engine, bytes, size, ORRERY_MALFORMED, "damaged");
        bytes[at] ^= 1;
    }
    bytes[VERSION_AT] = 2;
    expect_refusal(engine, with_new_checksum(bytes, size), size, ORRERY_INVALID, "version 2");
    bytes[VERSION_AT] = 1;
    expect_refusal(engine, with_new_checksum(bytes, size - 64), size - 64, ORRERY_INVALID,
                   "one for Spherical Chess has");
    memset(bytes + GAME_AT, 'x', 16);
    expect_refusal(engine, with_new_checksum(bytes, size), size, ORRERY_INVALID, "does not know");

    assert_int_equal(search(engine, position, 10, false).nodes, nodes);
    orrery_position_free(position);
    orrery_engine_free(engine);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(scores_are_the_same_updated_or_fresh_and_on_every_processor),
        cmocka_unit_test(a_loaded_network_serves_only_the_top_level_of_its_game),
        cmocka_unit_test(every_built_in_network_is_sound_and_in_use),
        cmocka_unit_test(a_bad_file_is_refused_by_its_cause_and_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
