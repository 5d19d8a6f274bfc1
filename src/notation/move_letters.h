// Moves whose piece letters are, or may be, of another language than English.
#ifndef ORRERY_NOTATION_MOVE_LETTERS_H
#define ORRERY_NOTATION_MOVE_LETTERS_H

#include "base/message.h"
#include "notation/letters.h"

// A legal move that some text is in other languages.
typedef struct {
    Move move;
    List languages;
    char codes[32]; // of the same languages, joined by ", "
} ForeignReading;

// The reading of the first language that has one other than `except`, which may be NO_MOVE.
bool find_foreign_reading(ForeignReading *out, const Position *position, const char *text, Move except);

#define FOREIGN_ARGUMENTS(position, found)                                                                   \
    name_argument("reading", san_of(position, (found).move).text), LIST_ARGUMENTS((found).languages),        \
        text_argument("letters", ORRERY_ARGUMENT_LIST, (found).codes)

#endif
