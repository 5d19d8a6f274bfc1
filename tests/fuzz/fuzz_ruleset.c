// A ruleset that is accepted has a text that reads back the same, and a guess at any text is one of the
// games.
#include "support.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = text_of(data, size);
    orrery_rules *rules = NULL;
    orrery_rules *again = NULL;
    check_report(orrery_rules_parse(&rules, text, shared_report()));
    if (rules) {
        const char *canonical = orrery_rules_text(rules, ORRERY_RULES_RULESET);
        require(orrery_rules_parse(&again, canonical, NULL) == ORRERY_OK);
        require(strcmp(canonical, orrery_rules_text(again, ORRERY_RULES_RULESET)) == 0);
        for (orrery_cell cell = 0; cell < 64; cell++)
            require(orrery_rules_marks(rules, cell) == orrery_rules_marks(again, cell));
    }

    const char *guess = orrery_guess_variant(text);
    for (size_t i = 0; guess && guess != orrery_variant_name(i); i++)
        require(orrery_variant_name(i));

    orrery_rules_free(again);
    orrery_rules_free(rules);
    free(text);
    return 0;
}
