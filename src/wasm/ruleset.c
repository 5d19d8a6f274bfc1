// A game's options, as JSON. bindings/js/src/ruleset.ts reads this shape.
#include "answer.h"

const char *EXPORT(options_json)(const char *variant) {
    begin_answer();
    put("[");
    const orrery_option *option;
    for (size_t i = 0; (option = orrery_variant_option(variant, i)); i++) {
        next_item();
        put("{\"name\":\"%s\",\"kind\":\"%s\",\"default\":\"%s\",\"choices\":[", option->name,
            option->kind == ORRERY_OPTION_SQUARES ? "squares" : "choice", option->default_value);
        for (const char *const *choice = option->choices; choice && *choice; choice++) {
            next_item();
            put_string(*choice);
        }
        put("]}");
    }
    put("]");
    return answer();
}
