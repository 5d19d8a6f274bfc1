// `setoption`, and the list of options that `uci` prints.
#include "lines.h"
#include "support/text.h"
#include "support/variant_options.h"
#include "uci.h"

#include <stdio.h>
#include <stdlib.h>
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

// The place of a game in `rulesets`. `variant` is the name as the library spells it.
static orrery_rules **ruleset_place(Uci *uci, const char *variant) {
    size_t index = 0;
    while (strcmp(orrery_variant_name(index), variant) != 0)
        index++;
    return &uci->rulesets[index];
}

static const orrery_rules *ruleset_of(Uci *uci, const char *variant) {
    orrery_rules **place = ruleset_place(uci, variant);
    if (!*place)
        must_succeed(orrery_rules_parse(place, variant, NULL));
    return *place;
}

// Neither the position nor what the engine has learnt means anything under other rules.
static void start_afresh(Uci *uci, const orrery_rules *rules) {
    search_finish(&uci->search);
    orrery_position_free(uci->position);
    uci->rules = rules;
    uci->position_refused = false;
    must_succeed(orrery_position_new(&uci->position, rules, NULL, NULL));
    orrery_engine_clear(uci->engine);
}

static void set_variant(Uci *uci, const char *name) {
    orrery_rules *named = NULL;
    if (orrery_rules_from_settings(&named, name, NULL, 0, uci->report) == ORRERY_OK)
        start_afresh(uci, ruleset_of(uci, orrery_rules_text(named, ORRERY_RULES_NAME)));
    inform_of("setoption", uci->report);
    orrery_rules_free(named);
}

static void change_setting(Uci *uci, const char *variant, orrery_setting change) {
    const orrery_rules *old = ruleset_of(uci, variant);
    size_t count = 0;
    while (orrery_variant_option(variant, count))
        count++;
    orrery_setting *settings = allocated(calloc(count + 1, sizeof *settings));
    for (size_t i = 0; i < count; i++) {
        const char *name = orrery_variant_option(variant, i)->name;
        settings[i] = (orrery_setting){name, orrery_rules_option(old, name)};
    }
    settings[count] = change;

    orrery_rules *changed = NULL;
    if (orrery_rules_from_settings(&changed, variant, settings, count + 1, uci->report) == ORRERY_OK) {
        if (uci->rules == old)
            start_afresh(uci, changed);
        orrery_rules **place = ruleset_place(uci, variant);
        orrery_rules_free(*place);
        *place = changed;
    }
    inform_of("setoption", uci->report);
    free(settings);
}

// A game's option goes by the name of its PGN tag. False if no game has it.
static bool set_variant_option(Uci *uci, const char *tag, const char *value) {
    bool known = false;
    const char *variant;
    const orrery_option *option;
    for (size_t game = 0; (variant = orrery_variant_name(game)); game++) {
        for (size_t i = 0; (option = orrery_variant_option(variant, i)); i++) {
            if (strcasecmp(option->tag, tag) == 0) {
                change_setting(uci, variant, (orrery_setting){option->name, value});
                known = true;
            }
        }
    }
    return known;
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
    } else if (!set_variant_option(uci, name, value)) {
        inform("setoption: unknown option '%.40s'", name);
    }
}

void uci_apply_defaults(Uci *uci) {
    for (Spin spin = 0; spin < SPIN_COUNT; spin++)
        uci->spins[spin] = spin_rules[spin].usual;
    must_succeed(new_engine(&uci->engine, uci->spins));
    uci->uses_network = true;
    size_t games = 0;
    while (orrery_variant_name(games))
        games++;
    uci->rulesets = allocated(calloc(games + 1, sizeof(orrery_rules *)));
    uci->rules = ruleset_of(uci, DEFAULT_VARIANT);
    must_succeed(orrery_position_new(&uci->position, uci->rules, NULL, NULL));
}

static void list_variant_option(const orrery_option *option) {
    bool is_choice = option->kind == ORRERY_OPTION_CHOICE;
    Text line = {0};
    text_add(&line, "option name %s type %s default %s", option->tag, is_choice ? "combo" : "string",
             option->default_value);
    for (size_t i = 0; is_choice && option->choices[i]; i++)
        text_add(&line, " var %s", option->choices[i]);
    reply("%s", line.chars);
    text_free(&line);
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
    for (size_t i = 0; declared_option(i); i++)
        list_variant_option(declared_option(i));
}
