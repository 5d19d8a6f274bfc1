#include "base/message.h"

#include "base/quick_text.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

static const orrery_template TEMPLATES[] = {
#define TEMPLATE(id, text) {#id, text},
#include "base/messages.def"
#undef TEMPLATE
};

// One block holds this, its arguments and all their texts.
struct orrery_message {
    MessageId id;
    const char *text;
    size_t count;
    Argument arguments[];
};

const orrery_template *orrery_message_template(size_t index) {
    return index < sizeof TEMPLATES / sizeof *TEMPLATES ? &TEMPLATES[index] : NULL;
}

const char *template_text(MessageId id) {
    return TEMPLATES[id - 1].text;
}

const char *orrery_message_id(const orrery_message *message) {
    return TEMPLATES[message->id - 1].id;
}

const char *orrery_message_text(const orrery_message *message) {
    return message->text;
}

const orrery_argument *orrery_message_argument(const orrery_message *message, size_t index) {
    return index < message->count ? &message->arguments[index].value : NULL;
}

MessageSpec spec_of(const orrery_message *message) {
    return (MessageSpec){message->id, message->arguments};
}

Argument text_argument(const char *name, orrery_argument_kind kind, const char *text) {
    return (Argument){.value = {.name = name, .kind = kind, .text = text}};
}

Argument number_argument(const char *name, int64_t number) {
    return (Argument){.value = {.name = name, .kind = ORRERY_ARGUMENT_NUMBER, .number = number}};
}

Argument cause_argument(const orrery_message *cause) {
    return (Argument){.value = {"cause", ORRERY_ARGUMENT_MESSAGE, cause->text, 0, cause}};
}

void list_add(List *list, const char *item) {
    size_t length = strlen(list->others);
    Text others = text_into(list->others + length, sizeof list->others - length);
    text_add(&others, length > 0 ? ", " : "");
    text_add(&others, list->last);
    Text last = text_into(list->last, sizeof list->last);
    text_add(&last, item);
    list->count++;
}

static const char *text_of(const Argument *argument) {
    return argument->value.text ? argument->value.text : argument->short_text;
}

static void add_value(Text *text, const Argument *argument) {
    if (argument->value.kind == ORRERY_ARGUMENT_NUMBER)
        text_format(text, "%lld", (long long)argument->value.number);
    else
        add_bytes(text, text_of(argument), strlen(text_of(argument)));
}

static bool is_word(const char *start, size_t length, const char *word) {
    return strncmp(start, word, length) == 0 && word[length] == '\0';
}

static const Argument *find_argument(const Argument *argument, const char *name, size_t length) {
    while (argument->value.name && !is_word(name, length, argument->value.name))
        argument++;
    assert(argument->value.name && "a template names an argument that it was not given");
    return argument;
}

// English has only the plural forms "one" and "other".
static bool selects(const char *key, size_t length, const Argument *argument) {
    if (is_word(key, length, "other"))
        return true;
    if (argument->value.kind != ORRERY_ARGUMENT_NUMBER)
        return is_word(key, length, text_of(argument));
    return argument->value.number == (*key == '=' ? key[1] - '0' : 1);
}

// Fills in a template, or one branch of a select or plural, and returns where that ends. It trusts the
// syntax, since the templates are all our own. NOLINTNEXTLINE(misc-no-recursion): it goes only as deep as the
// templates nest
static const char *fill_in(Text *text, const char *at, const Argument *arguments) {
    for (;; at++) {
        size_t length = strcspn(at, "{}'");
        add_bytes(text, at, length);
        at += length;
        if (*at == '\'') {
            bool quotes_brace = at[1] == '{';
            text_char(text, at[quotes_brace]);
            at += quotes_brace ? 2 : 0;
            continue;
        }
        if (*at != '{')
            return at;
        length = strcspn(++at, ",}");
        const Argument *argument = find_argument(arguments, at, length);
        at += length;
        if (*at == '}') {
            add_value(text, argument);
            continue;
        }
        at += strlen(", select,"); // or ", plural,"
        Text unused = {0};
        for (bool found = false; *at == ' '; at++) {
            length = strcspn(++at, " ");
            bool chosen = !found && selects(at, length, argument);
            found |= chosen;
            at = fill_in(chosen ? text : &unused, at + length + strlen(" {"), arguments);
        }
    }
}

// Writes the English and then each argument's text, all with their NULs. `message` is NULL to measure them.
static void write_texts(Text *text, orrery_message *message, MessageSpec spec) {
    fill_in(text, template_text(spec.id), spec.arguments);
    for (size_t i = 0; spec.arguments[i].value.name; i++) {
        text_char(text, '\0');
        if (message)
            message->arguments[i].value.text = text->out + text->length;
        add_value(text, &spec.arguments[i]);
    }
}

// NOLINTNEXTLINE(misc-no-recursion): a cause has no cause
orrery_status new_message(orrery_message **out, MessageSpec spec) {
    size_t count = 0;
    while (spec.arguments[count].value.name)
        count++;
    Text measure = {0};
    write_texts(&measure, NULL, spec);
    size_t size = sizeof(orrery_message) + (count + 1) * sizeof(Argument);
    orrery_message *message = calloc(1, size + measure.length + 1);
    if (!message)
        return ORRERY_NO_MEMORY;

    memcpy(message->arguments, spec.arguments, count * sizeof(Argument));
    Text text = text_into((char *)message + size, measure.length + 1);
    write_texts(&text, message, spec);
    message->id = spec.id;
    message->text = text.out;
    for (; message->count < count; message->count++) {
        orrery_argument *argument = &message->arguments[message->count].value;
        orrery_message *cause = NULL;
        if (argument->message && new_message(&cause, spec_of(argument->message)) != ORRERY_OK) {
            orrery_message_free(message);
            return ORRERY_NO_MEMORY;
        }
        argument->message = cause;
    }
    *out = message;
    return ORRERY_OK;
}

// NOLINTNEXTLINE(misc-no-recursion): a cause has no cause
void orrery_message_free(orrery_message *message) {
    for (size_t i = 0; message && i < message->count; i++)
        orrery_message_free((orrery_message *)message->arguments[i].value.message);
    free(message);
}
