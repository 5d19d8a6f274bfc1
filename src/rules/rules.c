#include "rules/rules.h"

#include "base/memory.h"
#include "base/random.h"
#include "base/report.h"
#include "base/text.h"
#include "rules/cpu.h"
#include "rules/options.h"
#include "rules/variants.h"

#include <stdlib.h>
#include <string.h>

static void fill_random(uint64_t *keys, size_t count, uint64_t *state) {
    for (size_t i = 0; i < count; i++)
        keys[i] = next_random(state);
}

// The keys depend on the game and its settings, so that one hash table never confuses two rulesets.
static void build_keys(Rules *rules) {
    _Static_assert(MAX_OPTIONS == 3, "every option must go into the seed");
    const uint64_t *options = rules->option_values;
    uint64_t state = scramble(scramble(options[0]) ^ options[1]) + options[2];
    for (const char *c = rules->variant->name; *c; c++)
        state = scramble(state + (uint64_t)*c);
    HashKeys *keys = &rules->keys;
    for (Colour colour = WHITE; colour <= BLACK; colour++) {
        for (Role role = PAWN; role <= KING; role++)
            fill_random(keys->piece[make_piece(colour, role)], (size_t)rules->variant->levels * 64, &state);
        fill_random(keys->unmoved[colour], 256, &state);
    }
    fill_random(keys->en_passant, MAX_CELLS, &state);
    keys->black_to_move = next_random(&state);
}

static void build_clears_unmoved(Rules *rules) {
    for (Colour colour = WHITE; colour <= BLACK; colour++) {
        for (int file = FILE_A; file <= FILE_H; file++) {
            unsigned flags = unmoved_flag(colour, file);
            if (file == FILE_E && !has_transfers(rules))
                flags = unmoved_flag(colour, FILE_A) | unmoved_flag(colour, FILE_H);
            rules->clears_unmoved[home_cell(rules->variant->levels, colour, file)] = (uint16_t)flags;
        }
    }
}

static orrery_status refuse_variant(const char *name, orrery_report *report) {
    List games = {0};
    for (size_t i = 0; i < GAMES; i++)
        list_add(&games, orrery_variant_name(i));
    return refuse(report, ORRERY_MALFORMED, ORRERY_REASON_SETTING, MSG_ruleset_unknown_variant,
                  input_argument(name, strlen(name)), LIST_ARGUMENTS(games));
}

orrery_status orrery_rules_from_settings(Rules **out, const char *variant, const orrery_setting *settings,
                                         size_t count, orrery_report *report) {
    report_clear(report);
    const char *name = variant ? variant : orrery_variant_name(0);
    const Variant *found = find_variant(name);
    if (!found)
        return refuse_variant(name, report);

    Rules *rules = calloc(1, sizeof *rules + found->tables_size);
    if (!rules)
        return out_of_memory(report);
    rules->variant = found;
    rules_use_cpu_level(rules, fastest_cpu_level());
    orrery_status status = read_options(rules, settings, count, report);
    if (status != ORRERY_OK) {
        free(rules);
        return status;
    }
    atomic_init(&rules->owners, 1);
    build_geometry(&rules->geometry, rules->variant->step);
    build_clears_unmoved(rules);
    build_keys(rules);
    if (rules->variant->build_tables)
        rules->variant->build_tables(rules);
    *out = rules;
    return ORRERY_OK;
}

// The options that orrery_rules_options and orrery_rules_field name, in their order.
static const char *const FIELD_OPTIONS[] = {"stars", "kingSquares", "enPassant"};

orrery_status orrery_rules_new(Rules **out, const orrery_rules_options *options, orrery_report *report) {
    report_clear(report);
    orrery_rules_options given;
    if (!read_sized(&given, sizeof given, options))
        return unsized_options(report);
    const orrery_setting settings[] = {{FIELD_OPTIONS[0], given.stars},
                                       {FIELD_OPTIONS[1], given.king_squares},
                                       {FIELD_OPTIONS[2], given.en_passant}};
    return orrery_rules_from_settings(out, given.variant, settings, sizeof settings / sizeof *settings,
                                      report);
}

Rules *retain_rules(const Rules *rules) {
    // The count of owners is the one part of a ruleset that changes.
    Rules *shared = (Rules *)rules;
    atomic_fetch_add(&shared->owners, 1);
    return shared;
}

void orrery_rules_free(Rules *rules) {
    if (rules && atomic_fetch_sub(&rules->owners, 1) == 1)
        free(rules);
}

const char *orrery_rules_text(const Rules *rules, orrery_rules_field field) {
    switch (field) {
    case ORRERY_RULES_NAME:
        return rules->variant->name;
    case ORRERY_RULES_TITLE:
        return rules->variant->title;
    case ORRERY_RULES_START_FEN:
        return rules->variant->start_fen;
    case ORRERY_RULES_SUMMARY:
        return rules->variant->summary;
    case ORRERY_RULES_GUIDE:
        return rules->variant->guide;
    case ORRERY_RULES_RULESET:
        return rules->ruleset_text;
    case ORRERY_RULES_STARS:
    case ORRERY_RULES_KING_SQUARES:
    case ORRERY_RULES_EN_PASSANT:
        return orrery_rules_option(rules, FIELD_OPTIONS[field - ORRERY_RULES_STARS]);
    }
    return NULL;
}

int orrery_rules_levels(const Rules *rules) {
    return rules->variant->levels;
}

unsigned orrery_rules_crossings(const Rules *rules) {
    return rules->geometry.crossings;
}

unsigned orrery_rules_marks(const Rules *rules, Cell cell) {
    if (!is_cell(rules, cell))
        return 0;
    return (rules->stars & bit(cell) ? ORRERY_MARK_STAR : 0) |
           (rules->king_squares & bit(cell) ? ORRERY_MARK_KING_SQUARE : 0);
}
