// Building in slices, and the files that tables are kept in.
#include "tables_support.h"

enum { QUEEN_ENDING, ROOK_ENDING, PAWN_ENDING, FILES = 64, BLOCK = 512, VERSION_AT = 8 };

#define LONGEST_QUEEN_MATE "8/8/8/3k4/8/8/7K/2Q5 w"

typedef struct {
    unsigned char *bytes[FILES];
    size_t sizes[FILES];
    int writes;
    bool is_full;
    short_text complaints;
} Store;

static ptrdiff_t read_stored(void *out, size_t size, size_t ending, size_t offset, void *context) {
    Store *store = context;
    if (!store->bytes[ending])
        return -1;
    if (offset >= store->sizes[ending])
        return 0;
    size_t left = store->sizes[ending] - offset;
    memcpy(out, store->bytes[ending] + offset, size < left ? size : left);
    return (ptrdiff_t)(size < left ? size : left);
}

// There is a spare byte at the end, for the test of a file that is too long.
static bool write_stored(size_t ending, const void *bytes, size_t size, void *context) {
    Store *store = context;
    if (store->is_full)
        return false;
    unsigned char *copy = calloc(size + 1, 1);
    require(copy, "out of memory");
    memcpy(copy, bytes, size);
    free(store->bytes[ending]);
    store->bytes[ending] = copy;
    store->sizes[ending] = size;
    store->writes++;
    return true;
}

static void note_damage(size_t ending, const char *sentence, void *context) {
    (void)ending;
    append_text(&((Store *)context)->complaints, "; ", sentence);
}

static orrery_tables *open_store(Store *store, const char *game) {
    store->writes = 0;
    store->complaints.text[0] = '\0';
    return new_tables(game, &(orrery_tables_options){sizeof(orrery_tables_options), read_stored, write_stored,
                                                     note_damage, store});
}

static Store filled_store(const char *game) {
    Store store = {0};
    orrery_tables *tables = open_store(&store, game);
    build_ending(tables, "KPvK");
    orrery_tables_free(tables);
    assert_int_equal(store.writes, 3);
    return store;
}

static void empty_store(Store *store) {
    for (size_t i = 0; i < FILES; i++)
        free(store->bytes[i]);
}

static void assert_same_files(const Store *store, const Store *model) {
    for (size_t i = 0; i <= PAWN_ENDING; i++) {
        assert_int_equal(store->sizes[i], model->sizes[i]);
        assert_memory_equal(store->bytes[i], model->bytes[i], model->sizes[i]);
    }
}

static void whole_files_are_used_and_kept(void **state) {
    (void)state;
    Store store = filled_store("spherical");
    assert_string_equal((const char *)store.bytes[QUEEN_ENDING] + 24, "KQvK spherical");
    orrery_tables *tables = open_store(&store, "spherical");
    assert_string_equal(outcome_at(tables, "spherical", LONGEST_QUEEN_MATE).text, "win 4");
    build_ending(tables, "KPvK");
    assert_int_equal(store.writes, 0);
    assert_string_equal(store.complaints.text, "");
    orrery_tables_free(tables);
    empty_store(&store);
}

static void assert_rebuilt(Store *store, const Store *model, const char *complaint) {
    orrery_tables *tables = open_store(store, "spherical");
    build_ending(tables, "KPvK");
    orrery_tables_free(tables);
    assert_string_equal(store->complaints.text, complaint);
    assert_int_equal(store->writes, 1);
    assert_same_files(store, model);
}

static void a_spoilt_file_is_reported_and_rebuilt(void **state) {
    (void)state;
    Store model = filled_store("spherical"), store = filled_store("spherical"), flat = filled_store("chess");
    size_t size = model.sizes[QUEEN_ENDING];
    const struct {
        size_t at;
        const char *complaint;
    } CHANGES[] = {{0, "it is not one of Orrery's tables"},
                   {VERSION_AT, "it is in a newer format"},
                   {30, "its header is damaged"},
                   {BLOCK, "it is damaged"},
                   {size / 2, "it is damaged"},
                   {size - 1, "it is damaged"}},
      LENGTHS[] = {{0, "it is cut short"},
                   {100, "it is cut short"},
                   {size - 1, "it is cut short"},
                   {size + 1, "it goes on past its end"}};
    for (size_t i = 0; i < COUNT(CHANGES); i++) {
        store.bytes[QUEEN_ENDING][CHANGES[i].at]++;
        assert_rebuilt(&store, &model, CHANGES[i].complaint);
    }
    for (size_t i = 0; i < COUNT(LENGTHS); i++) {
        store.sizes[QUEEN_ENDING] = LENGTHS[i].at;
        assert_rebuilt(&store, &model, LENGTHS[i].complaint);
    }
    memcpy(store.bytes[QUEEN_ENDING] + BLOCK, model.bytes[QUEEN_ENDING] + 2 * BLOCK, BLOCK);
    assert_rebuilt(&store, &model, "it is damaged");
    write_stored(QUEEN_ENDING, model.bytes[ROOK_ENDING], model.sizes[ROOK_ENDING], &store);
    assert_rebuilt(&store, &model, "it is for another ending, game or settings");
    write_stored(QUEEN_ENDING, flat.bytes[QUEEN_ENDING], flat.sizes[QUEEN_ENDING], &store);
    assert_rebuilt(&store, &model, "it is for another ending, game or settings");
    empty_store(&model);
    empty_store(&store);
    empty_store(&flat);
}

static void a_probe_never_believes_a_damaged_block(void **state) {
    (void)state;
    Store store = filled_store("spherical");
    for (size_t at = BLOCK; at < store.sizes[QUEEN_ENDING]; at += BLOCK)
        store.bytes[QUEEN_ENDING][at]++;
    orrery_tables *tables = open_store(&store, "spherical");
    assert_string_equal(outcome_at(tables, "spherical", LONGEST_QUEEN_MATE).text, "missing 0");
    assert_string_equal(outcome_at(tables, "spherical", LONGEST_QUEEN_MATE).text, "missing 0");
    assert_string_equal(store.complaints.text, "it is damaged");
    orrery_tables_free(tables);
    empty_store(&store);
}

static void a_table_that_cannot_be_saved_is_still_used(void **state) {
    (void)state;
    Store store = {.is_full = true};
    orrery_tables *tables = open_store(&store, "spherical");
    build_ending(tables, "KPvK");
    assert_string_equal(outcome_at(tables, "spherical", LONGEST_QUEEN_MATE).text, "win 4");
    orrery_tables_free(tables);
}

static void slices_show_no_half_table_and_give_the_same_files(void **state) {
    (void)state;
    Store model = filled_store("spherical"), store = {0};
    orrery_tables *tables = open_store(&store, "spherical");
    orrery_build_options options = {.size = sizeof options, .ending = PAWN_ENDING};
    assert_int_equal(orrery_tables_start(tables, &options), ORRERY_OK);
    int slices = 0;
    double progress = 0;
    for (bool done = false; !done; slices++) {
        assert_null(store.bytes[PAWN_ENDING]);
        assert_string_equal(outcome_at(tables, "spherical", "8/8/4P3/8/8/2k5/K7/8 b").text, "missing 0");
        assert_int_equal(orrery_tables_run(&done, tables, 1000), ORRERY_OK);
        assert_true(orrery_tables_progress(tables) >= progress);
        progress = orrery_tables_progress(tables);
    }
    assert_true(slices > 50 && progress == 1);
    assert_same_files(&store, &model);
    orrery_tables_free(tables);
    empty_store(&model);
    empty_store(&store);
}

static void a_build_can_be_left_for_another(void **state) {
    (void)state;
    Store store = {0};
    orrery_tables *tables = open_store(&store, "spherical");
    orrery_build_options options = {.size = sizeof options, .ending = ROOK_ENDING};
    bool done = true;
    assert_int_equal(orrery_tables_start(tables, &options), ORRERY_OK);
    assert_int_equal(orrery_tables_run(&done, tables, 1000), ORRERY_OK);
    assert_false(done);
    build_ending(tables, "KQvK");
    assert_int_equal(store.writes, 1);
    assert_null(store.bytes[ROOK_ENDING]);
    orrery_tables_free(tables);
    empty_store(&store);
}

static void refuses_a_build_past_its_limits(void **state) {
    (void)state;
    orrery_tables *tables = new_tables("chess", NULL);
    orrery_position *foreign = new_position("spherical", LONGEST_QUEEN_MATE);
    size_t size = sizeof(orrery_build_options), pawns = ending_named(tables, "KPvKP");
    const orrery_build_options TOO_LARGE[] = {
        {size, .ending = pawns, .max_pieces = 3},
        {size, .ending = pawns, .max_positions = ORRERY_QUICK_POSITIONS},
        {size, .threads = ORRERY_MAX_THREADS + 1}};
    const orrery_build_options BAD[] = {{size, .ending = 1000}, {size, .position = foreign}, {0}};
    for (size_t i = 0; i < COUNT(BAD); i++) {
        assert_int_equal(orrery_tables_start(tables, &TOO_LARGE[i]), ORRERY_TOO_LARGE);
        assert_int_equal(orrery_tables_start(tables, &BAD[i]), ORRERY_BAD_ARGUMENT);
    }
    orrery_position_free(foreign);
    orrery_tables_free(tables);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(whole_files_are_used_and_kept),
        cmocka_unit_test(a_spoilt_file_is_reported_and_rebuilt),
        cmocka_unit_test(a_probe_never_believes_a_damaged_block),
        cmocka_unit_test(a_table_that_cannot_be_saved_is_still_used),
        cmocka_unit_test(slices_show_no_half_table_and_give_the_same_files),
        cmocka_unit_test(a_build_can_be_left_for_another),
        cmocka_unit_test(refuses_a_build_past_its_limits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
