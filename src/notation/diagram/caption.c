// A diagram's caption: made safe for XML, and broken into rows, which SVG does not do by itself.
#include "base/encoding.h"
#include "notation/diagram/diagram.h"

#include <string.h>

// A byte that is not UTF-8 counts as a character.
static size_t character_length(const char *bytes, size_t available) {
    size_t length = utf8_decode(bytes, available).length;
    return length ? length : 1;
}

static bool is_blank(char c) {
    return (unsigned char)c <= ' ' || c == 0x7f;
}

// XML has no way to hold U+FFFE and U+FFFF.
static bool is_writable(const char *bytes, size_t available) {
    Character character = utf8_decode(bytes, available);
    return character.length > 0 && character.code != 0xfffe && character.code != 0xffff;
}

void add_escaped(Text *text, const char *bytes, size_t length) {
    for (size_t at = 0, step; at < length; at += step) {
        char c = bytes[at];
        step = character_length(bytes + at, length - at);
        if (!is_writable(bytes + at, length - at))
            text_add(text, "\ufffd");
        else if (c == '<' || c == '>' || c == '&')
            text_add(text, c == '<' ? "&lt;" : c == '>' ? "&gt;" : "&amp;");
        else if (is_blank(c))
            text_char(text, ' ');
        else
            text_format(text, "%.*s", (int)step, bytes + at);
    }
}

// In hundredths of the font's size. The font is the viewer's, so these are generous guesses.
static int guess_width(char first, size_t length) {
    if (length > 1)
        return length == 2 ? 70 : length == 3 ? 102 : 128;
    if (is_blank(first) || strchr("fijlrtI.,:;'!|()", first))
        return 36;
    if (strchr("mwMW@%#+=<>&", first))
        return 98;
    return first >= 'A' && first <= 'Z' ? 74 : 64;
}

// The bytes that fit in a row: whole words, unless one word fills it.
static size_t row_length(const char *start, int width) {
    size_t available = strcspn(start, "\n");
    size_t last_space = 0;
    int room = width * 100 / CAPTION_SIZE;
    for (size_t at = 0, step; at < available; at += step) {
        step = character_length(start + at, available - at);
        last_space = is_blank(start[at]) ? at : last_space;
        room -= guess_width(start[at], step);
        if (room < 0)
            return last_space ? last_space : at;
    }
    return available;
}

size_t write_caption(Text *text, const char *caption, Point start, int width) {
    for (size_t rows = 0;; rows++) {
        while (*caption && is_blank(*caption))
            caption++;
        if (!*caption)
            return rows;
        size_t length = row_length(caption, width);
        text_format(text, "<text x=\"%d\" y=\"%d\" font-size=\"%d\" font-weight=\"400\" fill=\"" IVORY "\">",
                    start.x, start.y + (int)rows * CAPTION_ROW, CAPTION_SIZE);
        add_escaped(text, caption, length);
        text_add(text, "</text>\n");
        caption += length;
    }
}
