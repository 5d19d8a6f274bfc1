// Making a message from a template of messages.def and its arguments.
#ifndef ORRERY_BASE_MESSAGE_H
#define ORRERY_BASE_MESSAGE_H

#include "base/text.h"

#include <orrery/message.h>

typedef enum {
    NO_MESSAGE,
#define TEMPLATE(id, text) MSG_##id,
#include "base/messages.def"
#undef TEMPLATE
} MessageId;

typedef struct {
    orrery_argument value;
    char short_text[4]; // stands for a `value.text` of NULL, so that a cell's name needs no other storage
} Argument;

// A message that is yet to be made. It borrows its arguments, which end with one that has no name.
typedef struct {
    MessageId id;
    const Argument *arguments;
} MessageSpec;

// MESSAGE(MSG_fen_too_long, number_argument("limit", 1024))
#define MESSAGE(...) MESSAGE_ENDED(__VA_ARGS__, {.value = {.name = NULL}})
#define MESSAGE_ENDED(id, ...) ((MessageSpec){id, (const Argument[]){__VA_ARGS__}})

Argument text_argument(const char *name, orrery_argument_kind kind, const char *text);
Argument number_argument(const char *name, int64_t number);
Argument cause_argument(const orrery_message *cause);
#define name_argument(name, text) text_argument(name, ORRERY_ARGUMENT_NAME, text)
#define keyword_argument(name, word) text_argument(name, ORRERY_ARGUMENT_KEYWORD, word)
// The excerpt lasts only to the end of the statement.
#define input_argument(input, length)                                                                        \
    text_argument("text", ORRERY_ARGUMENT_INPUT, excerpt(input, length).text)

// A list with its last item apart, so that the "and" or "or" before it is the template's word. Start with
// zeros.
typedef struct {
    char others[800];
    char last[32];
    int count;
} List;
void list_add(List *list, const char *item);
#define NAMED_LIST_ARGUMENTS(list, count_name, others_name, last_name)                                       \
    number_argument(count_name, (list).count),                                                               \
        text_argument(others_name, ORRERY_ARGUMENT_LIST, (list).others),                                     \
        text_argument(last_name, ORRERY_ARGUMENT_LIST, (list).last)
#define LIST_ARGUMENTS(list) NAMED_LIST_ARGUMENTS(list, "count", "others", "last")

orrery_status new_message(orrery_message **out, MessageSpec spec);

// What a message was made from, borrowed from it.
MessageSpec spec_of(const orrery_message *message);

// Static. For a template without arguments this is the message's English.
const char *template_text(MessageId id);

#endif
