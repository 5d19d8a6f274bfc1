#include "text.h"

#include "command.h"

#include <stdio.h>
#include <stdlib.h>

void text_add_list(Text *text, const char *format, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    // NOLINTNEXTLINE(clang-analyzer-valist.Uninitialized): it loses track of a copied parameter.
    int measured = vsnprintf(NULL, 0, format, again);
    va_end(again);
    size_t added = measured > 0 ? (size_t)measured : 0;
    text->chars = allocated(realloc(text->chars, text->length + added + 1));
    vsnprintf(text->chars + text->length, added + 1, format, arguments);
    text->length += added;
}

void text_add(Text *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_add_list(text, format, arguments);
    va_end(arguments);
}

void text_free(Text *text) {
    free(text->chars);
    *text = (Text){0};
}
