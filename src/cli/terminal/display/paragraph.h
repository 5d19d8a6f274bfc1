// Messages to the player, wrapped to the width of the screen.
#ifndef ORRERY_CLI_TERMINAL_DISPLAY_PARAGRAPH_H
#define ORRERY_CLI_TERMINAL_DISPLAY_PARAGRAPH_H

#include "support/names.h"
#include "support/text.h"

#include <stdio.h>

// Prints the text as a paragraph, and empties it.
void print_paragraph(Text *text, FILE *stream);

// A paragraph of the game on stdout, and one that explains a refusal on stderr.
__attribute__((format(printf, 1, 2))) void say(const char *format, ...);
__attribute__((format(printf, 1, 2))) void refuse(const char *format, ...);

// Prints each note of the report on stderr, as a sentence that follows `lead`.
void refuse_with(const char *lead, const orrery_report *report);

#endif
