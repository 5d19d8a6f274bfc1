// The protocol's text: lines and words in, whole lines out.
#ifndef ORRERY_CLI_UCI_LINES_H
#define ORRERY_CLI_UCI_LINES_H

#include "command.h"

// Several times the longest game that the seventy-five-move rule allows.
enum { MAX_LINE_BYTES = 1 << 20 };

// How UCI spells a passed turn, and the lack of a move.
#define NULL_MOVE "0000"

// Reads a line into `line`, which has room for MAX_LINE_BYTES and a terminator, leaving one space between
// words and none at the ends. A line that is too long, or holds a NUL, is reported, and only its start is
// read.
typedef enum { LINE_WHOLE, LINE_CUT_SHORT, END_OF_INPUT } LineStatus;
LineStatus read_words(char *line);

// Cuts the first word off `*words`. Empty when there are no more.
char *take_word(char **words);

// Ends `words` before the first `keyword`, and returns what followed it; NULL if it is not there.
char *split_at_word(char *words, const char *keyword);

// These write one line, and may be called from either thread.
__attribute__((format(printf, 1, 2))) void reply(const char *format, ...);
__attribute__((format(printf, 1, 2))) void inform(const char *format, ...);

// An `info string` a note, each starting with `prefix`.
void inform_of(const char *prefix, const orrery_report *report);

#endif
