// Opening and closing, and from a message to its handler.
#include "commands.h"
#include "fields.h"
#include "game_list.h"
#include "lobby.h"
#include "server/games/clock.h"
#include "watchers.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_MESSAGE_BYTES = 16384 };

static void handle_ping(const ReplyTo *to, const json_t *body) {
    (void)body;
    bool paused = protocol_figures(to->session->protocol).clocks_stopped;
    reply_with(to, json_pack("{ss sI so*}", "type", "pong", "now", (json_int_t)unix_ms(), "paused",
                             paused ? json_true() : NULL));
}

static void handle_secret(const ReplyTo *to, const json_t *body) {
    (void)body;
    reply_with(to, json_pack("{ss ss}", "type", "secret", "secret", token_random(SECRET_LENGTH).text));
}

static const struct {
    const char *type;
    RequestHandler *handle;
} handlers[] = {
    {"move", handle_move},     {"view", handle_view},       {"ping", handle_ping},     {"act", handle_act},
    {"watch", handle_watch},   {"unwatch", handle_unwatch}, {"create", handle_create}, {"join", handle_join},
    {"secret", handle_secret}, {"lobby", handle_lobby},     {"games", handle_games},
};

static bool dispatch(ReplyTo *to, const json_t *body, Error *error) {
    if (!json_is_object(body))
        return reject(error, ERROR_MALFORMED,
                      "a request must be one JSON object, in UTF-8, with each field once");
    const json_t *ref = json_object_get(body, "ref");
    to->has_ref = json_is_integer(ref);
    to->ref = json_integer_value(ref);
    if (ref && !to->has_ref && !json_is_null(ref))
        return reject(error, ERROR_MALFORMED, "\"ref\" must be a whole number");
    const char *type = "";
    if (!field_text(body, "type", REQUIRED, &type, error))
        return false;
    for (size_t i = 0; i < sizeof handlers / sizeof *handlers; i++)
        if (strcmp(handlers[i].type, type) == 0) {
            handlers[i].handle(to, body);
            return true;
        }
    return reject(error, ERROR_MALFORMED, "there is no request of the type \"%.40s\"", type);
}

void session_receive(Session *session, const char *text, size_t size) {
    ReplyTo to = {.session = session};
    Error error;
    bool fits = size <= MAX_MESSAGE_BYTES ||
                reject(&error, ERROR_LIMIT, "a request may have %d bytes", MAX_MESSAGE_BYTES);
    json_t *body = fits ? json_loadb(text, size, JSON_ALLOW_NUL | JSON_REJECT_DUPLICATES, NULL) : NULL;
    if (!fits || !dispatch(&to, body, &error))
        reply_error(&to, &error);
    json_decref(body);
}

void session_close(Session *session) {
    session->connection = NULL;
    lobby_follow(session, false);
    watchers_remove_session(session);
    session_release(session, 0);
}

static void on_lobby_changed(void *protocol) {
    lobby_note_change(((Protocol *)protocol)->lobby);
}

static void free_protocol(void *context) {
    Protocol *protocol = context;
    lobby_close(protocol->lobby);
    free(protocol);
}

Protocol *protocol_open(uv_loop_t *loop, const ProtocolSettings *settings, char error[ERROR_SIZE]) {
    Protocol *protocol = malloc(sizeof *protocol);
    Lobby *lobby = protocol ? lobby_open(loop, protocol) : NULL;
    if (!lobby) {
        free(protocol);
        set_error(error, "memory has run out");
        return NULL;
    }
    *protocol = (Protocol){.settings = *settings, .lobby = lobby};
    GamesListener listener = {watchers_tell_game, watchers_tell_view, on_lobby_changed, free_protocol,
                              protocol};
    protocol->games = games_open(loop, &protocol->settings.games, listener, error);
    if (protocol->games)
        return protocol;
    free_protocol(protocol);
    return NULL;
}

void protocol_close(Protocol *protocol) {
    games_close(protocol->games);
}

GamesFigures protocol_figures(const Protocol *protocol) {
    return games_figures(protocol->games);
}

uint64_t protocol_error_replies(const Protocol *protocol) {
    return protocol->error_replies;
}
