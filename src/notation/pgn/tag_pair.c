#include "notation/pgn/tag_pair.h"

#include "base/text.h"

#include <string.h>

static const char *past_spaces(const char *text) {
    while (*text == ' ')
        text++;
    return text;
}

// The length of the quotation mark here, straight or from a word processor, or 0.
static size_t quote_length(const char *text) {
    static const char *const CURLY[] = {"\u201c", "\u201d", "\u201e", "\u2018", "\u2019", "\u00ab", "\u00bb"};
    if (*text == '"' || *text == '\'')
        return 1;
    for (size_t i = 0; (*text & 0x80) && i < sizeof CURLY / sizeof *CURLY; i++)
        if (strncmp(text, CURLY[i], strlen(CURLY[i])) == 0)
            return strlen(CURLY[i]);
    return 0;
}

static bool is_escape(const char *text) {
    return text[0] == '\\' && (text[1] == '"' || text[1] == '\\');
}

// The first straight quote, not escaped, that a bracket follows. NULL if the tag has none. Giving up after a
// few stray quotes keeps a long line of sloppy tags from being searched once for each.
static const char *find_proper_end(const char *value, bool *stray) {
    enum { MOST_STRAYS = 16 };
    int strays = 0;
    for (const char *at = value; *at && *at != '\n'; at += 1 + is_escape(at)) {
        if (*at != '"')
            continue;
        char next = *past_spaces(at + 1);
        if (next == ']')
            return at;
        if (next == '[' || ++strays > MOST_STRAYS)
            break;
        *stray = true;
    }
    return NULL;
}

// Where the next tag on the line opens, or the line ends.
static const char *find_limit(const char *value) {
    const char *at = value;
    for (bool closed = false; *at && *at != '\n'; at++) {
        if (closed && *at == '[' && is_letter(at[1]))
            break;
        closed = *at == ' ' ? closed : *at == ']' || *at == '"';
    }
    return at;
}

// The first bracket that follows a quotation mark; failing that the last; failing that, `limit`.
static const char *find_bracket(const char *value, const char *limit) {
    const char *bracket = limit;
    for (const char *at = value; at < limit; at++) {
        size_t quote = quote_length(at);
        if (quote > 0 && at[quote] == ']')
            return at + quote;
        bracket = *at == ']' ? at : bracket;
    }
    return bracket;
}

// The value runs to its bracket, less any quotation mark there.
static const char *find_irregular_end(const char **after, const char *value) {
    const char *end = find_bracket(value, find_limit(value));
    *after = end + (*end == ']');
    while (end > value && end[-1] == ' ')
        end--;
    for (size_t width = 1; width <= 3 && width <= (size_t)(end - value); width++)
        if (quote_length(end - width) == width)
            return end - width;
    return end;
}

// Whether a quoted value starts here, and is all that is left of its tag.
static bool is_quoted_value(const char *text) {
    const char *at = text + quote_length(text);
    while (*at && *at != '\n' && !(*text == '"' ? *at == '"' : quote_length(at)))
        at += 1 + is_escape(at);
    char next = *past_spaces(at + quote_length(at));
    return quote_length(at) > 0 && (next == ']' || next == '\n');
}

// All that comes before a quoted value is the name, as in [White Elo "1500"]. Without one it is the first
// word.
static const char *find_name_end(const char *name) {
    const char *word_end = name;
    while (is_name_character(*word_end) || *word_end == '-')
        word_end++;
    if (*word_end == ':' || *word_end == '=' || quote_length(past_spaces(word_end)))
        return word_end;
    for (const char *at = word_end; *at && !strchr("[]\n", *at) && at - name <= MAX_TAG_NAME; at++) {
        if (*at != '"' && !(at[-1] == ' ' && quote_length(at)))
            continue;
        if (!is_quoted_value(at))
            break;
        while (strchr(" :=", at[-1]))
            at--;
        return at;
    }
    return word_end;
}

size_t scan_tag(TagPair *out, const char *text) {
    const char *at = past_spaces(text + 1);
    if (!is_letter(*at))
        return 0;
    size_t length = 0;
    out->irregular = out->renamed = false;
    for (const char *name_end = find_name_end(at); at < name_end; at++) {
        bool sound = is_name_character(*at);
        out->renamed |= !sound;
        out->irregular |= !sound && *at != '-';
        if (length < sizeof out->name - 1 && (sound || *at == '-' || is_name_character(at[-1])))
            out->name[length++] = (char)(sound ? *at : '_');
    }
    out->name[length] = '\0';
    at = past_spaces(at);
    at = past_spaces(at + (*at == ':' || *at == '='));

    const char *value = at + quote_length(at);
    const char *end = *at == '"' ? find_proper_end(value, &out->irregular) : NULL;
    const char *after = end ? past_spaces(end + 1) + 1 : NULL;
    if (!end) {
        out->irregular = true;
        end = find_irregular_end(&after, value);
    }
    // A spreadsheet doubles the quotes round a value.
    while (out->irregular && end - value >= 2 && *value == '"' && end[-1] == '"') {
        value++;
        end--;
    }
    for (length = 0; value < end && length < sizeof out->value - 1; value++) {
        value += is_escape(value) && value + 1 < end;
        out->value[length++] = *value;
    }
    out->value[length] = '\0';
    return (size_t)(after - text);
}
