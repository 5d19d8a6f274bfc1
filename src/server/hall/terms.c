// What a creator chooses: the set-up, the clock and a name.
#include "server/hall/arbiter.h"
#include "server/hall/handlers.h"

#include <string.h>
#include <utf8proc.h>

enum { MIN_INITIAL_MS = 100, MAX_INCREMENT_MS = 60 * 60 * 1000, MAX_DAYS = 30 };

static bool read_setting(const Request *request, const json_t *setup, const char *name, Need need, char *out,
                         size_t size) {
    const char *text = NULL;
    if (!field_text(request, setup, name, need, &text))
        return false;
    if (text && (!*text || strlen(text) >= size))
        return request_refuse(request, "invalid", "\"%s\" must have 1 to %zu bytes", name, size - 1);
    snprintf(out, size, "%s", text ? text : "");
    return true;
}

static bool read_setup(const Request *request, Terms *terms) {
    const json_t *setup = NULL;
    Edition *edition = &terms->edition;
    return field_object(request, "setup", REQUIRED, &setup) &&
           fields_are_among(request, setup, FIELDS("variant", "fen", "stars", "kingSquares", "enPassant")) &&
           read_setting(request, setup, "variant", REQUIRED, edition->variant, sizeof edition->variant) &&
           read_setting(request, setup, "fen", OPTIONAL, terms->fen, sizeof terms->fen) &&
           read_setting(request, setup, "stars", OPTIONAL, edition->stars, sizeof edition->stars) &&
           read_setting(request, setup, "kingSquares", OPTIONAL, edition->king_squares,
                        sizeof edition->king_squares) &&
           read_setting(request, setup, "enPassant", OPTIONAL, edition->en_passant,
                        sizeof edition->en_passant);
}

static bool read_clock(const Request *request, Terms *terms) {
    const json_t *clock = NULL;
    int64_t days = -1, initial = -1, increment = 0;
    if (!field_object(request, "clock", OPTIONAL, &clock))
        return false;
    if (!clock)
        return true;
    if (!fields_are_among(request, clock, FIELDS("days", "initialMs", "incrementMs")) ||
        !field_number(request, clock, "days", OPTIONAL, &days) ||
        !field_number(request, clock, "initialMs", days < 0 ? REQUIRED : OPTIONAL, &initial) ||
        !field_number(request, clock, "incrementMs", OPTIONAL, &increment))
        return false;
    if (days >= 0) {
        if (days < 1 || days > MAX_DAYS || initial >= 0 || increment > 0)
            return request_refuse(request, "invalid", "a clock of days has 1 to %d a move, and no other time",
                                  MAX_DAYS);
        terms->days = (int)days;
        return true;
    }
    if (initial < MIN_INITIAL_MS || initial > DAY_MS || increment > MAX_INCREMENT_MS)
        return request_refuse(request, "invalid",
                              "a clock starts with between %d ms and a day, and adds up to an hour a move",
                              MIN_INITIAL_MS);
    terms->initial_ms = initial;
    terms->increment_ms = increment;
    return true;
}

static void respell(char *setting, size_t size, const orrery_rules *rules, orrery_rules_field field) {
    if (*setting)
        snprintf(setting, size, "%s", orrery_rules_text(rules, field));
}

orrery_game *terms_read(const Request *request, Terms *terms) {
    if (!read_setup(request, terms) || !read_clock(request, terms))
        return NULL;
    orrery_game *game = arbiter_new_game(request->hall, terms);
    if (!game) {
        request_refuse_as_reported(request, "invalid");
        return NULL;
    }
    const orrery_position *position = orrery_game_position(game);
    const orrery_rules *rules = orrery_position_rules(position);
    Edition *edition = &terms->edition;
    respell(edition->variant, sizeof edition->variant, rules, ORRERY_RULES_NAME);
    respell(edition->stars, sizeof edition->stars, rules, ORRERY_RULES_STARS);
    respell(edition->king_squares, sizeof edition->king_squares, rules, ORRERY_RULES_KING_SQUARES);
    respell(edition->en_passant, sizeof edition->en_passant, rules, ORRERY_RULES_EN_PASSANT);
    if (*terms->fen)
        orrery_position_fen(terms->fen, sizeof terms->fen, position);
    return game;
}

// Controls, line breaks and the marks that reorder or hide text. Joiners stay, since scripts and emoji need
// them.
static bool disturbs_text(uint32_t code) {
    return code < 0x20 || (code >= 0x7f && code <= 0x9f) || code == 0x61c || code == 0x200b ||
           code == 0x200e || code == 0x200f || (code >= 0x2028 && code <= 0x202e) ||
           (code >= 0x2060 && code <= 0x206f) || code == 0xfeff || (code >= 0xfff9 && code <= 0xfffb) ||
           code == 0xfffe || code == 0xffff;
}

bool name_read(const Request *request, Player *player) {
    const json_t *value = json_object_get(request->body, "name");
    const char *start = json_string_value(value);
    if (!start)
        return field_text(request, request->body, "name", OPTIONAL, &start);
    const char *end = start + json_string_length(value);
    start += strspn(start, " ");
    while (end > start && end[-1] == ' ')
        end--;
    int count = 0;
    for (const char *cursor = start; cursor < end; count++) {
        utf8proc_int32_t code = 0;
        utf8proc_ssize_t length = utf8proc_iterate((const utf8proc_uint8_t *)cursor, end - cursor, &code);
        if (length <= 0 || disturbs_text((uint32_t)code))
            return request_refuse(request, "invalid",
                                  "a name may not have control characters, or marks that reorder text");
        cursor += length;
    }
    if (count > MAX_NAME_CHARACTERS)
        return request_refuse(request, "invalid", "a name may have %d characters", MAX_NAME_CHARACTERS);
    snprintf(player->name, sizeof player->name, "%.*s", (int)(end - start), start);
    return true;
}
