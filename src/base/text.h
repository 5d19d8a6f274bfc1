// Builds text in a caller's buffer as snprintf does: it counts what does not fit, and always terminates.
#ifndef ORRERY_BASE_TEXT_H
#define ORRERY_BASE_TEXT_H

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    char *out;
    size_t size;
    size_t length;
} Text;

Text text_into(char *out, size_t size);
void text_char(Text *text, char c);
void text_add(Text *text, const char *string);
__attribute__((format(printf, 2, 3))) void text_format(Text *text, const char *format, ...);

// Someone's input, made short and safe enough to repeat in a message.
typedef struct {
    char text[48];
} Excerpt;
Excerpt excerpt(const char *input, size_t length);

// Unlike those of <ctype.h>, these ignore the locale.
static inline char lower_case(char c) {
    return (char)(c >= 'A' && c <= 'Z' ? c + ('a' - 'A') : c);
}

static inline char upper_case(char c) {
    return (char)(c >= 'a' && c <= 'z' ? c - ('a' - 'A') : c);
}

static inline bool is_letter(char c) {
    return lower_case(c) >= 'a' && lower_case(c) <= 'z';
}

static inline bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

static inline bool same_but_for_case(const char *a, const char *b) {
    for (; *a && lower_case(*a) == lower_case(*b); a++)
        b++;
    return *a == *b;
}

// Copies `input` as ASCII, undoing what word processors do to dashes, spaces and chess pieces. Other
// characters stay as they are. Returns the length needed.
size_t plain_ascii(char *out, size_t size, const char *input);

#endif
