#include "notation/pgn_tag.h"

#include "base/text.h"

#include <string.h>

static bool is_letter(char c) {
    return lower_case(c) >= 'a' && lower_case(c) <= 'z';
}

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

// The first straight quote, not escaped, that a bracket follows. NULL if the line has none.
static const char *find_proper_end(const char *value, bool *stray) {
    for (const char *at = value; *at && *at != '\n'; at += 1 + is_escape(at)) {
        if (*at == '"' && *past_spaces(at + 1) == ']')
            return at;
        *stray |= *at == '"';
    }
    return NULL;
}

// The value runs to the line's last bracket, or to its end, less any quotation mark there.
static const char *find_sloppy_end(const char **after, const char *value) {
    const char *end = *after = value + strcspn(value, "\n");
    for (const char *at = value; at < *after; at++)
        end = *at == ']' ? at : end;
    if (*end == ']')
        *after = end + 1;
    while (end > value && end[-1] == ' ')
        end--;
    for (size_t width = 1; width <= 3 && width <= (size_t)(end - value); width++)
        if (quote_length(end - width) == width)
            return end - width;
    return end;
}

size_t scan_tag(TagPair *out, const char *text) {
    const char *at = past_spaces(text + 1);
    if (!is_letter(*at))
        return 0;
    Text name = text_into(out->name, sizeof out->name);
    for (; is_letter(*at) || (*at >= '0' && *at <= '9') || *at == '_' || *at == '-'; at++)
        text_char(&name, (char)(*at == '-' ? '_' : *at));
    at = past_spaces(at + (*at == ':' || *at == '='));

    const char *value = at + quote_length(at);
    out->sloppy = false;
    const char *end = *at == '"' ? find_proper_end(value, &out->sloppy) : NULL;
    const char *after = end ? past_spaces(end + 1) + 1 : NULL;
    if (!end) {
        out->sloppy = true;
        end = find_sloppy_end(&after, value);
    }
    // A spreadsheet doubles the quotes round a value.
    while (out->sloppy && end - value >= 2 && *value == '"' && end[-1] == '"') {
        value++;
        end--;
    }
    size_t length = 0;
    for (; value < end && length < sizeof out->value - 1; value++) {
        value += is_escape(value) && value + 1 < end;
        out->value[length++] = *value;
    }
    out->value[length] = '\0';
    return (size_t)(after - text);
}
