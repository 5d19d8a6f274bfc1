#include "session.h"

#include "messages.h"

#include <stdlib.h>

enum { MAX_PENDING_BYTES = 16 << 20 };

Session *session_open(Protocol *protocol, void *connection, const char *client) {
    Session *session = malloc(sizeof *session);
    if (session)
        *session = (Session){
            .protocol = protocol,
            .connection = connection,
            .actor = {.client_hash = client ? token_hash(client) : (Token){""}, .effort_until = INT64_MIN},
            .holds = 1};
    return session;
}

bool session_hold(Session *session, size_t bytes, Error *error) {
    if (session->protocol->pending_bytes + bytes > MAX_PENDING_BYTES)
        return reject(error, ERROR_LIMIT, TOO_MANY_WAITING);
    session->protocol->pending_bytes += bytes;
    session->holds++;
    return true;
}

void session_release(Session *session, size_t bytes) {
    session->protocol->pending_bytes -= bytes;
    if (--session->holds == 0)
        free(session);
}

bool session_afford(Session *session, int effort, Error *error) {
    return actor_afford(&session->actor, effort, games_steady_ms(session->protocol->games), error);
}

void session_send(Session *session, const Buffer *text, bool droppable) {
    if (session->connection && text->size > 0)
        session->protocol->settings.send(session->connection, text->bytes, text->size, droppable);
}

static void send_reply(const ReplyTo *to, const Buffer *text) {
    if (!to->has_ref || text->size == 0) {
        session_send(to->session, text, false);
        return;
    }
    char start[48];
    int size = snprintf(start, sizeof start, "{\"ref\":%" JSON_INTEGER_FORMAT ",", to->ref);
    Buffer with_ref = {0};
    if (buffer_add(&with_ref, start, (size_t)size) && buffer_add(&with_ref, text->bytes + 1, text->size - 1))
        session_send(to->session, &with_ref, false);
    buffer_clear(&with_ref);
}

void reply_error(const ReplyTo *to, const Error *error) {
    to->session->protocol->error_replies++;
    Buffer text = error_message(error);
    send_reply(to, &text);
    buffer_clear(&text);
}

void reply_with_text(const ReplyTo *to, const Buffer *text) {
    if (text->size > 0)
        send_reply(to, text);
    else
        reply_error(
            to, &(Error){.code = ERROR_UNCONFIRMED, .message = "the server ran out of memory for its reply"});
}

void reply_with(const ReplyTo *to, json_t *reply) {
    Buffer text = message_text(reply);
    reply_with_text(to, &text);
    buffer_clear(&text);
}

void reply_ok(const ReplyTo *to) {
    static char ok[] = "{\"type\":\"ok\"}";
    send_reply(to, &(Buffer){.bytes = ok, .size = sizeof ok - 1});
}
