// What the library says, as data: an id and named arguments, beside the English. A program can take its facts
// from them, or word them in another language. docs/program/messages.md has the templates' syntax.
#ifndef ORRERY_MESSAGE_H
#define ORRERY_MESSAGE_H

#include <orrery/base.h>

typedef struct orrery_message orrery_message;

// New kinds are only appended. The comments give an argument's `text`.
typedef enum {
    ORRERY_ARGUMENT_NUMBER,  // its digits
    ORRERY_ARGUMENT_INPUT,   // what someone typed, cut short and made safe to show
    ORRERY_ARGUMENT_NAME,    // a move, a result, a tag or a title
    ORRERY_ARGUMENT_KEYWORD, // one of the words that the template selects by
    ORRERY_ARGUMENT_ROLE,    // "pawn" to "king", "piece" for any, or "none"
    ORRERY_ARGUMENT_COLOUR,  // "white" or "black"
    ORRERY_ARGUMENT_CELL,    // "e4", or "Ce4" in Space
    ORRERY_ARGUMENT_SQUARE,  // "e4"
    ORRERY_ARGUMENT_LEVEL,   // "A", "B", "C" or "none"
    ORRERY_ARGUMENT_LIST,    // cells, squares or names, joined by ", "
    ORRERY_ARGUMENT_MESSAGE, // the English of `message`
} orrery_argument_kind;

// Only the library makes arguments, so the struct may grow at its end.
typedef struct {
    const char *name;
    orrery_argument_kind kind;
    const char *text;
    int64_t number;                // the value of a number, colour, cell, square or level
    const orrery_message *message; // NULL in the other kinds
} orrery_argument;

// Only for a message that came through `**out`. A note's message belongs to its report.
ORRERY_API void orrery_message_free(orrery_message *message);

// Such as "illegal_own_piece"; static. An id keeps its meaning and its arguments in later versions.
ORRERY_API const char *orrery_message_id(const orrery_message *message);

// The English. The message owns it.
ORRERY_API const char *orrery_message_text(const orrery_message *message);

// From index 0 until NULL. The message owns them.
ORRERY_API const orrery_argument *orrery_message_argument(const orrery_message *message, size_t index);

// Only the library makes templates, so the struct may grow at its end.
typedef struct {
    const char *id;
    const char *text; // English, in ICU MessageFormat
} orrery_template;

// The template of every message, from index 0 until NULL; static. The order may differ between versions.
ORRERY_API const orrery_template *orrery_message_template(size_t index);

#endif
