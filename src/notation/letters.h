// The letters that other languages have for the pieces.
#ifndef ORRERY_NOTATION_LETTERS_H
#define ORRERY_NOTATION_LETTERS_H

#include "notation/move_pattern.h"

typedef struct {
    const char *text;
    char english;
} Spelling;

typedef struct {
    const char *code;
    const char *language;
    const Spelling *pieces; // until one without text; a longer comes before one that it starts with
} Letters;

// NULL past the last.
const Letters *letters_at(size_t index);

// NULL if no language has that code.
const Letters *find_letters(const char *code);

typedef struct {
    char text[2 * MAX_MOVE_TEXT]; // so that a move that is too long is still seen to be
} EnglishMove;

// Changes only the letters. False if the move starts with an English piece that the language does not have,
// which shows that the text is not in that language.
bool to_english(EnglishMove *out, const Letters *letters, const char *text, bool levels);

// As in A:Rc8, in a game with `levels`.
bool starts_with_level(const char *text, bool levels);

#endif
