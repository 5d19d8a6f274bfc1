#include "rules/options.h"

#include "base/report.h"
#include "base/text.h"
#include "rules/arguments.h"
#include "rules/names.h"
#include "rules/variants.h"

#include <string.h>

enum { MAX_VALUE_LENGTH = 1024 };

static const char SEPARATORS[] = ",; ";

#define OPTION_ARGUMENTS(option)                                                                             \
    keyword_argument("option", (option)->name), name_argument("label", (option)->label)

static bool is_word(const char *text, const char *word) {
    text += strspn(text, " ");
    for (; *word; text++, word++)
        if (lower_case(*text) != lower_case(*word))
            return false;
    return text[strspn(text, " ")] == '\0';
}

static orrery_status read_squares(Bitboard *out, const orrery_option *option, const char *typed,
                                  orrery_report *report) {
    char list[MAX_VALUE_LENGTH + 1];
    if (plain_ascii(list, sizeof list, typed) > MAX_VALUE_LENGTH)
        return refuse(report, ORRERY_TOO_LARGE, ORRERY_REASON_SETTING, MSG_option_too_long,
                      OPTION_ARGUMENTS(option), number_argument("limit", MAX_VALUE_LENGTH));
    *out = 0;
    if (is_word(list, "-") || is_word(list, "none"))
        return ORRERY_OK;
    for (const char *at = list + strspn(list, SEPARATORS); *at; at += strspn(at, SEPARATORS)) {
        size_t length = strcspn(at, SEPARATORS);
        Square square = length == 2 ? read_square(at) : NO_SQUARE;
        if (square == NO_SQUARE)
            return refuse(report, ORRERY_MALFORMED, ORRERY_REASON_SETTING, MSG_option_not_a_square,
                          OPTION_ARGUMENTS(option), input_argument(at, length));
        *out |= bit(square);
        at += length;
    }
    if (!*out)
        return refuse(report, ORRERY_MALFORMED, ORRERY_REASON_SETTING, MSG_option_empty,
                      OPTION_ARGUMENTS(option));
    return ORRERY_OK;
}

// The squares keep the order in which they were given, so that a PGN tag is written back as it was read.
static void write_squares(char out[OPTION_TEXT_SIZE], Bitboard squares, const char *typed) {
    Text text = text_into(out, OPTION_TEXT_SIZE);
    for (; *typed; typed++) {
        Square square = read_square(typed);
        if (square != NO_SQUARE && (squares & bit(square))) {
            text_format(&text, "%s%s", text.length ? "," : "", square_name(square).text);
            squares ^= bit(square);
        }
    }
    if (text.length == 0)
        text_char(&text, '-');
}

static orrery_status read_choice(uint64_t *out, const orrery_option *option, const char *typed,
                                 orrery_report *report) {
    List choices = {0};
    for (*out = 0; option->choices[*out]; ++*out) {
        if (is_word(typed, option->choices[*out]))
            return ORRERY_OK;
        list_add(&choices, option->choices[*out]);
    }
    return refuse(report, ORRERY_MALFORMED, ORRERY_REASON_SETTING, MSG_option_not_a_choice,
                  OPTION_ARGUMENTS(option), LIST_ARGUMENTS(choices), input_argument(typed, strlen(typed)));
}

static orrery_status read_value(uint64_t *out, const orrery_option *option, const char *typed,
                                orrery_report *report) {
    return option->kind == ORRERY_OPTION_SQUARES ? read_squares(out, option, typed, report)
                                                 : read_choice(out, option, typed, report);
}

// MAX_OPTIONS if the game has no such option.
static size_t find_option(const Variant *variant, const char *name) {
    size_t index = 0;
    while (index < MAX_OPTIONS &&
           !(variant->options[index].name && is_word(name, variant->options[index].name)))
        index++;
    return index;
}

static orrery_status refuse_option(const Variant *variant, const char *name, orrery_report *report) {
    for (size_t game = 0; game < GAMES; game++) {
        const Variant *owner = variant_at(game);
        size_t index = find_option(owner, name);
        if (index < MAX_OPTIONS)
            return refuse(report, ORRERY_INVALID, ORRERY_REASON_SETTING, MSG_option_of_other_game,
                          GAME_ARGUMENTS(variant), OPTION_ARGUMENTS(&owner->options[index]),
                          keyword_argument("owner", owner->name), name_argument("ownerTitle", owner->title));
    }
    return refuse(report, ORRERY_MALFORMED, ORRERY_REASON_SETTING, MSG_option_unknown,
                  GAME_ARGUMENTS(variant), input_argument(name, strlen(name)));
}

bool has_default_value(const Rules *rules, size_t index) {
    const orrery_option *option = &rules->variant->options[index];
    uint64_t value = 0;
    read_value(&value, option, option->default_value, NULL);
    return value == rules->option_values[index];
}

// Here the squares are in the board's order, so that equal rulesets have equal texts.
static void write_ruleset(Rules *rules) {
    const orrery_option *options = rules->variant->options;
    Text text = text_into(rules->ruleset_text, sizeof rules->ruleset_text);
    text_add(&text, rules->variant->name);
    for (size_t i = 0; i < MAX_OPTIONS && options[i].name; i++) {
        if (has_default_value(rules, i))
            continue;
        Bitboard squares = options[i].kind == ORRERY_OPTION_SQUARES ? rules->option_values[i] : 0;
        text_format(&text, ";%s=%s", options[i].name, squares ? "" : rules->option_texts[i]);
        while (squares) {
            text_add(&text, square_name(pop_square(&squares)).text);
            text_add(&text, squares ? "," : "");
        }
    }
}

static orrery_status read_option(Rules *rules, size_t index, const char *typed, orrery_report *report) {
    const orrery_option *option = &rules->variant->options[index];
    uint64_t *value = &rules->option_values[index];
    orrery_status status = read_value(value, option, typed, report);
    if (status != ORRERY_OK)
        return status;
    if (option->kind == ORRERY_OPTION_SQUARES)
        write_squares(rules->option_texts[index], *value, typed);
    else
        memcpy(rules->option_texts[index], option->choices[*value], strlen(option->choices[*value]) + 1);
    return ORRERY_OK;
}

orrery_status read_options(Rules *rules, const orrery_setting *settings, size_t count,
                           orrery_report *report) {
    const Variant *variant = rules->variant;
    const char *typed[MAX_OPTIONS] = {0};
    for (size_t i = 0; i < count; i++) {
        if (!settings[i].value)
            continue;
        size_t index = find_option(variant, settings[i].name);
        if (index == MAX_OPTIONS)
            return refuse_option(variant, settings[i].name, report);
        typed[index] = settings[i].value;
    }

    // Every bad value gets a note, and the first gives the status.
    orrery_status first = ORRERY_OK;
    for (size_t i = 0; i < MAX_OPTIONS && variant->options[i].name; i++) {
        orrery_status status =
            read_option(rules, i, typed[i] ? typed[i] : variant->options[i].default_value, report);
        first = first == ORRERY_OK ? status : first;
    }
    if (first != ORRERY_OK)
        return first;
    if (variant->apply_options)
        variant->apply_options(rules);
    write_ruleset(rules);
    return ORRERY_OK;
}

const char *orrery_rules_option(const Rules *rules, const char *name) {
    size_t index = find_option(rules->variant, name);
    return index < MAX_OPTIONS ? rules->option_texts[index] : NULL;
}

orrery_status orrery_rules_parse(Rules **out, const char *ruleset, orrery_report *report) {
    enum { MAX_LENGTH = 1024 };
    report_clear(report);
    char text[MAX_LENGTH + 1];
    if (plain_ascii(text, sizeof text, ruleset) > MAX_LENGTH)
        return refuse(report, ORRERY_TOO_LARGE, ORRERY_REASON_SETTING, MSG_ruleset_too_long,
                      number_argument("limit", MAX_LENGTH));

    orrery_setting settings[MAX_LENGTH / 2]; // each has a semicolon and an equals sign
    size_t count = 0;
    for (char *end = strchr(text, ';'); end;) {
        *end = '\0';
        char *name = end + 1;
        end = strchr(name, ';');
        size_t length = strcspn(name, "=;");
        if (name[length] == '=') {
            name[length] = '\0';
            settings[count++] = (orrery_setting){name, name + length + 1};
        } else if (strspn(name, " ") < length) {
            return refuse(report, ORRERY_MALFORMED, ORRERY_REASON_SETTING, MSG_option_without_value,
                          input_argument(name, length));
        }
    }
    return orrery_rules_from_settings(out, text, settings, count, report);
}
