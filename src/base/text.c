#include "base/text.h"

#include "base/encoding.h"

#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

Text text_into(char *out, size_t size) {
    if (size > 0)
        out[0] = '\0';
    return (Text){out, size, 0};
}

void text_char(Text *text, char c) {
    if (text->length + 1 < text->size) {
        text->out[text->length] = c;
        text->out[text->length + 1] = '\0';
    }
    text->length++;
}

void text_add(Text *text, const char *string) {
    while (*string)
        text_char(text, *string++);
}

void text_format(Text *text, const char *format, ...) {
    size_t room = text->length < text->size ? text->size - text->length : 0;
    va_list arguments;
    va_start(arguments, format);
    int written = vsnprintf(room ? text->out + text->length : NULL, room, format, arguments);
    va_end(arguments);
    text->length += written > 0 ? (size_t)written : 0;
}

static bool is_control(uint32_t code) {
    return code < ' ' || (code >= 0x7f && code < 0xa0);
}

Excerpt excerpt(const char *input, size_t length) {
    enum { SHOWN = 32 };
    Excerpt result;
    Text text = text_into(result.text, sizeof result.text);
    size_t at = 0;
    while (at < length && at < SHOWN) {
        Character character = utf8_decode(input + at, length - at);
        size_t width = character.length;
        if (width == 0 || is_control(character.code))
            text_char(&text, '?');
        else
            text_format(&text, "%.*s", (int)width, input + at);
        at += width ? width : 1;
    }
    if (at < length)
        text_add(&text, "...");
    return result;
}

static const struct {
    const char *fancy;
    const char *plain;
} SUBSTITUTES[] = {
    {"\u00a0", " "}, {"\u2009", " "}, {"\u202f", " "}, {"\ufeff", ""},  {"\u200b", ""},  {"\ufe0e", ""},
    {"\ufe0f", ""},  {"\u2010", "-"}, {"\u2011", "-"}, {"\u2012", "-"}, {"\u2013", "-"}, {"\u2014", "-"},
    {"\u2212", "-"}, {"\u00d7", "x"}, {"\u2020", "+"}, {"\u2021", "#"}, {"\u2654", "K"}, {"\u2655", "Q"},
    {"\u2656", "R"}, {"\u2657", "B"}, {"\u2658", "N"}, {"\u2659", "P"}, {"\u265a", "K"}, {"\u265b", "Q"},
    {"\u265c", "R"}, {"\u265d", "B"}, {"\u265e", "N"}, {"\u265f", "P"},
};

// Returns the number of bytes that it used up.
static size_t add_plain(Text *text, const char *input) {
    for (size_t i = 0; (*input & 0x80) && i < sizeof SUBSTITUTES / sizeof *SUBSTITUTES; i++) {
        size_t width = strlen(SUBSTITUTES[i].fancy);
        if (strncmp(input, SUBSTITUTES[i].fancy, width) == 0) {
            text_add(text, SUBSTITUTES[i].plain);
            return width;
        }
    }
    text_char(text, strchr("\t\n\r", *input) ? ' ' : *input);
    return 1;
}

size_t plain_ascii(char *out, size_t size, const char *input) {
    Text text = text_into(out, size);
    while (*input)
        input += add_plain(&text, input);
    return text.length;
}
