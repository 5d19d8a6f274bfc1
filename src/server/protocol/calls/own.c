// What a person may read about themselves.
#include "lists.h"
#include "routes.h"
#include "server/protocol/messages.h"
#include "server/store/tables/chat.h"
#include "server/store/tables/outbox.h"

#include <limits.h>
#include <string.h>

enum { MOST_OPEN_GAMES = 200, EVENTS_SHOWN = 20, MOST_GAMES_EXPORTED = 5000, EXPORT_VERSION = 1 };

static json_t *events_json(Transaction *transaction, const char *person, int most) {
    int count = 0;
    const Event *events = events_of_person(transaction, person, most, &count);
    json_t *list = json_array();
    for (int i = 0; i < count; i++) {
        const Entrant *entrant = entrant_who_is(transaction, events[i].id, person);
        json_t *entry = entrant ? json_pack("{si ss}", "number", entrant->number, "state",
                                            entrant_state_words[entrant->state % ENTRANT_STATE_COUNT])
                                : json_null();
        json_array_append_new(list,
                              with_field(with_field(event_summary(&events[i]), "entry", entry), "organises",
                                         json_boolean(strcmp(events[i].organiser, person) == 0)));
    }
    return list;
}

static json_t *own_seek_json(Transaction *transaction, const char *person) {
    const Seek *seek = seek_of_person(transaction, person);
    return seek ? seek_json(seek) : json_null();
}

bool get_mine(Call *call, Transaction *transaction) {
    const char *person = call->actor.person.id;
    int count = 0;
    const GameRow *games =
        games_of_person(transaction, person, SEAT_OPEN, FIRST_PAGE, MOST_OPEN_GAMES, &count);
    return call_reply(call,
                      json_pack("{ss so so so}", "type", "mine", "games", games_json(games, count, person),
                                "seek", own_seek_json(transaction, person), "events",
                                events_json(transaction, person, EVENTS_SHOWN)));
}

bool call_history(Call *call, Transaction *transaction) {
    const char *person = call->actor.person.id;
    Page page;
    int count = 0;
    bool of_open = false;
    if (!page_read(call, 20, 100, &page) || !field_flag(call->body, "open", &of_open, &call->error))
        return false;
    const GameRow *games = games_of_person(transaction, person, of_open ? SEAT_OPEN : SEAT_FINISHED,
                                           page.after, page.size, &count);
    return call_reply(call,
                      json_pack("{ss so so}", "type", "history", "games", games_json(games, count, person),
                                "next", page_next_of_games(&page, games, count)));
}

static json_t *bots_json(Transaction *transaction, const char *owner) {
    int count = 0;
    const Member *bots = members_bots_of(transaction, owner, &count);
    json_t *list = json_array();
    for (int i = 0; i < count; i++)
        json_array_append_new(list, json_string(bots[i].name));
    return list;
}

static json_t *blocks_json(Transaction *transaction, const char *person) {
    int count = 0;
    const Block *blocks = blocks_of(transaction, person, &count);
    json_t *list = json_array();
    for (int i = 0; i < count; i++)
        json_array_append_new(list, with_field(person_json(blocks[i].name, blocks[i].kind), "block",
                                               json_string(blocks[i].blocked)));
    return list;
}

bool call_account(Call *call, Transaction *transaction) {
    const char *person = call->actor.person.id;
    return call_reply(call, json_pack("{ss so so}", "type", "account", "bots", bots_json(transaction, person),
                                      "blocks", blocks_json(transaction, person)));
}

static json_t *all_ratings_json(Transaction *transaction, const char *member) {
    int count = 0, step_count = 0;
    const StoredRating *ratings = ratings_of(transaction, member, &count);
    json_t *list = json_array();
    for (int i = 0; i < count; i++) {
        const RatingStep *steps = rating_steps_of(transaction, &ratings[i], INT_MAX, &step_count);
        json_array_append_new(list, with_field(rating_json(&ratings[i], transaction->now), "history",
                                               rating_steps_json(steps, step_count)));
    }
    return list;
}

static json_t *said_json(Transaction *transaction, const char *person) {
    int count = 0;
    const ChatLine *lines = chat_of_person(transaction, person, &count);
    json_t *list = json_array();
    for (const ChatLine *line = lines; line < lines + count; line++)
        json_array_append_new(list,
                              json_pack("{ss sI ss* ss*}", "room", line->room, "time", (json_int_t)line->time,
                                        "phrase", or_null(line->phrase), "text", or_null(line->text)));
    return list;
}

// Without the line that was quoted, which a player could otherwise use to read the onlookers' chat.
static json_t *reports_json(Transaction *transaction, const char *person) {
    int count = 0;
    const Report *reports = reports_by(transaction, person, &count);
    json_t *list = json_array();
    for (const Report *report = reports; report < reports + count; report++)
        json_array_append_new(list,
                              json_pack("{sI so ss}", "time", (json_int_t)report->time, "about",
                                        person_json(report->name, report->kind), "reason", report->reason));
    return list;
}

static json_t *devices_json(Transaction *transaction, const char *member) {
    int count = 0, subscription_count = 0;
    const SignIn *sign_ins = sign_ins_of(transaction, member, &count);
    const Subscription *subscriptions = subscriptions_of(transaction, member, &subscription_count);
    json_t *list = json_array();
    for (int i = 0; i < count; i++) {
        const char *endpoint = NULL;
        for (int j = 0; j < subscription_count; j++)
            endpoint = strcmp(subscriptions[j].sign_in.text, sign_ins[i].hash.text) == 0
                           ? subscriptions[j].endpoint
                           : endpoint;
        json_array_append_new(list, json_pack("{sI ss?}", "expires", (json_int_t)sign_ins[i].expires,
                                              "pushEndpoint", endpoint));
    }
    return list;
}

// Each move is as it is stored: UCI, a slash, and the time that it left its player.
static json_t *games_with_moves(const GameRow *games, int count, const char *person) {
    json_t *list = games_json(games, count, person);
    for (int i = 0; i < count; i++)
        json_object_set_new(json_array_get(list, (size_t)i), "moves", json_string(games[i].moves));
    return list;
}

static json_t *all_games_json(Transaction *transaction, const char *person, SeatState state) {
    int count = 0;
    const GameRow *games =
        games_of_person(transaction, person, state, FIRST_PAGE, MOST_GAMES_EXPORTED, &count);
    return games_with_moves(games, count, person);
}

bool get_export(Call *call, Transaction *transaction) {
    const char *id = call->actor.person.id;
    const Member *member = member_with_id(transaction, id);
    Page page;
    int count = 0;
    if (!member || !page_read(call, MOST_GAMES_EXPORTED, MOST_GAMES_EXPORTED, &page))
        return false;
    const GameRow *games = games_of_person(transaction, id, SEAT_FINISHED, page.after, page.size, &count);
    // clang-format off
    return call_reply(call, json_pack(
        "{ss si  ss sI sb  so so  so so  so so  so so  so  so  so so}",
        "type", "export", "version", EXPORT_VERSION,
        "name", member->name, "created", (json_int_t)member->created, "muted", member->is_muted,
        "signIns", devices_json(transaction, id), "bots", bots_json(transaction, id),
        "ratings", all_ratings_json(transaction, id), "seek", own_seek_json(transaction, id),
        "events", events_json(transaction, id, INT_MAX), "chat", said_json(transaction, id),
        "blocks", blocks_json(transaction, id), "reports", reports_json(transaction, id),
        "openGames", all_games_json(transaction, id, SEAT_OPEN),
        "abortedGames", all_games_json(transaction, id, SEAT_VOID),
        "games", games_with_moves(games, count, id), "next", page_next_of_games(&page, games, count)));
    // clang-format on
}
