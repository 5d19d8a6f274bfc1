// Messages and their templates, as JSON.
#include "board.h"

#include <stdlib.h>
#include <string.h>

// NOLINTNEXTLINE(misc-no-recursion): a cause has no cause
void put_message(const orrery_message *message) {
    if (!message) {
        put("null");
        return;
    }
    put("{\"id\":\"%s\",\"args\":{", orrery_message_id(message));
    const orrery_message *cause = NULL;
    const orrery_argument *argument;
    for (size_t i = 0; (argument = orrery_message_argument(message, i)); i++) {
        next_item();
        put("\"%s\":", argument->name);
        if (argument->kind == ORRERY_ARGUMENT_NUMBER)
            put("%s", argument->text);
        else
            put_string(argument->text);
        cause = argument->message ? argument->message : cause;
    }
    put("},\"text\":");
    put_string(orrery_message_text(message));
    if (cause) {
        put(",\"cause\":");
        put_message(cause);
    }
    put("}");
}

void put_new_message(orrery_status status, orrery_message *const *message) {
    if (status == ORRERY_NO_MEMORY)
        abort();
    put_message(*message);
    orrery_message_free(*message);
}

const char *EXPORT(templates_json)(void) {
    begin_answer();
    put("{");
    const orrery_template *template;
    for (size_t i = 0; (template = orrery_message_template(i)); i++) {
        next_item();
        put("\"%s\":", template->id);
        put_string(template->text);
    }
    put("}");
    return answer();
}

// For an ending that the server has named. Null if no game can end so.
const char *EXPORT(ending_json)(const char *name, orrery_colour winner) {
    orrery_ending ending = ORRERY_ONGOING;
    while (orrery_ending_name(ending) && strcmp(orrery_ending_name(ending), name) != 0)
        ending++;
    orrery_message *message = NULL;
    begin_answer();
    put_new_message(orrery_ending_message(&message, ending, winner), &message);
    return answer();
}
