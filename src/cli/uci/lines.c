#include "lines.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static void squeeze_spaces(char *line) {
    char *end = line;
    for (const char *next = line; *next; next++) {
        if (!isspace((unsigned char)*next))
            *end++ = *next;
        else if (end > line && end[-1] != ' ')
            *end++ = ' ';
    }
    if (end > line && end[-1] == ' ')
        end--;
    *end = '\0';
}

LineStatus read_words(char *line) {
    size_t length = 0;
    bool too_long = false;
    int byte;
    while ((byte = getchar()) != EOF && byte != '\n') {
        if (length < MAX_LINE_BYTES)
            line[length++] = (char)byte;
        else
            too_long = true;
    }
    line[length] = '\0';

    bool has_nul = strlen(line) != length;
    if (too_long)
        inform("ignored a line of more than %d bytes", MAX_LINE_BYTES);
    else if (has_nul)
        inform("ignored a line with a NUL byte");
    squeeze_spaces(line);
    if (byte == EOF && length == 0)
        return END_OF_INPUT;
    return too_long || has_nul ? LINE_CUT_SHORT : LINE_WHOLE;
}

char *take_word(char **words) {
    char *word = *words;
    char *end = word + strcspn(word, " ");
    *words = *end ? end + 1 : end;
    *end = '\0';
    return word;
}

char *split_at_word(char *words, const char *keyword) {
    size_t length = strlen(keyword);
    for (char *found = words; (found = strstr(found, keyword)); found++) {
        char *after = found + length;
        if ((found == words || found[-1] == ' ') && (*after == ' ' || *after == '\0')) {
            *(found == words ? found : found - 1) = '\0';
            return *after ? after + 1 : after;
        }
    }
    return NULL;
}

void reply(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    flockfile(stdout);
    vprintf(format, arguments);
    putchar('\n');
    fflush(stdout);
    funlockfile(stdout);
    va_end(arguments);
}

void inform(const char *format, ...) {
    char text[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);

    // The text may quote the input, and some clients give up on a byte that is not valid in their encoding.
    for (char *next = text; *next; next++)
        if ((unsigned char)*next < ' ' || (unsigned char)*next > '~')
            *next = '?';
    reply("info string %s", text);
}

void inform_of(const char *prefix, const orrery_report *report) {
    const orrery_note *note;
    for (size_t i = 0; (note = orrery_report_note(report, i)); i++)
        inform("%s: %s%s", prefix, note->warning ? "warning: " : "", note->sentence);
}
