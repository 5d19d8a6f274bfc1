#include "variant_menu.h"

#include "command.h"
#include "terminal/display/paragraph.h"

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

static void complete_variants(Completion *completion, const char *command, void *unused) {
    (void)unused;
    for (size_t place = 0; !*command && orrery_variant_name(place); place++)
        add_completion(completion, orrery_variant_name(place));
}

static const char *variant_meant(const char *reply) {
    char *end = NULL;
    unsigned long number = *reply ? strtoul(reply, &end, 10) : 1;
    if (end && *end)
        number = 0;
    orrery_rules *named = rules_named(reply);
    const char *meant = NULL;
    for (size_t place = 0; !meant && orrery_variant_name(place); place++)
        if (number == place + 1 ||
            (named && strcmp(orrery_variant_name(place), orrery_rules_text(named, ORRERY_RULES_NAME)) == 0))
            meant = orrery_variant_name(place);
    orrery_rules_free(named);
    return meant;
}

const char *ask_for_variant(Input *input) {
    fputs("Which game?\n\n", stderr);
    for (size_t place = 0; orrery_variant_name(place); place++) {
        orrery_rules *rules = allocated(rules_named(orrery_variant_name(place)));
        fprintf(stderr, "  %zu  %-16s %s\n", place + 1, orrery_rules_text(rules, ORRERY_RULES_TITLE),
                orrery_rules_text(rules, ORRERY_RULES_SUMMARY));
        orrery_rules_free(rules);
    }
    fputc('\n', stderr);
    for (;;) {
        const char *reply = input_line(input, "Game [1]> ", complete_variants, NULL);
        if (!reply || strcasecmp(reply, "quit") == 0 || strcasecmp(reply, "exit") == 0)
            return NULL;
        const char *game = variant_meant(reply);
        if (game)
            return game;
        refuse("Type the number or the name of a game, or quit.");
    }
}
