// How games begin: create, join and a rematch.
#include "server/hall/arbiter.h"
#include "server/hall/commits.h"
#include "server/hall/handlers.h"
#include "server/hall/rooms.h"

#include <sodium.h>
#include <string.h>

enum { CREATE_EFFORT = 20 };

// Finished games are kept, so an address may fill its places for open games only so often.
enum { REFILLS_AN_HOUR = 10 };

static json_t *seated_reply(const Request *request, orrery_colour colour, bool is_creator) {
    Token invitation = token_invitation(request->secret);
    return json_pack("{ss ss ss ss ss*}", "type", "seated", "game", request->room->sheet.id, "colour",
                     colour_word(colour), "secret", request->secret, "invitation",
                     is_creator ? invitation.text : NULL);
}

static bool seat_again(const Request *request, bool is_creator) {
    json_t *reply = seated_reply(request, request->seat, is_creator);
    return reply ? request_reply(request, reply) : request_fail(request);
}

static bool propose_seat(const Request *request, Sheet *draft, orrery_colour colour) {
    draft->players[colour].secret_hash = token_hash(request->secret);
    json_t *reply = seated_reply(request, colour, colour == draft->creator);
    return reply ? commit_propose(request->room, draft, &(Proposal){.request = request, .reply = reply})
                 : request_fail(request);
}

static bool may_open_game(const Request *request) {
    const Hall *hall = request->hall;
    const json_t *own = json_object_get(hall->open_games_by_client, request->guest->client_hash.text);
    if (json_integer_value(own) >= hall->settings.open_games_per_client)
        return request_refuse(request, "limit",
                              "an address may have %d open games: finish or withdraw one first",
                              hall->settings.open_games_per_client);
    const json_t *recent = json_object_get(hall->new_games_by_client, request->guest->client_hash.text);
    int hourly = REFILLS_AN_HOUR * hall->settings.open_games_per_client;
    if (json_integer_value(recent) >= hourly)
        return request_refuse(request, "limit", "an address may make %d games an hour: try again later",
                              hourly);
    if (hall->open_games >= hall->settings.open_games)
        return request_refuse(request, "limit",
                              "the server has as many open games as it may: try again later");
    return request_afford(request, CREATE_EFFORT);
}

static Sheet new_sheet(const Request *request, const char *id) {
    Sheet sheet = {.created = hall_unix_time(),
                   .client_hash = request->guest->client_hash,
                   .asked_colour = ORRERY_NOBODY,
                   .takeback = ORRERY_NOBODY,
                   .rematch = ORRERY_NOBODY};
    SET_TEXT(sheet.id, id);
    return sheet;
}

static bool read_colour(const Request *request, Sheet *sheet) {
    const char *colour = "random";
    if (!field_text(request, request->body, "colour", OPTIONAL, &colour))
        return false;
    for (orrery_colour each = ORRERY_WHITE; each <= ORRERY_BLACK; each++)
        if (strcmp(colour, colour_word(each)) == 0)
            sheet->asked_colour = each;
    if (sheet->asked_colour == ORRERY_NOBODY && strcmp(colour, "random") != 0)
        return request_refuse(request, "malformed", "\"colour\" must be white, black or random");
    sheet->creator =
        sheet->asked_colour == ORRERY_NOBODY ? (orrery_colour)randombytes_uniform(2) : sheet->asked_colour;
    return true;
}

bool handle_create(const Request *request) {
    const Room *room = request->room;
    if (room->stored)
        return request->seat == room->sheet.creator
                   ? seat_again(request, true)
                   : request_refuse(request, "invalid", "that secret cannot be used: ask for another");
    Sheet draft = new_sheet(request, room->sheet.id);
    bool listed = false;
    if (!fields_are_among(request, request->body,
                          FIELDS("type", "ref", "secret", "setup", "clock", "colour", "listed", "name")) ||
        !field_flag(request, "listed", &listed) || !read_colour(request, &draft) ||
        !name_read(request, &draft.players[draft.creator]) || !may_open_game(request))
        return false;
    orrery_game *game = terms_read(request, &draft.terms);
    if (!game)
        return false;
    arbiter_write(&draft, game, request->time);
    orrery_game_free(game);
    if (draft.status == GAME_OVER)
        return request_refuse(request, "invalid", "the game is already over in that position (%s)",
                              draft.sentence);
    draft.listed = listed;
    draft.invitation_hash = token_hash(token_invitation(request->secret).text);
    return propose_seat(request, &draft, draft.creator);
}

bool handle_join(const Request *request) {
    Room *room = request->room;
    Sheet draft = room->sheet;
    const char *invitation = "";
    if (!field_text(request, request->body, "invitation", OPTIONAL, &invitation))
        return false;
    if (request->seat == draft.creator)
        return request_refuse(request, "forbidden",
                              "this is your own game: the other seat is for your opponent");
    if (request->seat != ORRERY_NOBODY)
        return seat_again(request, false);
    if (draft.status != GAME_WAITING)
        return request_refuse(request, "taken",
                              draft.status == GAME_OVER ? "the game is over" : "both seats are taken");
    if (!draft.listed && !token_matches(&draft.invitation_hash, invitation))
        return request_refuse(request, "forbidden", "this game can be joined only with its invitation");
    if (!name_read(request, &draft.players[!draft.creator]) || !play_recall(request))
        return false;
    draft.status = GAME_PLAYING;
    arbiter_write(&draft, room->game, request->time);
    return propose_seat(request, &draft, !draft.creator);
}

bool handle_agreed_rematch(const Request *request) {
    Hall *hall = request->hall;
    Sheet old = request->room->sheet;
    if (!may_open_game(request))
        return false;
    Sheet draft = new_sheet(request, token_random(ID_LENGTH).text);
    draft.terms = old.terms;
    draft.status = GAME_PLAYING;
    draft.creator = !old.creator;
    for (int colour = 0; colour < 2; colour++) {
        draft.players[colour] = old.players[!colour];
        draft.players[colour].offers = 0;
    }
    orrery_game *game = arbiter_new_game(hall, &draft.terms);
    if (!game)
        return request_fail(request);
    arbiter_write(&draft, game, request->time);
    orrery_game_free(game);
    Room *room = room_new(hall, draft.id);
    if (!room)
        return request_fail(request);
    SET_TEXT(old.next, draft.id);
    old.rematch = ORRERY_NOBODY;
    bool proposed = commit_propose(room, &draft, &(Proposal){0}) || request_fail(request);
    if (proposed && !commit_propose(request->room, &old, &(Proposal){.request = request})) {
        commit_withdraw(hall);
        proposed = false;
    }
    room_settle(room);
    return proposed;
}
