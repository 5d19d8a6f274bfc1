#include "menu.h"

#include "../command.h"
#include "rules_text.h"
#include "text.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

// NULL unless the library knows the name, in any of its spellings.
static orrery_rules *rules_named(const char *name) {
    orrery_rules *rules = NULL;
    orrery_rules_new(&rules, &(orrery_rules_options){.size = sizeof(orrery_rules_options), .variant = name},
                     NULL);
    return rules;
}

// The games as the library lists them, but with its default first.
static const char *listed_game(size_t place) {
    orrery_rules *usual = allocated(rules_named(NULL));
    size_t usual_index = 0;
    while (strcmp(orrery_variant_name(usual_index), orrery_rules_text(usual, ORRERY_RULES_NAME)) != 0)
        usual_index++;
    orrery_rules_free(usual);
    if (place == 0)
        return orrery_variant_name(usual_index);
    return orrery_variant_name(place <= usual_index ? place - 1 : place);
}

static void offer_games(Completion *completion, const char *command, void *unused) {
    (void)unused;
    for (size_t place = 0; !*command && listed_game(place); place++)
        offer_word(completion, listed_game(place));
}

static const char *game_meant(const char *reply) {
    char *end = NULL;
    unsigned long number = *reply ? strtoul(reply, &end, 10) : 1;
    if (end && *end)
        number = 0;
    orrery_rules *named = rules_named(reply);
    const char *meant = NULL;
    for (size_t place = 0; !meant && listed_game(place); place++)
        if (number == place + 1 ||
            (named && strcmp(listed_game(place), orrery_rules_text(named, ORRERY_RULES_NAME)) == 0))
            meant = listed_game(place);
    orrery_rules_free(named);
    return meant;
}

const char *ask_for_game(Input *input) {
    fputs("Which game?\n\n", stderr);
    for (size_t place = 0; listed_game(place); place++) {
        orrery_rules *rules = allocated(rules_named(listed_game(place)));
        fprintf(stderr, "  %zu  %-16s %s\n", place + 1, orrery_rules_text(rules, ORRERY_RULES_TITLE),
                game_summary(rules));
        orrery_rules_free(rules);
    }
    fputc('\n', stderr);
    for (;;) {
        const char *reply = input_line(input, "Game [1]> ", offer_games, NULL);
        if (!reply || strcasecmp(reply, "quit") == 0 || strcasecmp(reply, "exit") == 0)
            return NULL;
        const char *game = game_meant(reply);
        if (game)
            return game;
        refuse("Type the number or the name of a game, or quit.");
    }
}
