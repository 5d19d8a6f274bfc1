// From a message to its handler, by way of its game's queue.
#include "server/hall/guests.h"
#include "server/hall/handlers.h"
#include "server/hall/rooms.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_MESSAGE_BYTES = 16384, MAX_QUEUED_PER_GUEST = 64, MAX_QUEUED_BYTES = 16 << 20 };

static bool handle_ping(const Request *request) {
    json_t *pong = json_pack("{ss sI}", "type", "pong", "now", (json_int_t)hall_unix_time());
    return pong ? request_reply(request, pong) : request_fail(request);
}

static bool handle_secret(const Request *request) {
    json_t *secret = json_pack("{ss ss}", "type", "secret", "secret", token_random(SECRET_LENGTH).text);
    return secret ? request_reply(request, secret) : request_fail(request);
}

typedef enum { NO_GAME, NAMED_GAME, OWN_GAME } Subject;

typedef struct {
    const char *type;
    bool (*handle)(const Request *request);
    Subject subject;
    bool takes_seat;
} Handler;

static const Handler HANDLERS[] = {
    {"move", handle_move, NAMED_GAME, false},   {"view", handle_view, NO_GAME, false},
    {"ping", handle_ping, NO_GAME, false},      {"act", handle_act, NAMED_GAME, false},
    {"watch", handle_watch, NAMED_GAME, false}, {"unwatch", handle_unwatch, NAMED_GAME, false},
    {"create", handle_create, OWN_GAME, true},  {"join", handle_join, NAMED_GAME, true},
    {"secret", handle_secret, NO_GAME, false},  {"lobby", handle_lobby, NO_GAME, false},
    {"games", handle_games, NO_GAME, false},
};

static const Handler *read_envelope(Request *request, const char *text, size_t size) {
    if (size > MAX_MESSAGE_BYTES) {
        request_refuse(request, "limit", "a request may have %d bytes", MAX_MESSAGE_BYTES);
        return NULL;
    }
    json_error_t error;
    request->body = json_loadb(text, size, JSON_ALLOW_NUL | JSON_REJECT_DUPLICATES, &error);
    if (!json_is_object(request->body)) {
        request_refuse(request, "malformed",
                       "a request must be one JSON object, in UTF-8, with each field once");
        return NULL;
    }
    const json_t *ref = json_object_get(request->body, "ref");
    request->has_ref = json_is_integer(ref);
    request->ref = json_integer_value(ref);
    if (ref && !request->has_ref && !json_is_null(ref)) {
        request_refuse(request, "malformed", "\"ref\" must be a whole number");
        return NULL;
    }
    const char *type = "";
    if (!field_text(request, request->body, "type", REQUIRED, &type))
        return NULL;
    for (size_t i = 0; i < sizeof HANDLERS / sizeof *HANDLERS; i++)
        if (strcmp(HANDLERS[i].type, type) == 0)
            return &HANDLERS[i];
    request_refuse(request, "malformed", "there is no request of the type \"%.40s\"", type);
    return NULL;
}

// A created game's id follows from the secret, so that a repeat finds the same room.
static bool enter_room(Request *request, const Handler *handler, Token *new_secret) {
    const char *id = "";
    if (!field_text(request, request->body, "secret", OPTIONAL, &request->secret) ||
        (handler->subject == NAMED_GAME && !field_text(request, request->body, "game", REQUIRED, &id)))
        return false;
    if (handler->takes_seat && !request->secret) {
        *new_secret = token_random(SECRET_LENGTH);
        request->secret = new_secret->text;
    }
    if (handler->takes_seat && !token_is_well_formed(request->secret, SECRET_LENGTH, MAX_SECRET_LENGTH)) {
        request_refuse(request, "invalid", "a secret has %d to %d of A-Z a-z 0-9 - _: ask the server for one",
                       SECRET_LENGTH, MAX_SECRET_LENGTH);
        return false;
    }
    Token own_id;
    if (handler->subject == OWN_GAME) {
        own_id = token_game_id(request->secret);
        id = own_id.text;
    }
    StoreAnswer answer = room_open(request->hall, id, &request->room);
    if (answer == STORE_MISSING && handler->subject == OWN_GAME)
        request->room = room_new(request->hall, id);
    if (answer == STORE_MISSING && handler->subject == NAMED_GAME)
        request_refuse(request, "not-found", "there is no such game");
    else if (!request->room)
        request_fail(request);
    return request->room;
}

static void enqueue(const Request *request, const char *text, size_t size, bool first) {
    if (!first && (request->guest->queued >= MAX_QUEUED_PER_GUEST ||
                   request->hall->queued_bytes + size > MAX_QUEUED_BYTES)) {
        request_refuse(request, "limit", "too many requests are waiting: let the replies come first");
        return;
    }
    Queued *queued = malloc(sizeof *queued + size);
    if (!queued) {
        request_fail(request);
        return;
    }
    *queued = (Queued){.guest = request->guest, .time = request->time, .size = size};
    memcpy(queued->text, text, size);
    request->guest->queued++;
    request->guest->holds++;
    request->hall->queued_bytes += size;
    if (first)
        STAILQ_INSERT_HEAD(&request->room->queue, queued, in_room);
    else
        STAILQ_INSERT_TAIL(&request->room->queue, queued, in_room);
}

// False if the request must wait: a flag that fell before it came is saved first.
static bool take_turn(Request *request, const Handler *handler) {
    Room *room = request->room;
    if (room->change)
        return false;
    if (request->secret)
        request->seat = sheet_seat_of(&room->sheet, request->secret);
    if (request->seat != ORRERY_NOBODY)
        room->presence[request->seat].lag_ms = request->guest->lag_ms;
    room_end_if_due(room, request->time);
    if (room->change)
        return false;
    if (room->stored || handler->subject == OWN_GAME)
        handler->handle(request);
    else
        request_refuse(request, "not-found", "there is no such game");
    return true;
}

// Returns the room that the request was about, if any.
static Room *dispatch(Guest *guest, const char *text, size_t size, int64_t time, bool has_waited) {
    Request request = {.hall = guest->hall, .guest = guest, .time = time, .seat = ORRERY_NOBODY};
    Token new_secret;
    const Handler *handler = read_envelope(&request, text, size);
    if (handler && handler->subject == NO_GAME)
        handler->handle(&request);
    else if (handler && enter_room(&request, handler, &new_secret) && !take_turn(&request, handler))
        enqueue(&request, text, size, has_waited);
    json_decref(request.body);
    return request.room;
}

void hall_hear(Guest *guest, const char *text, size_t size) {
    Room *room = dispatch(guest, text, size, hall_time(guest->hall), false);
    if (room)
        room_settle(room);
}

void request_resume(Room *room) {
    while (!room->change && !STAILQ_EMPTY(&room->queue)) {
        Queued *queued = STAILQ_FIRST(&room->queue);
        STAILQ_REMOVE_HEAD(&room->queue, in_room);
        queued->guest->queued--;
        room->hall->queued_bytes -= queued->size;
        dispatch(queued->guest, queued->text, queued->size, queued->time, true);
        guest_release(queued->guest);
        free(queued);
    }
    room_settle(room);
}
