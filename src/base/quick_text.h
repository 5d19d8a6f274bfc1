// Adding to a Text without printf, which would take most of the time of writing a file of games.
#ifndef ORRERY_BASE_QUICK_TEXT_H
#define ORRERY_BASE_QUICK_TEXT_H

#include "base/text.h"

#include <stdint.h>
#include <string.h>

static inline void add_bytes(Text *text, const char *bytes, size_t count) {
    if (text->length < text->size) {
        size_t room = text->size - text->length - 1;
        size_t kept = count < room ? count : room;
        memcpy(text->out + text->length, bytes, kept);
        text->out[text->length + kept] = '\0';
    }
    text->length += count;
}

static inline void add_number(Text *text, uint32_t number) {
    char digits[10];
    size_t first = sizeof digits;
    do
        digits[--first] = (char)('0' + number % 10);
    while ((number /= 10) > 0);
    add_bytes(text, digits + first, sizeof digits - first);
}

#endif
