#include "notation/pgn/tokens.h"

#include "base/text.h"
#include "notation/letters.h"

#include <string.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))

static bool ends_word(char c) {
    switch (c) {
    case '\0':
    case ' ':
    case '\n':
    case '{':
    case '}':
    case '(':
    case ')':
    case '[':
    case ']':
    case ';':
    case ',':
    case '$':
    case '!':
    case '?':
    case '*':
        return true;
    default:
        return false;
    }
}

static size_t scan_text(const char *text, const char *wanted) {
    size_t length = 0;
    while (wanted[length] && text[length] == wanted[length])
        length++;
    return wanted[length] ? 0 : length;
}

static size_t scan_any(const char *text, const char *const *choices, size_t count) {
    size_t length = 0;
    for (size_t i = 0; i < count && length == 0; i++)
        length = scan_text(text, choices[i]);
    return length;
}

// `phrases` are in lower case, and the text may be in either.
static size_t scan_phrase(const char *text, const char *const *phrases, size_t count) {
    for (size_t i = 0; i < count; i++) {
        size_t length = 0;
        while (phrases[i][length] && lower_case(text[length]) == phrases[i][length])
            length++;
        if (!phrases[i][length] && (ends_word(text[length]) || strchr("+#.", text[length])))
            return length;
    }
    return 0;
}

// `halves` gets one side's score.
static size_t scan_score(int *halves, const char *text) {
    static const char *const HALVES[] = {"1/2", "\u00bd", "0.5"};
    size_t length = scan_any(text, HALVES, COUNT(HALVES));
    *halves = length ? 1 : *text == '1' ? 2 : 0;
    return length ? length : *text == '0' || *text == '1';
}

static size_t scan_dash(const char *text) {
    static const char *const DASHES[] = {"-",      ":",      "\u2010", "\u2011",
                                         "\u2012", "\u2013", "\u2014", "\u2212"};
    return scan_any(text, DASHES, COUNT(DASHES));
}

size_t scan_result(const char **out, const char *text) {
    static const char *const RESULTS[] = {"0-1", "1/2-1/2", "1-0"};
    if (*text == '*') {
        *out = "*";
        return 1;
    }
    int white;
    int black;
    size_t first = scan_score(&white, text);
    if (first == 0 || text[first] == '.')
        return 0;
    const char *at = text + first + (text[first] == ' ');
    size_t dash = scan_dash(at);
    at += dash + (dash && at[dash] == ' ');
    size_t second = dash ? scan_score(&black, at) : 0;
    // What follows may be the next game's "1.", where files were joined without a line break.
    bool whole = second && white + black == 2;
    if (!whole && !(white == 1 && !dash && ends_word(text[first])))
        return 0;
    *out = RESULTS[white];
    return whole ? (size_t)(at - text) + second : first;
}

const char *standard_result(const char *text) {
    const char *result = NULL;
    return scan_result(&result, text) && strcmp(result, text) == 0 ? result : NULL;
}

// A sign, or a score with an F, sets `unplayed`.
static size_t scan_forfeit_score(int *halves, bool *unplayed, const char *text) {
    size_t length = *text == '+' ? 1 : *text == ':' ? 0 : scan_dash(text);
    if (length > 0) {
        *halves = *text == '+' ? 2 : 0;
        *unplayed = true;
        return length;
    }
    length = scan_score(halves, text);
    bool marked = length > 0 && lower_case(text[length]) == 'f';
    *unplayed |= marked;
    return length + marked;
}

size_t scan_forfeit(int halves[2], const char *text) {
    bool unplayed = false;
    size_t first = scan_forfeit_score(&halves[0], &unplayed, text);
    if (first == 0)
        return 0;
    const char *at = text + first + (text[first] == ' ');
    size_t dash = *at == '/' ? 1 : scan_dash(at);
    const char *rest = at + dash + (dash && at[dash] == ' ');
    size_t second = dash || unplayed ? scan_forfeit_score(&halves[1], &unplayed, rest) : 0;
    // In "+-" what looked like the dash is the second sign.
    if (second == 0 && unplayed)
        second = scan_forfeit_score(&halves[1], &unplayed, rest = at);
    static const char *const WORDS[] = {" ff", " forfeit"};
    size_t word = scan_phrase(rest + second, WORDS, COUNT(WORDS));
    if (second == 0 || halves[0] + halves[1] > (unplayed || word ? 2 : 1))
        return 0;
    return (size_t)(rest - text) + second + word;
}

static size_t scan_digits(long *out, const char *text) {
    size_t length = 0;
    for (*out = 0; is_digit(text[length]); length++)
        *out = *out < 100000000 ? *out * 10 + (text[length] - '0') : 1000000000;
    return length;
}

static size_t scan_dots(const char *text) {
    size_t length = 0;
    for (size_t more; (more = text[length] == '.' ? 1 : scan_text(text + length, "\u2026"));)
        length += more;
    return length;
}

size_t scan_move_number(long *out, const char *text) {
    size_t length = scan_digits(out, text);
    if (length == 0)
        return 0;
    size_t dots = (text[length] == ':' || text[length] == '-') && text[length + 1] == ' '
                      ? 1
                      : scan_dots(text + length);
    // Zeros alone begin castling.
    return *text == '0' && text[length] != '.' ? 0 : length + dots;
}

size_t scan_mark(long *out, const char *text) {
    // A longer sign comes before one that it starts with.
    static const struct {
        const char *sign;
        long number;
    } SIGNS[] = {
        {"!!", 3},       {"??", 4},      {"!?", 5},      {"?!", 6},       {"!", 1},        {"?", 2},
        {"+/=", 14},     {"+=", 14},     {"=/+", 15},    {"=+", 15},      {"+/-", 16},     {"-/+", 17},
        {"+-", 18},      {"-+", 19},     {"=", 10},      {"\u25a1", 7},   {"\u221e", 13},  {"\u2a72", 14},
        {"\u2a71", 15},  {"\u00b1", 16}, {"\u2213", 17}, {"+\u2212", 18}, {"\u2212+", 19}, {"+\u2013", 18},
        {"\u2013+", 19}, {"\u203c", 3},  {"\u2047", 4},  {"\u2049", 5},   {"\u2048", 6},
    };
    if (*text == '$')
        return is_digit(text[1]) ? 1 + scan_digits(out, text + 1) : 0;
    if (lower_case(*text) >= 'a')
        return 0;
    for (size_t i = 0; i < COUNT(SIGNS); i++) {
        size_t length = scan_text(text, SIGNS[i].sign);
        if (length) {
            *out = SIGNS[i].number;
            return length;
        }
    }
    return 0;
}

size_t scan_filler(const char *text) {
    static const char *const FILLERS[] = {"e.p.", "e. p.", "e.p", "ep",   "(e.p.)",    "(ep)",  "en passant",
                                          "++",   "+",     "#",   "mate", "checkmate", "check", "ch"};
    if (*text == ',')
        return 1;
    if (is_digit(text[1]) && *text != '.')
        return 0;
    size_t length = scan_phrase(text, FILLERS, COUNT(FILLERS));
    return length ? length : scan_dots(text);
}

size_t scan_null_move(const char *text) {
    static const char *const NULL_MOVES[] = {"--", "z0", "0000", "@@@@", "<>", "null", "pass"};
    return scan_phrase(text, NULL_MOVES, COUNT(NULL_MOVES));
}

size_t scan_remark(const char *text) {
    static const char *const REMARKS[] = {"white resigns", "black resigns", "resigns",     "resigned",
                                          "white wins",    "black wins",    "draw agreed", "drawn",
                                          "draw",          "stalemate"};
    return scan_phrase(text, REMARKS, COUNT(REMARKS));
}

// As in "Nf3+=", where the sign is not a check mark.
static bool is_final_sign(const char *text) {
    long number;
    size_t length = scan_mark(&number, text);
    return length > 0 && ends_word(text[length]);
}

size_t scan_word(const char *text) {
    size_t length = 0;
    for (;; length++) {
        const char *at = text + length;
        if (is_letter(*at))
            continue;
        if (is_digit(*at)) {
            if (length > 0 && (at[-1] == '+' || at[-1] == '#'))
                return length;
        } else if (length > 0 && at[0] == '(' && at[1] && strchr("QRBNqrbn", at[1]) && at[2] == ')') {
            length += 2; // as in e8(Q)
        } else if (ends_word(*at) || (length >= 2 && is_final_sign(at))) {
            return length;
        }
    }
}

static bool looks_like_english_move(const char *word) {
    char plain[MAX_MOVE_TEXT + 1];
    Pattern patterns[MAX_READINGS];
    plain_ascii(plain, sizeof plain, word);
    return read_patterns(patterns, plain, true) > 0;
}

bool looks_like_move(const char *text, size_t length) {
    char word[MAX_MOVE_TEXT + 1];
    if (length > MAX_MOVE_TEXT)
        return false;
    memcpy(word, text, length);
    word[length] = '\0';
    bool found = looks_like_english_move(word);
    EnglishMove english;
    for (size_t i = 0; !found && letters_at(i); i++)
        found = to_english(&english, letters_at(i), word, true) && looks_like_english_move(english.text);
    return found;
}
