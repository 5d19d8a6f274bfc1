#include "paragraph.h"

#include <stdarg.h>
#include <string.h>

enum { LINE_WIDTH = 79, HANGING_INDENT = 2 };

// How much of `rest` goes on this line. A word that is too long for any line, such as a path, stays whole.
static size_t fitting_length(const char *rest, size_t room) {
    if (strlen(rest) <= room)
        return strlen(rest);
    size_t fitting = strcspn(rest, " ");
    bool in_brackets = false; // a route reads best on one line
    for (size_t length = fitting; length <= room; length++) {
        if (rest[length] == '(' || rest[length] == ')')
            in_brackets = rest[length] == '(';
        else if (rest[length] == ' ' && !in_brackets)
            fitting = length;
    }
    return fitting;
}

void print_paragraph(Text *text, FILE *stream) {
    // Where both streams go to one place, a message must not overtake the board before it.
    if (stream != stdout)
        fflush(stdout);
    int indent = 0;
    for (const char *rest = text->chars; rest && *rest; indent = HANGING_INDENT) {
        size_t length = fitting_length(rest, (size_t)(LINE_WIDTH - indent));
        fprintf(stream, "%*s%.*s\n", indent, "", (int)length, rest);
        rest += length;
        rest += strspn(rest, " ");
    }
    text_free(text);
}

void say(const char *format, ...) {
    Text text = {0};
    va_list arguments;
    va_start(arguments, format);
    text_add_list(&text, format, arguments);
    va_end(arguments);
    print_paragraph(&text, stdout);
}

void refuse(const char *format, ...) {
    Text text = {0};
    va_list arguments;
    va_start(arguments, format);
    text_add_list(&text, format, arguments);
    va_end(arguments);
    print_paragraph(&text, stderr);
}

void refuse_with(const char *lead, const orrery_report *report) {
    for (size_t index = 0; orrery_report_note(report, index); index++)
        refuse("%s: %s.", lead, orrery_report_note(report, index)->sentence);
}
