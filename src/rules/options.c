#include "rules/options.h"

#include "base/report.h"
#include "base/text.h"
#include "rules/names.h"

#include <string.h>

enum { MAX_SETTING_LENGTH = 1024 };

static const char SEPARATORS[] = ",; ";

static bool is_word(const char *text, const char *word) {
    text += strspn(text, " ");
    for (; *word; text++, word++)
        if (lower_case(*text) != *word)
            return false;
    return text[strspn(text, " ")] == '\0';
}

static orrery_status read_squares(Bitboard *out, const char *what, const char *typed, orrery_report *report) {
    char list[MAX_SETTING_LENGTH + 1];
    if (plain_ascii(list, sizeof list, typed) > MAX_SETTING_LENGTH)
        return refuse(report, ORRERY_TOO_LARGE, ORRERY_REASON_SETTING,
                      "the list of %s is longer than %d bytes", what, MAX_SETTING_LENGTH);
    *out = 0;
    if (is_word(list, "-") || is_word(list, "none"))
        return ORRERY_OK;
    for (const char *at = list + strspn(list, SEPARATORS); *at; at += strspn(at, SEPARATORS)) {
        size_t length = strcspn(at, SEPARATORS);
        Square square = length == 2 ? read_square(at) : NO_SQUARE;
        if (square == NO_SQUARE)
            return refuse(report, ORRERY_MALFORMED, ORRERY_REASON_SETTING,
                          "\"%s\" among the %s is not a square: write them as c3,f3, or - for none",
                          excerpt(at, length).text, what);
        *out |= bit(square);
        at += length;
    }
    if (!*out)
        return refuse(report, ORRERY_MALFORMED, ORRERY_REASON_SETTING,
                      "the list of %s is empty: write them as c3,f3, or - for none", what);
    return ORRERY_OK;
}

// The squares keep the order in which they were given, so that a PGN tag is written back as it was read.
static void write_squares(char out[SQUARE_LIST_SIZE], Bitboard squares, const char *typed) {
    Text text = text_into(out, SQUARE_LIST_SIZE);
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

static orrery_status read_en_passant(Rules *rules, const char *typed, orrery_report *report) {
    rules->en_passant_on_departure = typed && is_word(typed, "departure");
    if (!typed || rules->en_passant_on_departure || is_word(typed, "arrival"))
        return ORRERY_OK;
    return refuse(report, ORRERY_MALFORMED, ORRERY_REASON_SETTING,
                  "the en passant level is arrival or departure, not \"%s\"",
                  excerpt(typed, strlen(typed)).text);
}

orrery_status read_settings(Rules *rules, const orrery_rules_options *options, orrery_report *report) {
    const Variant *variant = rules->variant;
    if (!variant->stars) {
        const char *given = options->stars          ? "stars"
                            : options->king_squares ? "king squares"
                            : options->en_passant   ? "choice of en passant level"
                                                    : NULL;
        return given ? refuse(report, ORRERY_INVALID, ORRERY_REASON_SETTING,
                              "%s has no %s: that setting belongs to Space Chess", variant->title, given)
                     : ORRERY_OK;
    }
    const char *stars = options->stars ? options->stars : variant->stars;
    const char *king_squares = options->king_squares ? options->king_squares : variant->king_squares;
    orrery_status statuses[3];
    statuses[0] = read_squares(&rules->stars, "stars", stars, report);
    statuses[1] = read_squares(&rules->king_squares, "king squares", king_squares, report);
    statuses[2] = read_en_passant(rules, options->en_passant, report);
    for (int i = 0; i < 3; i++)
        if (statuses[i] != ORRERY_OK)
            return statuses[i];
    write_squares(rules->stars_text, rules->stars, stars);
    write_squares(rules->king_squares_text, rules->king_squares, king_squares);
    return ORRERY_OK;
}

const char *setting_text(const Rules *rules, orrery_rules_field field) {
    if (!rules->variant->stars)
        return NULL;
    switch (field) {
    case ORRERY_RULES_STARS:
        return rules->stars_text;
    case ORRERY_RULES_KING_SQUARES:
        return rules->king_squares_text;
    case ORRERY_RULES_EN_PASSANT:
        return rules->en_passant_on_departure ? "departure" : "arrival";
    default:
        return NULL;
    }
}

static bool lists_exactly(const char *list, Bitboard squares) {
    Bitboard listed = 0;
    return read_squares(&listed, "squares", list, NULL) == ORRERY_OK && listed == squares;
}

bool is_default_setting(const Rules *rules, orrery_rules_field field) {
    if (!rules->variant->stars)
        return true;
    if (field == ORRERY_RULES_STARS)
        return lists_exactly(rules->variant->stars, rules->stars);
    if (field == ORRERY_RULES_KING_SQUARES)
        return lists_exactly(rules->variant->king_squares, rules->king_squares);
    return !rules->en_passant_on_departure;
}
