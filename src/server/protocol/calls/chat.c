// Chat, blocking and reporting.
#include "server/players/chat.h"

#include "lists.h"
#include "routes.h"
#include "server/protocol/messages.h"
#include "server/protocol/terms.h"

#include <string.h>

static bool enter_room(Call *call, Transaction *transaction, const char *field, Room *room) {
    const char *id = NULL, *secret = NULL;
    return field_id(call->body, field, &id, &call->error) &&
           field_text(call->body, "secret", OPTIONAL, &secret, &call->error) &&
           chat_enter(transaction, &call->actor, id, secret, room, &call->error);
}

bool get_chat(Call *call, Transaction *transaction) {
    Room room;
    int count = 0;
    if (!enter_room(call, transaction, "id", &room))
        return false;
    const ChatLine *lines = chat_read(transaction, &call->actor, &room, &count);
    json_t *list = json_array();
    while (count-- > 0) {
        const ChatLine *line = &lines[count];
        // clang-format off
        json_array_append_new(list, json_pack(
            "{sI sI  ss? ss*  sb sb  ss* ss*}",
            "line", (json_int_t)line->id, "time", (json_int_t)line->time,
            "name", or_null(line->name), "account", account_word(line->kind),
            "own", strcmp(line->person, call->actor.person.id) == 0, "onlooker", line->is_onlooker,
            "phrase", or_null(line->phrase), "text", or_null(line->text)));
        // clang-format on
    }
    return call_reply(call, json_pack("{ss ss sb so}", "type", "chat", "room", room.id, "closed",
                                      !room.hears_players && !room.hears_onlookers, "lines", list));
}

bool call_say(Call *call, Transaction *transaction) {
    ChatLine line = {0};
    Room room;
    int phrase = -1;
    if (!enter_room(call, transaction, "room", &room) || !call_read_guest_name(call) ||
        !field_choice(call->body, "phrase", OPTIONAL, chat_phrases, &phrase, &call->error) ||
        !line_read(call->body, "text", line.text, MOST_CHAT_CHARACTERS, &call->error))
        return false;
    if ((phrase >= 0) == (*line.text != '\0'))
        return reject(&call->error, ERROR_MALFORMED, "give either \"text\" or \"phrase\"");
    SET_TEXT(line.phrase, phrase >= 0 ? chat_phrases[phrase] : "");
    return chat_say(transaction, &call->actor, &room, &line, &call->error);
}

static bool read_accused(Call *call, Accused *out) {
    *out = (Accused){0};
    return field_text(call->body, "member", OPTIONAL, &out->name, &call->error) &&
           (out->name || (field_id(call->body, "room", &out->room, &call->error) &&
                          field_number(call->body, "line", REQUIRED, &out->line, &call->error)));
}

bool call_block(Call *call, Transaction *transaction) {
    Accused accused;
    return read_accused(call, &accused) && chat_block(transaction, &call->actor, &accused, &call->error);
}

bool call_unblock(Call *call, Transaction *transaction) {
    const char *blocked = NULL;
    if (!field_id(call->body, "block", &blocked, &call->error))
        return false;
    block_delete(transaction, call->actor.person.id, blocked);
    return true;
}

bool call_report(Call *call, Transaction *transaction) {
    Accused accused;
    char reason[CHAT_TEXT_SIZE] = "";
    return read_accused(call, &accused) &&
           line_read(call->body, "reason", reason, MOST_CHAT_CHARACTERS, &call->error) &&
           chat_report(transaction, &call->actor, &accused, reason, &call->error);
}
