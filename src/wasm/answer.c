#include "answer.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

static char *text;
static size_t length;
static size_t capacity;

void *grown(void *block, size_t size) {
    block = realloc(block, size);
    if (!block)
        abort();
    return block;
}

void begin_answer(void) {
    length = 0;
}

void put(const char *format, ...) {
    for (;;) {
        va_list arguments;
        va_start(arguments, format);
        size_t needed = (size_t)vsnprintf(text ? text + length : NULL, capacity - length, format, arguments);
        va_end(arguments);
        if (length + needed < capacity) {
            length += needed;
            return;
        }
        capacity = 2 * (length + needed) + 1024;
        text = grown(text, capacity);
    }
}

void put_string(const char *string) {
    if (!string) {
        put("null");
        return;
    }
    put("\"");
    while (*string) {
        int plain = 0;
        while ((unsigned char)string[plain] >= ' ' && string[plain] != '"' && string[plain] != '\\')
            plain++;
        if (plain > 0)
            put("%.*s", plain, string);
        else
            put("\\u%04x", (unsigned)*string);
        string += plain > 0 ? plain : 1;
    }
    put("\"");
}

void next_item(void) {
    if (text[length - 1] != '[' && text[length - 1] != '{')
        put(",");
}

void put_cells(const orrery_cell *cells, size_t count) {
    put("[");
    for (size_t i = 0; i < count; i++) {
        next_item();
        put("%d", cells[i]);
    }
    put("]");
}

const char *answer(void) {
    return text;
}
