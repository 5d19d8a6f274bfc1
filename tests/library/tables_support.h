// Shorthand for the tests of solved endings.
#ifndef TESTS_LIBRARY_TABLES_SUPPORT_H
#define TESTS_LIBRARY_TABLES_SUPPORT_H

#include "placing.h"

static inline orrery_tables *new_tables(const char *game, const orrery_tables_options *options) {
    orrery_rules *rules = new_rules(game);
    orrery_tables *tables = NULL;
    assert_int_equal(orrery_tables_new(&tables, rules, options), ORRERY_OK);
    orrery_rules_free(rules);
    return tables;
}

static inline size_t ending_named(const orrery_tables *tables, const char *name) {
    for (size_t i = 0;; i++) {
        require(orrery_tables_ending_name(tables, i), "there is no ending %s", name);
        if (strcmp(orrery_tables_ending_name(tables, i), name) == 0)
            return i;
    }
}

static inline void finish_build(orrery_tables *tables, orrery_build_options options) {
    options.size = sizeof options;
    options.threads = 2;
    bool done = false;
    assert_int_equal(orrery_tables_start(tables, &options), ORRERY_OK);
    assert_int_equal(orrery_tables_run(&done, tables, 0), ORRERY_OK);
    assert_true(done);
}

static inline void build_ending(orrery_tables *tables, const char *name) {
    finish_build(tables, (orrery_build_options){.ending = ending_named(tables, name)});
}

static inline orrery_probe probe_of(orrery_tables *tables, const orrery_position *position) {
    orrery_probe probe = {.size = sizeof probe};
    assert_int_equal(orrery_tables_probe(&probe, tables, position), ORRERY_OK);
    return probe;
}

// Such as "win 4", or "draw 0".
static inline short_text outcome_at(orrery_tables *tables, const char *game, const char *fen) {
    static const char *const WORDS[] = {"win", "draw", "loss", "missing", "too many", "unmoved"};
    orrery_position *position = new_position(game, fen);
    orrery_probe probe = probe_of(tables, position);
    orrery_position_free(position);
    short_text out;
    snprintf(out.text, sizeof out.text, "%s %d", WORDS[probe.outcome], probe.moves);
    return out;
}

// White is to move, and the caller frees the example.
static inline orrery_census census_of(orrery_tables *tables, const char *name) {
    build_ending(tables, name);
    orrery_census census = {.size = sizeof census};
    assert_int_equal(orrery_tables_census(&census, tables, ending_named(tables, name), ORRERY_WHITE),
                     ORRERY_OK);
    return census;
}

#endif
