// `setoption`, and the list of options that `uci` prints.
#include "lines.h"
#include "uci.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#define DEFAULT_VARIANT "chess"

static const struct {
    const char *name;
    int usual, least, most;
} spin_rules[SPIN_COUNT] = {
    [HASH] = {"Hash", 16, 1, ORRERY_MAX_HASH_MB},
    [THREADS] = {"Threads", 1, 1, ORRERY_MAX_THREADS},
    [MULTI_PV] = {"MultiPV", 1, 1, ORRERY_MAX_LINES},
    [SKILL_LEVEL] = {"Skill Level", ORRERY_MAX_LEVEL, 1, ORRERY_MAX_LEVEL},
    [MOVE_OVERHEAD] = {"Move Overhead", 10, 0, 5000},
};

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

static orrery_status new_engine(orrery_engine **out, const int spins[SPIN_COUNT]) {
    orrery_engine_options options = {
        .size = sizeof options, .hash_mb = (size_t)spins[HASH], .threads = spins[THREADS]};
    return orrery_engine_new(out, &options);
}

// The new engine is made first, so that the old one stays if there is no room for it.
static bool replace_engine(Uci *uci, const int spins[SPIN_COUNT]) {
    orrery_engine *engine = NULL;
    if (new_engine(&engine, spins) != ORRERY_OK) {
        inform("setoption: there is not enough memory for Hash %d with Threads %d", spins[HASH],
               spins[THREADS]);
        return false;
    }
    search_finish(&uci->search);
    orrery_engine_free(uci->engine);
    uci->engine = engine;
    must_succeed(orrery_engine_load_network(engine, uci->network.bytes, uci->network.size, NULL));
    return true;
}

// SPIN_COUNT if there is none of that name.
static Spin find_spin(const char *name) {
    Spin spin = 0;
    while (spin < SPIN_COUNT && strcasecmp(name, spin_rules[spin].name) != 0)
        spin++;
    return spin;
}

static void set_spin(Uci *uci, Spin spin, const char *text) {
    int least = spin_rules[spin].least, most = spin_rules[spin].most;
    uint64_t value = 0;
    if (!read_digits(&value, text) || value < (uint64_t)least || value > (uint64_t)most) {
        inform("setoption: %s takes a whole number from %d to %d, not '%.40s'", spin_rules[spin].name, least,
               most, text);
        return;
    }
    int spins[SPIN_COUNT];
    memcpy(spins, uci->spins, sizeof spins);
    spins[spin] = (int)value;

    // Some clients repeat every option before each search, which should not cost them the hash table.
    bool same_engine = spins[HASH] == uci->spins[HASH] && spins[THREADS] == uci->spins[THREADS];
    if (same_engine || replace_engine(uci, spins))
        uci->spins[spin] = spins[spin];
}

static void set_check(bool *out, const char *name, const char *text) {
    if (strcasecmp(text, "true") == 0 || strcasecmp(text, "false") == 0)
        *out = strcasecmp(text, "true") == 0;
    else
        inform("setoption: %s takes true or false, not '%.40s'", name, text);
}

void uci_set_option(Uci *uci, char *words) {
    const char *value = split_at_word(words, "value");
    if (strcmp(take_word(&words), "name") != 0 || !value) {
        inform("setoption: expected 'name NAME value VALUE'");
        return;
    }

    const char *name = words;
    Spin spin = find_spin(name);
    orrery_rules_options space = options_of(uci->space);
    if (strcasecmp(name, "UCI_Variant") == 0) {
        set_variant(uci, value);
    } else if (spin < SPIN_COUNT) {
        set_spin(uci, spin, value);
    } else if (strcasecmp(name, "Ponder") == 0) {
        bool unused; // the option only tells a client that it may send `go ponder`
        set_check(&unused, "Ponder", value);
    } else if (strcasecmp(name, "Use NNUE") == 0) {
        set_check(&uci->uses_network, "Use NNUE", value);
    } else if (strcasecmp(name, "EvalFile") == 0) {
        uci_set_network(uci, value);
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
    for (Spin spin = 0; spin < SPIN_COUNT; spin++)
        uci->spins[spin] = spin_rules[spin].usual;
    must_succeed(new_engine(&uci->engine, uci->spins));
    uci->uses_network = true;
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

    for (Spin spin = 0; spin < SPIN_COUNT; spin++)
        reply("option name %s type spin default %d min %d max %d", spin_rules[spin].name,
              spin_rules[spin].usual, spin_rules[spin].least, spin_rules[spin].most);
    reply("option name Ponder type check default false");
    reply("option name Use NNUE type check default true");
    reply("option name EvalFile type string default " NO_NETWORK_FILE);

    orrery_rules *space = default_rules("space");
    orrery_rules_options defaults = options_of(space);
    reply("option name StarSquares type string default %s", defaults.stars);
    reply("option name KingSquares type string default %s", defaults.king_squares);
    reply("option name EnPassantLevel type combo default %s var arrival var departure", defaults.en_passant);
    orrery_rules_free(space);
}
