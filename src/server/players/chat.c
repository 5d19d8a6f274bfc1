#include "chat.h"

#include "limits.h"
#include "names.h"
#include "server/games/settings.h"
#include "server/store/tables/events.h"

#include <string.h>

enum { LINES_SHOWN = 50, FLOOD_MS = 10000, LINES_OF_PERSON = 5, LINES_OF_ADDRESS = 50 };
enum { MOST_BLOCKS = 200, REPORTS_AN_HOUR = 10, REPORTS_AN_HOUR_OF_ADDRESS = 50, MOST_OPEN_GAMES = 100 };

const char *const chat_phrases[] = {"hello",     "good-luck", "have-fun", "well-played",
                                    "good-game", "thanks",    "must-go",  NULL};

static bool is_playing_round_of(Transaction *transaction, const char *person, const char *event) {
    int count = 0;
    const GameRow *games =
        games_of_person(transaction, person, SEAT_OPEN, FIRST_PAGE, MOST_OPEN_GAMES, &count);
    for (int i = 0; i < count; i++)
        if (strcmp(games[i].event, event) == 0 && !row_is_slow(&games[i]))
            return true;
    return false;
}

bool chat_enter(Transaction *transaction, const Actor *actor, const char *id, const char *secret, Room *room,
                Error *error) {
    if (transaction->settings->disables_chat)
        return reject_for(error, ERROR_FORBIDDEN, "chat-off", "the host has turned chat off");
    *room = (Room){0};
    SET_TEXT(room->id, id);
    const GameRow *game = game_with_id(transaction, id);
    if (game) {
        orrery_colour seat =
            command_seat(&(GameCommand){.actor = (Actor *)actor, .secret = secret, .by_person = true}, game);
        room->is_onlooker = seat == ORRERY_NOBODY;
        room->hears_players = !room->is_onlooker;
        room->hears_onlookers = room->is_onlooker || game->status == GAME_OVER;
        SET_TEXT(room->name, room->is_onlooker ? "" : game->players[seat].name);
        return !secret || command_needs_seat(seat, error);
    }
    if (!event_with_id(transaction, id))
        return reject(error, ERROR_NOT_FOUND, "there is no such game or event");
    const Entrant *entrant = entrant_who_is(transaction, id, actor->person.id);
    room->hears_players = !entrant || !is_playing_round_of(transaction, actor->person.id, id);
    room->is_barred = entrant && entrant->state == ENTRANT_REMOVED;
    SET_TEXT(room->name, entrant ? entrant->name : "");
    return true;
}

ChatLine *chat_read(Transaction *transaction, const Actor *actor, const Room *room, int *count) {
    return chat_of_room(transaction, room->id, actor->person.id, room->hears_players, room->hears_onlookers,
                        LINES_SHOWN, count);
}

bool chat_say(Transaction *transaction, const Actor *actor, const Room *room, ChatLine *line, Error *error) {
    const Person *person = &actor->person;
    const Member *member = person->kind == PERSON_GUEST ? NULL : member_with_id(transaction, person->id);
    if (member && member->is_muted)
        return reject_for(error, ERROR_FORBIDDEN, "muted", "the host has muted you");
    if (room->is_barred)
        return reject_for(error, ERROR_FORBIDDEN, "removed", "the organiser has removed you from this event");
    if (!room->hears_players && !room->hears_onlookers)
        return reject_for(error, ERROR_ILLEGAL, "chat-while-playing",
                          "an event's chat is closed to you while you play");
    if (!limits_spend(transaction, "lines of chat", person->id, LINES_OF_PERSON, FLOOD_MS, error) ||
        !limits_spend(transaction, "lines of chat", actor->client_hash.text, LINES_OF_ADDRESS, FLOOD_MS,
                      error))
        return false;
    line->id = transaction->number;
    line->time = transaction->now;
    line->is_onlooker = room->is_onlooker;
    line->kind = person->kind;
    SET_TEXT(line->room, room->id);
    SET_TEXT(line->person, person->id);
    SET_TEXT(line->name, member || !*room->name ? person->name : room->name);
    chat_add(transaction, line);
    return true;
}

// For a member, it is a line with no text.
static bool find_accused(Transaction *transaction, const Actor *actor, const Accused *accused, ChatLine *out,
                         Error *error) {
    const Member *member = accused->name ? member_named(transaction, accused->name, error) : NULL;
    const ChatLine *line =
        accused->name ? NULL : chat_line_with_id(transaction, accused->room, accused->line);
    *out = line ? *line : (ChatLine){0};
    if (member) {
        out->kind = member->kind;
        SET_TEXT(out->person, member->id);
        SET_TEXT(out->name, member->name);
    } else if (!line) {
        return !accused->name && reject(error, ERROR_NOT_FOUND, "there is no such line");
    }
    return strcmp(out->person, actor->person.id) != 0 ||
           reject_for(error, ERROR_INVALID, "yourself", "that is you");
}

bool chat_block(Transaction *transaction, const Actor *actor, const Accused *accused, Error *error) {
    ChatLine line;
    int count = 0;
    blocks_of(transaction, actor->person.id, &count);
    if (count >= MOST_BLOCKS)
        return reject_with(error, ERROR_LIMIT, "blocks", MOST_BLOCKS, "you may block %d people", MOST_BLOCKS);
    if (!find_accused(transaction, actor, accused, &line, error))
        return false;
    Block block = {.kind = line.kind};
    SET_TEXT(block.person, actor->person.id);
    SET_TEXT(block.blocked, line.person);
    SET_TEXT(block.name, line.name);
    block_save(transaction, &block);
    transaction_announce(transaction, TOPIC_CHAT, line.room);
    return true;
}

bool chat_report(Transaction *transaction, const Actor *actor, const Accused *accused, const char *reason,
                 Error *error) {
    ChatLine line;
    if (!find_accused(transaction, actor, accused, &line, error) ||
        !limits_spend(transaction, "reports", actor->person.id, REPORTS_AN_HOUR, HOUR_MS, error) ||
        !limits_spend(transaction, "reports", actor->client_hash.text, REPORTS_AN_HOUR_OF_ADDRESS, HOUR_MS,
                      error))
        return false;
    Report report = {.id = transaction->number, .time = transaction->now, .kind = line.kind};
    SET_TEXT(report.reporter, actor->person.id);
    SET_TEXT(report.reporter_name, actor->person.name);
    SET_TEXT(report.accused, line.person);
    SET_TEXT(report.name, line.name);
    SET_TEXT(report.reason, reason);
    SET_TEXT(report.quotation, *line.phrase ? line.phrase : line.text);
    SET_TEXT(report.room, line.room);
    report_save(transaction, &report);
    transaction_log(transaction, "player-reported", "name", line.name, NULL, NULL);
    return true;
}
