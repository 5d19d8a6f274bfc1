#include "server/hall/guests.h"

#include "server/hall/handlers.h"
#include "server/hall/lobby.h"
#include "server/hall/messages.h"
#include "server/hall/rooms.h"

#include <stdlib.h>
#include <string.h>

// A guest earns 200 units of effort a second, and may save up 1,000.
enum { MS_PER_EFFORT = 5, MAX_EFFORT_MS = 1000 * MS_PER_EFFORT, WATCHERS_PER_EFFORT = 50 };

Guest *hall_enter(Hall *hall, void *connection, const char *client) {
    Guest *guest = malloc(sizeof *guest);
    if (guest)
        *guest = (Guest){.hall = hall,
                         .connection = connection,
                         .client_hash = client ? token_hash(client) : (Token){""},
                         .holds = 1,
                         .effort_until = INT64_MIN};
    return guest;
}

void guest_release(Guest *guest) {
    if (--guest->holds == 0)
        free(guest);
}

void guest_send(Guest *guest, const char *text, bool droppable) {
    if (text && !guest->left)
        guest->hall->settings.send(guest->connection, text, strlen(text), droppable);
}

bool guest_afford(Guest *guest, int effort) {
    if (!*guest->client_hash.text)
        return true;
    int64_t now = hall_steady_time(guest->hall);
    int64_t until = guest->effort_until > now ? guest->effort_until : now;
    if (until - now >= MAX_EFFORT_MS)
        return false;
    guest->effort_until = until + effort * MS_PER_EFFORT;
    return true;
}

void hall_note_lag(Guest *guest, int round_trip_ms) {
    int allowance = guest->hall->settings.lag_allowance_ms;
    guest->lag_ms = round_trip_ms < 0 ? 0 : round_trip_ms < allowance ? round_trip_ms : allowance;
    for (Watch *watch = LIST_FIRST(&guest->watches); watch; watch = LIST_NEXT(watch, in_guest))
        if (watch->colour != ORRERY_NOBODY)
            watch->room->presence[watch->colour].lag_ms = guest->lag_ms;
}

static void tell_watchers(const Room *room, json_t *message, const Guest *except, bool droppable) {
    char *text = message_text(message);
    for (Watch *watch = LIST_FIRST(&room->watches); watch; watch = LIST_NEXT(watch, in_room))
        if (watch->guest != except)
            guest_send(watch->guest, text, droppable);
    free(text);
}

void guests_tell(Room *room, int from, const Guest *except) {
    if (room->watch_count > 0)
        tell_watchers(room, game_message(room->hall, &room->sheet, room, from), except, false);
}

// Tells the others if a player has thereby come or gone.
static void set_colour(Watch *watch, orrery_colour colour) {
    Room *room = watch->room;
    bool changed = colour != ORRERY_NOBODY && room->presence[colour].connections++ == 0;
    if (watch->colour != ORRERY_NOBODY && --room->presence[watch->colour].connections == 0) {
        room->presence[watch->colour].absent_since = hall_time(room->hall);
        changed = true;
    }
    watch->colour = colour;
    if (changed)
        guests_tell(room, room->sheet.ply, watch->guest);
}

static Watch *find_watch(const Guest *guest, const Room *room) {
    Watch *watch = LIST_FIRST(&guest->watches);
    while (watch && watch->room != room)
        watch = LIST_NEXT(watch, in_guest);
    return watch;
}

static Watch *begin_watch(Guest *guest, Room *room) {
    Watch *watch = malloc(sizeof *watch);
    if (!watch)
        return NULL;
    *watch = (Watch){.guest = guest, .room = room, .colour = ORRERY_NOBODY};
    LIST_INSERT_HEAD(&guest->watches, watch, in_guest);
    LIST_INSERT_HEAD(&room->watches, watch, in_room);
    guest->watch_count++;
    room->watch_count++;
    return watch;
}

static void end_watch(Watch *watch) {
    set_colour(watch, ORRERY_NOBODY);
    LIST_REMOVE(watch, in_guest);
    LIST_REMOVE(watch, in_room);
    watch->guest->watch_count--;
    watch->room->watch_count--;
    free(watch);
}

void hall_leave(Guest *guest) {
    guest->left = true;
    lobby_follow(guest, false);
    for (Watch *watch = LIST_FIRST(&guest->watches), *next; watch; watch = next) {
        next = LIST_NEXT(watch, in_guest);
        Room *room = watch->room;
        end_watch(watch);
        room_settle(room);
    }
    guest_release(guest);
}

bool handle_watch(const Request *request) {
    Guest *guest = request->guest;
    Room *room = request->room;
    const Sheet *sheet = &room->sheet;
    if (guest->left || (request->secret && !request_needs_seat(request)) ||
        !request_afford(request, 1 + sheet->ply / 100 +
                                     (request->secret ? room->watch_count / WATCHERS_PER_EFFORT : 0)))
        return false;
    Watch *watch = find_watch(guest, room);
    int most = request->hall->settings.watches_per_connection;
    if (!watch && guest->watch_count >= most)
        return request_refuse(request, "limit", "a connection may watch %d games at once", most);
    Token invitation = {0};
    if (request->secret && sheet->status == GAME_WAITING)
        invitation = token_invitation(request->secret);
    json_t *reply =
        json_pack("{ss ss ss? ss*}", "type", "watching", "game", sheet->id, "colour",
                  colour_word(request->seat), "invitation", *invitation.text ? invitation.text : NULL);
    if (reply && !watch)
        watch = begin_watch(guest, room);
    if (!reply || !watch) {
        json_decref(reply);
        return request_fail(request);
    }
    set_colour(watch, request->seat);
    request_reply(request, reply);
    char *text = message_text(game_message(request->hall, sheet, room, 0));
    guest_send(guest, text, false);
    free(text);
    return true;
}

bool handle_unwatch(const Request *request) {
    Watch *watch = find_watch(request->guest, request->room);
    if (watch)
        end_watch(watch);
    return request_reply(request, NULL);
}

static bool read_unit_quaternion(const json_t *array, double out[4]) {
    double square = 0;
    for (size_t i = 0; i < 4; i++) {
        if (!json_is_number(json_array_get(array, i)))
            return false;
        out[i] = json_number_value(json_array_get(array, i));
        square += out[i] * out[i];
    }
    return json_array_size(array) == 4 && square > 0.95 && square < 1.05;
}

// There is no reply, even to a mistake.
bool handle_view(const Request *request) {
    const char *id = plain_string(json_object_get(request->body, "game"));
    const char *secret = plain_string(json_object_get(request->body, "secret"));
    const Room *room = id ? room_find(request->hall, id) : NULL;
    double turn[4];
    if (!room || !secret || room->sheet.status != GAME_PLAYING ||
        sheet_seat_of(&room->sheet, secret) != room->sheet.turn ||
        !read_unit_quaternion(json_object_get(request->body, "attitude"), turn) ||
        !guest_afford(request->guest, room->watch_count / WATCHERS_PER_EFFORT))
        return false;
    tell_watchers(room,
                  json_pack("{ss ss ss s[ffff]}", "type", "view", "game", id, "colour",
                            colour_word(room->sheet.turn), "attitude", turn[0], turn[1], turn[2], turn[3]),
                  request->guest, true);
    return true;
}
