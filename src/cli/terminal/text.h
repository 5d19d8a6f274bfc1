// Sentences: building them, and printing them within the width of the screen.
#ifndef ORRERY_TERMINAL_TEXT_H
#define ORRERY_TERMINAL_TEXT_H

#include <orrery/orrery.h>
#include <stdio.h>

// Starts zeroed, and grows as needed. `chars` is NULL until something is added.
typedef struct {
    char *chars;
    size_t length;
} Text;

__attribute__((format(printf, 2, 3))) void text_add(Text *text, const char *format, ...);
void text_free(Text *text);

// Prints the text as a paragraph, and empties it.
void text_print(Text *text, FILE *stream);

// A paragraph of the game on stdout, and one that explains a refusal on stderr.
__attribute__((format(printf, 1, 2))) void say(const char *format, ...);
__attribute__((format(printf, 1, 2))) void refuse(const char *format, ...);

// Prints each note of the report on stderr, as a sentence that follows `lead`.
void refuse_with(const char *lead, const orrery_report *report);

// A short name, returned by value so that several can appear in one call.
typedef struct {
    char text[32];
} Name;

Name cell_name(const orrery_position *position, orrery_cell cell);
Name square_name(orrery_cell cell);
Name san_name(const orrery_position *position, orrery_move move);
const char *piece_name(char piece);
const char *colour_name(orrery_colour colour);

// The parts of a cell, as <orrery/base.h> numbers them.
enum { FILES = 8, RANKS = 8, SQUARES = FILES * RANKS };
char level_letter(orrery_cell cell);

#endif
