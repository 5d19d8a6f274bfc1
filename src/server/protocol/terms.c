#include "terms.h"

#include <string.h>
#include <utf8proc.h>

enum { MIN_INITIAL_MS = 100, MAX_INCREMENT_MS = 60 * 60 * 1000, MAX_DAYS = 30 };

static bool read_setting(const json_t *setup, const char *name, Need need, char *out, size_t size,
                         Error *error) {
    const char *text = NULL;
    if (!field_text(setup, name, need, &text, error))
        return false;
    if (text && (!*text || strlen(text) >= size))
        return reject(error, ERROR_INVALID, "\"%s\" must have 1 to %zu bytes", name, size - 1);
    snprintf(out, size, "%s", text ? text : "");
    return true;
}

bool setup_read(const json_t *body, Terms *terms, Error *error) {
    const json_t *setup = NULL;
    RulesetSpec *ruleset = &terms->ruleset;
    const char *names[2 + OPTION_COUNT + 1] = {"variant", "fen"};
    memcpy((void *)(names + 2), (const void *)option_names, sizeof option_names);
    bool read = field_object(body, "setup", REQUIRED, &setup, error) &&
                fields_are_among(setup, names, error) &&
                read_setting(setup, "variant", REQUIRED, ruleset->variant, sizeof ruleset->variant, error) &&
                read_setting(setup, "fen", OPTIONAL, terms->fen, sizeof terms->fen, error);
    for (int i = 0; read && i < OPTION_COUNT; i++)
        read = read_setting(setup, option_names[i], OPTIONAL, ruleset->options[i], OPTION_TEXT_SIZE, error);
    return read;
}

bool clock_read(const json_t *clock, Terms *terms, Error *error) {
    int64_t days = -1, initial = -1, increment = 0;
    terms->initial_ms = terms->increment_ms = terms->days = 0;
    if (!clock)
        return true;
    if (!fields_are_among(clock, FIELDS("days", "initialMs", "incrementMs"), error) ||
        !field_number(clock, "days", OPTIONAL, &days, error) ||
        !field_number(clock, "initialMs", days < 0 ? REQUIRED : OPTIONAL, &initial, error) ||
        !field_number(clock, "incrementMs", OPTIONAL, &increment, error))
        return false;
    if (days >= 0) {
        if (days < 1 || days > MAX_DAYS || initial >= 0 || increment > 0)
            return reject(error, ERROR_INVALID, "a clock of days has 1 to %d a move, and no other time",
                          MAX_DAYS);
        terms->days = (int)days;
        return true;
    }
    if (initial < MIN_INITIAL_MS || initial > DAY_MS || increment > MAX_INCREMENT_MS)
        return reject(error, ERROR_INVALID,
                      "a clock starts with between %d ms and a day, and adds up to an hour a move",
                      MIN_INITIAL_MS);
    terms->initial_ms = initial;
    terms->increment_ms = increment;
    return true;
}

bool terms_read(const json_t *body, Terms *terms, Error *error) {
    *terms = (Terms){0};
    const json_t *clock = NULL;
    return setup_read(body, terms, error) && field_object(body, "clock", OPTIONAL, &clock, error) &&
           clock_read(clock, terms, error) && field_switch(body, "rated", &terms->rated, error) &&
           field_switch(body, "public", &terms->shown, error);
}

bool colour_read(const json_t *body, orrery_colour *out, Error *error) {
    const char *word = "random";
    if (!field_text(body, "colour", OPTIONAL, &word, error))
        return false;
    *out = ORRERY_NOBODY;
    for (orrery_colour colour = ORRERY_WHITE; colour <= ORRERY_BLACK; colour++)
        if (strcmp(word, colour_word(colour)) == 0)
            *out = colour;
    return *out != ORRERY_NOBODY || strcmp(word, "random") == 0 ||
           reject(error, ERROR_MALFORMED, "\"colour\" must be white, black or random");
}

// Controls, line breaks and the marks that reorder or hide text. Joiners stay, since scripts and emoji need
// them.
static bool disturbs_text(uint32_t code) {
    return code < 0x20 || (code >= 0x7f && code <= 0x9f) || code == 0x61c || code == 0x200b ||
           code == 0x200e || code == 0x200f || (code >= 0x2028 && code <= 0x202e) ||
           (code >= 0x2060 && code <= 0x206f) || code == 0xfeff || (code >= 0xfff9 && code <= 0xfffb) ||
           code == 0xfffe || code == 0xffff;
}

bool line_read(const json_t *body, const char *field, char *out, int most_characters, Error *error) {
    const json_t *value = json_object_get(body, field);
    const char *start = json_string_value(value);
    if (!start)
        return field_text(body, field, OPTIONAL, &start, error);
    const char *end = start + json_string_length(value);
    start += strspn(start, " ");
    while (end > start && end[-1] == ' ')
        end--;
    int count = 0;
    for (const char *cursor = start; cursor < end; count++) {
        utf8proc_int32_t code = 0;
        utf8proc_ssize_t length = utf8proc_iterate((const utf8proc_uint8_t *)cursor, end - cursor, &code);
        if (length <= 0 || disturbs_text((uint32_t)code))
            return reject_for(error, ERROR_INVALID, "control-characters",
                              "a %s may not have control characters, or marks that reorder text", field);
        cursor += length;
    }
    if (count > most_characters)
        return reject_with(error, ERROR_INVALID, "text-length", most_characters,
                           "a %s may have %d characters", field, most_characters);
    snprintf(out, (size_t)most_characters * 4 + 1, "%.*s", (int)(end - start), start);
    return true;
}

bool name_read(const json_t *body, char name[NAME_SIZE], Error *error) {
    return line_read(body, "name", name, MAX_NAME_CHARACTERS, error);
}
