// A string that is built piece by piece.
#ifndef ORRERY_SUPPORT_TEXT_H
#define ORRERY_SUPPORT_TEXT_H

#include <stdarg.h>
#include <stddef.h>

// Starts zeroed, and grows as needed. `chars` is NULL until something is added.
typedef struct {
    char *chars;
    size_t length;
} Text;

__attribute__((format(printf, 2, 3))) void text_add(Text *text, const char *format, ...);
__attribute__((format(printf, 2, 0))) void text_add_list(Text *text, const char *format, va_list arguments);
void text_free(Text *text);

#endif
