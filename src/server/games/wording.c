#include "wording.h"

#include <stdarg.h>

Words words(const char *format, ...) {
    Words out;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(out.text, sizeof out.text, format, arguments); // NOLINT(clang-analyzer-valist.Uninitialized)
    va_end(arguments);
    return out;
}

const char *person_label(PersonKind kind) {
    return kind == PERSON_GUEST ? " (guest)" : kind == PERSON_BOT ? " (bot)" : "";
}

const char *account_word(PersonKind kind) {
    return kind == PERSON_GUEST ? NULL : kind == PERSON_BOT ? "bot" : "member";
}

Words terms_words(Rulesets *rulesets, const Terms *terms) {
    orrery_game *game = new_game(rulesets, terms, NULL);
    const char *title =
        game ? orrery_rules_text(orrery_position_rules(orrery_game_position(game)), ORRERY_RULES_TITLE) : "";
    Words out = terms->initial_ms ? words("%s, %.3g+%.3g", title, (double)terms->initial_ms / MINUTE_MS,
                                          (double)terms->increment_ms / 1000)
                : terms->days
                    ? words("%s, %d %s a move", title, terms->days, terms->days == 1 ? "day" : "days")
                    : words("%s, no clock", title);
    orrery_game_free(game);
    return out;
}
