#include "request.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Request request;
    ReplyTo to;
    const Error *error; // found in reading it
    bool was_queued;
    size_t size;
    max_align_t copies[]; // of what the request points to
} Pending;

bool request_read_seat(Request *request, const json_t *body, Error *error) {
    return field_text(body, "secret", OPTIONAL, &request->command.secret, error) &&
           field_text(body, "game", REQUIRED, &request->game, error);
}

bool request_needs_player(Request *request, const Session *session, Error *error) {
    request->command.by_person = !request->command.secret;
    return request->command.secret || *session->actor.person.id ||
           reject(error, ERROR_MALFORMED, "\"secret\" is missing");
}

static void on_done(GameCommand *command, LiveGame *game, const Error *error) {
    Pending *pending = command->context;
    Session *session = pending->to.session;
    if (!pending->error && !error)
        pending->request.answer(&pending->to, command, game);
    else if (!pending->request.is_silent)
        reply_error(&pending->to, pending->error ? pending->error : error);
    session->queued -= pending->was_queued;
    session_release(session, pending->size);
    free(pending);
}

// Copies something, or NULL, to the end of a pending request. Without one it only counts the room.
static const void *keep(Pending *pending, size_t *used, const void *thing, size_t size) {
    if (!thing)
        return NULL;
    void *copy = pending ? memcpy(pending->copies + *used, thing, size) : NULL;
    *used += (size + sizeof(max_align_t) - 1) / sizeof(max_align_t);
    return copy;
}

static const char *keep_text(Pending *pending, size_t *used, const char *text) {
    return keep(pending, used, text, text ? strlen(text) + 1 : 0);
}

// Returns the size that the pending request needs.
static size_t copy_request(Pending *pending, const ReplyTo *to, const Request *request, const Error *error) {
    size_t used = 0;
    Pending copy = {.request = *request, .to = *to};
    GameCommand *command = &copy.request.command;
    copy.request.game = NULL;
    copy.error = keep(pending, &used, error->code ? error : NULL, sizeof *error);
    command->terms = keep(pending, &used, command->terms, sizeof *command->terms);
    command->secret = keep_text(pending, &used, command->secret);
    command->name = keep_text(pending, &used, command->name);
    command->invitation = keep_text(pending, &used, command->invitation);
    command->move = keep_text(pending, &used, command->move);
    command->kind = error->code ? COMMAND_LOOK : command->kind;
    command->actor = &to->session->actor;
    command->done = on_done;
    command->context = pending;
    copy.size = sizeof copy + used * sizeof(max_align_t);
    if (pending)
        *pending = copy;
    return copy.size;
}

static bool submit(const ReplyTo *to, const Request *request, const Error *found, Error *error) {
    Session *session = to->session;
    Games *games = session->protocol->games;
    bool is_queued = games_is_busy(games, request->game);
    size_t size = copy_request(NULL, to, request, found);
    if (is_queued && session->queued >= MAX_QUEUED_PER_SESSION)
        return reject(error, ERROR_LIMIT, TOO_MANY_WAITING);
    if (!session_hold(session, size, error))
        return false;
    Pending *pending = malloc(size);
    if (pending) {
        copy_request(pending, to, request, found);
        pending->was_queued = is_queued;
    }
    if (!pending || !games_submit(games, request->game, &pending->request.command)) {
        free(pending);
        session_release(session, size);
        return reject_for_storage(error);
    }
    session->queued += is_queued;
    return true;
}

void request_submit(const ReplyTo *to, const Request *request, const Error *error) {
    Error refusal;
    if ((!request->game || !submit(to, request, error, &refusal)) && !request->is_silent)
        reply_error(to, request->game ? &refusal : error);
}
