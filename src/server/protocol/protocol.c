// Opening and closing, and from a message to its handler.
#include "calls/routes.h"
#include "commands.h"
#include "feeds.h"
#include "fields.h"
#include "game_list.h"
#include "identity.h"
#include "lobby.h"
#include "server/games/clock.h"
#include "watchers.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_MESSAGE_BYTES = 16384, CALL_EFFORT = 10 };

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
    {"move", handle_move},           {"view", handle_view},
    {"ping", handle_ping},           {"act", handle_act},
    {"watch", handle_watch},         {"unwatch", handle_unwatch},
    {"create", handle_create},       {"join", handle_join},
    {"secret", handle_secret},       {"lobby", handle_lobby},
    {"games", handle_games},         {"identify", handle_identify},
    {"authorise", handle_authorise}, {"follow", handle_follow},
    {"unfollow", handle_unfollow},
};

static void on_call_done(Call *call) {
    ReplyTo *to = call->context;
    if (call->error.code)
        reply_error(to, &call->error);
    else
        reply_with_text(to, &call->text);
    to->session->queued--;
    session_release(to->session, 0);
    free(to);
}

static bool start_call(const ReplyTo *to, const Route *route, json_t *body, Error *error) {
    Session *session = to->session;
    if (session->queued >= MAX_QUEUED_PER_SESSION)
        return reject(error, ERROR_LIMIT, TOO_MANY_WAITING);
    if (!session_afford(session, CALL_EFFORT, error))
        return false;
    ReplyTo *kept = malloc(sizeof *kept);
    if (!kept)
        return reject_for_storage(error);
    *kept = *to;
    if (!call_start(session->protocol->site, route, json_incref(body), &session->actor, on_call_done, kept,
                    error)) {
        free(kept);
        return false;
    }
    session->queued++;
    session->holds++;
    return true;
}

static bool read_ref(ReplyTo *to, const json_t *body, Error *error) {
    if (!json_is_object(body))
        return reject(error, ERROR_MALFORMED,
                      "a request must be one JSON object, in UTF-8, with each field once");
    const json_t *ref = json_object_get(body, "ref");
    to->has_ref = json_is_integer(ref);
    to->ref = json_integer_value(ref);
    return !ref || to->has_ref || json_is_null(ref) ||
           reject(error, ERROR_MALFORMED, "\"ref\" must be a whole number");
}

static bool dispatch(const ReplyTo *to, json_t *body, Error *error) {
    const char *type = "";
    if (!field_text(body, "type", REQUIRED, &type, error))
        return false;
    for (size_t i = 0; i < sizeof handlers / sizeof *handlers; i++)
        if (strcmp(handlers[i].type, type) == 0) {
            handlers[i].handle(to, body);
            return true;
        }
    const Route *route = route_named(socket_routes, type);
    return route ? start_call(to, route, body, error)
                 : reject(error, ERROR_MALFORMED, "there is no request of the type \"%.40s\"", type);
}

void session_dispatch(Session *session, json_t *body, const Error *refusal) {
    ReplyTo to = {.session = session};
    Error error;
    if (!read_ref(&to, body, &error) || (!refusal && !dispatch(&to, body, &error)))
        reply_error(&to, &error);
    else if (refusal)
        reply_error(&to, refusal);
    json_decref(body);
}

void session_receive(Session *session, const char *text, size_t size) {
    if (size > MAX_MESSAGE_BYTES) {
        Error error;
        reject(&error, ERROR_LIMIT, "a request may have %d bytes", MAX_MESSAGE_BYTES);
        reply_error(&(ReplyTo){.session = session}, &error);
        return;
    }
    json_t *body = json_loadb(text, size, JSON_ALLOW_NUL | JSON_REJECT_DUPLICATES, NULL);
    if (!identity_keeps_request(session, body, size))
        session_dispatch(session, body, NULL);
}

void session_close(Session *session) {
    session->connection = NULL;
    lobby_follow(session, false);
    watchers_remove_session(session);
    feeds_remove_session(session);
    identity_remove_session(session);
    session_release(session, 0);
}

static void on_lobby_changed(void *protocol) {
    lobby_note_change(((Protocol *)protocol)->lobby);
}

static void hear(void *protocol, const Notice *notice) {
    if (!notice || notice->kind == NOTICE_SIGN_INS)
        identity_doubt(protocol, notice ? notice->id : NULL);
    if (!notice)
        feeds_note_change(protocol, TOPIC_COUNT, NULL);
    else if (notice->kind == NOTICE_TOPIC && notice->number < TOPIC_COUNT)
        feeds_note_change(protocol, (Topic)notice->number, notice->id);
}

static void list_visitors(void *protocol, Visitors *out) {
    identity_list_visitors(protocol, out);
}

static void on_site_stopped(void *protocol) {
    games_close(((Protocol *)protocol)->games);
}

static void free_protocol(void *context) {
    Protocol *protocol = context;
    if (protocol->site)
        site_close(protocol->site);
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
    *protocol = (Protocol){.settings = *settings, .loop = loop, .lobby = lobby};
    protocol->settings.site.games = &protocol->settings.games;
    protocol->site = site_open(loop, &protocol->settings.site,
                               (SiteListener){hear, list_visitors, on_site_stopped, protocol});
    set_error(error, "memory has run out");
    GamesListener listener = {watchers_tell_game, watchers_tell_view, on_lobby_changed, free_protocol,
                              protocol};
    if (protocol->site)
        protocol->games =
            games_open(loop, &protocol->settings.games, listener, site_for_games(protocol->site), error);
    if (!protocol->games) {
        free_protocol(protocol);
        return NULL;
    }
    site_start(protocol->site, protocol->games);
    return protocol;
}

void protocol_close(Protocol *protocol) {
    site_stop(protocol->site);
}

GamesFigures protocol_figures(const Protocol *protocol) {
    return games_figures(protocol->games);
}

uint64_t protocol_error_replies(const Protocol *protocol) {
    return protocol->error_replies;
}
