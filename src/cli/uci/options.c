// `setoption`, and the list of options that `uci` prints.
#include "lines.h"
#include "uci.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#define DEFAULT_VARIANT "chess"
enum { DEFAULT_HASH_MB = 16 };

static orrery_rules *default_rules(const char *variant) {
    orrery_rules_options options = {.size = sizeof options, .variant = variant};
    orrery_rules *rules = NULL;
    must_succeed(orrery_rules_new(&rules, &options, NULL));
    return rules;
}

static orrery_rules_options options_of(const orrery_rules *rules) {
    return (orrery_rules_options){
        .size = sizeof(orrery_rules_options),
        .variant = orrery_rules_text(rules, ORRERY_RULES_NAME),
        .stars = orrery_rules_text(rules, ORRERY_RULES_STARS),
        .king_squares = orrery_rules_text(rules, ORRERY_RULES_KING_SQUARES),
        .en_passant = orrery_rules_text(rules, ORRERY_RULES_EN_PASSANT),
    };
}

static bool is_space(const orrery_rules *rules) {
    return strcmp(orrery_rules_text(rules, ORRERY_RULES_NAME), "space") == 0;
}

// Neither the position nor what the engine has learnt means anything under other rules.
static void start_afresh(Uci *uci, const orrery_rules *model) {
    orrery_rules_options options = options_of(model);
    search_finish(&uci->search);
    orrery_position_free(uci->position);
    orrery_rules_free(uci->rules);
    must_succeed(orrery_rules_new(&uci->rules, &options, NULL));
    must_succeed(orrery_position_new(&uci->position, uci->rules, NULL, NULL));
    orrery_engine_clear(uci->engine);
}

static void set_variant(Uci *uci, const char *name) {
    orrery_rules_options options = {.size = sizeof options, .variant = name};
    orrery_rules *rules = NULL;
    if (orrery_rules_new(&rules, &options, uci->report) == ORRERY_OK)
        start_afresh(uci, is_space(rules) ? uci->space : rules);
    inform_of("setoption", uci->report);
    orrery_rules_free(rules);
}

static void set_space_settings(Uci *uci, const orrery_rules_options *options) {
    orrery_rules *space = NULL;
    if (orrery_rules_new(&space, options, uci->report) == ORRERY_OK) {
        orrery_rules_free(uci->space);
        uci->space = space;
        if (is_space(uci->rules))
            start_afresh(uci, space);
    }
    inform_of("setoption", uci->report);
}

static bool read_spin(uint64_t *out, const char *name, const char *text, int most) {
    if (read_digits(out, text) && *out >= 1 && *out <= (uint64_t)most)
        return true;
    inform("setoption: %s takes a whole number from 1 to %d, not '%.40s'", name, most, text);
    return false;
}

static void set_hash(Uci *uci, const char *text) {
    uint64_t megabytes = 0;
    if (!read_spin(&megabytes, "Hash", text, ORRERY_MAX_HASH_MB))
        return;
    orrery_engine_options options = {.size = sizeof options, .hash_mb = megabytes};
    orrery_engine *engine = NULL;
    if (orrery_engine_new(&engine, &options) != ORRERY_OK) {
        inform("setoption: there is not enough memory for a Hash of %zu MB", options.hash_mb);
        return;
    }
    search_finish(&uci->search);
    orrery_engine_free(uci->engine);
    uci->engine = engine;
}

static void set_level(Uci *uci, const char *text) {
    uint64_t level = 0;
    if (read_spin(&level, "Skill Level", text, ORRERY_MAX_LEVEL))
        uci->level = (int)level;
}

void uci_set_option(Uci *uci, char *words) {
    const char *value = split_at_word(words, "value");
    if (strcmp(take_word(&words), "name") != 0 || !value) {
        inform("setoption: expected 'name NAME value VALUE'");
        return;
    }

    const char *name = words;
    orrery_rules_options space = options_of(uci->space);
    if (strcasecmp(name, "UCI_Variant") == 0) {
        set_variant(uci, value);
    } else if (strcasecmp(name, "Hash") == 0) {
        set_hash(uci, value);
    } else if (strcasecmp(name, "Skill Level") == 0) {
        set_level(uci, value);
    } else if (strcasecmp(name, "StarSquares") == 0) {
        space.stars = value;
        set_space_settings(uci, &space);
    } else if (strcasecmp(name, "KingSquares") == 0) {
        space.king_squares = value;
        set_space_settings(uci, &space);
    } else if (strcasecmp(name, "EnPassantLevel") == 0) {
        space.en_passant = value;
        set_space_settings(uci, &space);
    } else {
        inform("setoption: unknown option '%.40s'", name);
    }
}

void uci_apply_defaults(Uci *uci) {
    orrery_engine_options options = {.size = sizeof options, .hash_mb = DEFAULT_HASH_MB};
    must_succeed(orrery_engine_new(&uci->engine, &options));
    uci->level = ORRERY_MAX_LEVEL;
    uci->space = default_rules("space");
    uci->rules = default_rules(DEFAULT_VARIANT);
    must_succeed(orrery_position_new(&uci->position, uci->rules, NULL, NULL));
}

void uci_list_options(void) {
    flockfile(stdout);
    printf("option name UCI_Variant type combo default " DEFAULT_VARIANT);
    for (size_t i = 0; orrery_variant_name(i); i++)
        printf(" var %s", orrery_variant_name(i));
    putchar('\n');
    funlockfile(stdout);

    reply("option name Hash type spin default %d min 1 max %d", DEFAULT_HASH_MB, ORRERY_MAX_HASH_MB);
    reply("option name Skill Level type spin default %d min 1 max %d", ORRERY_MAX_LEVEL, ORRERY_MAX_LEVEL);

    orrery_rules *space = default_rules("space");
    orrery_rules_options defaults = options_of(space);
    reply("option name StarSquares type string default %s", defaults.stars);
    reply("option name KingSquares type string default %s", defaults.king_squares);
    reply("option name EnPassantLevel type combo default %s var arrival var departure", defaults.en_passant);
    orrery_rules_free(space);
}
