// A game's options, as JSON.
#include "board.h"

void put_option_values(const orrery_rules *rules) {
    const orrery_option *option;
    for (size_t i = 0; (option = orrery_variant_option(orrery_rules_text(rules, ORRERY_RULES_NAME), i));
         i++) {
        next_item();
        put("\"%s\":\"%s\"", option->name, orrery_rules_option(rules, option->name));
    }
}

const char *EXPORT(options_json)(const char *variant) {
    begin_answer();
    put("[");
    const orrery_option *option;
    for (size_t i = 0; (option = orrery_variant_option(variant, i)); i++) {
        next_item();
        put("{\"name\":\"%s\",\"tag\":\"%s\",\"kind\":\"%s\",\"default\":\"%s\",\"choices\":[", option->name,
            option->tag, option->kind == ORRERY_OPTION_SQUARES ? "squares" : "choice", option->default_value);
        for (const char *const *choice = option->choices; choice && *choice; choice++) {
            next_item();
            put_string(*choice);
        }
        put("]}");
    }
    put("]");
    return answer();
}
