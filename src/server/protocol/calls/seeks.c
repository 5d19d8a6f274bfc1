// Who is here and what is going on, and asking for a game.
#include "lists.h"
#include "routes.h"
#include "server/protocol/messages.h"
#include "server/protocol/terms.h"

enum { MEMBERS_SHOWN = 50, GAMES_SHOWN = 12, EVENTS_SHOWN = 20, FINISHED_EVENTS_SHOWN = 5 };

static json_t *here_json(Transaction *transaction, const Crowd *crowd) {
    json_t *members = json_array();
    int guests = 0;
    for (const Person *person = crowd->persons; person < crowd->persons + crowd->count; person++) {
        guests += person->kind == PERSON_GUEST;
        const Member *member = person->kind != PERSON_GUEST && json_array_size(members) < MEMBERS_SHOWN
                                   ? member_with_id(transaction, person->id)
                                   : NULL;
        if (member)
            json_array_append_new(members, person_json(member->name, member->kind));
    }
    return json_pack("{si si so}", "count", crowd->count, "guests", guests, "members", members);
}

static json_t *seeks_json(Transaction *transaction, const Crowd *crowd) {
    int count = 0;
    const Seek *seeks = seeks_newest(transaction, MOST_SEEKS_SHOWN, &count);
    json_t *list = json_array();
    for (int i = 0; i < count; i++)
        json_array_append_new(list, with_field(seek_json(&seeks[i]), "here",
                                               json_boolean(seeker_is_here(transaction, &seeks[i], crowd))));
    return list;
}

static json_t *shown_games_json(Transaction *transaction, bool playing) {
    int count = 0;
    const GameRow *games = games_shown(transaction, playing, !playing, FIRST_PAGE, GAMES_SHOWN, &count);
    return games_json(games, count, NULL);
}

static void add_events(json_t *list, Transaction *transaction, EventStatus status, int most) {
    int count = 0;
    const Event *events = status == EVENT_UPCOMING
                              ? events_soonest(transaction, most, &count)
                              : events_shown(transaction, status, status, FIRST_PAGE, most, &count);
    for (int i = 0; i < count; i++)
        json_array_append_new(list, event_summary(&events[i]));
}

bool get_activity(Call *call, Transaction *transaction) {
    Crowd crowd = crowd_of_site(transaction, call->visitors);
    json_t *events = json_array();
    add_events(events, transaction, EVENT_RUNNING, EVENTS_SHOWN);
    add_events(events, transaction, EVENT_UPCOMING, EVENTS_SHOWN);
    add_events(events, transaction, EVENT_FINISHED, FINISHED_EVENTS_SHOWN);
    return call_reply(
        call, json_pack("{ss so so so so so}", "type", "activity", "here", here_json(transaction, &crowd),
                        "seeks", seeks_json(transaction, &crowd), "live", shown_games_json(transaction, true),
                        "recent", shown_games_json(transaction, false), "events", events));
}

static bool reply_with_game(Call *call, const GameRow *game) {
    return call_reply(call, json_pack("{ss ss ss}", "type", "seated", "game", game->id, "colour",
                                      colour_word(row_seat_of_person(game, call->actor.person.id))));
}

static bool read_list(Call *call, const char *name, const json_t **list, int *count) {
    *list = json_object_get(call->body, name);
    *count = json_array_size(*list) <= MOST_SEEK_CHOICES ? (int)json_array_size(*list) : 0;
    return *count > 0 ||
           reject(&call->error, ERROR_MALFORMED, "\"%s\" must be a list of 1 to %d", name, MOST_SEEK_CHOICES);
}

static bool read_variant(const json_t *value, Terms *terms, Error *error) {
    SET_TEXT(terms->ruleset.variant, plain_string(value) ? plain_string(value) : "");
    return token_is_well_formed(terms->ruleset.variant, 1, WORD_SIZE - 2) ||
           reject(error, ERROR_MALFORMED, "a variant must be a name");
}

static bool read_clock(const json_t *value, Terms *terms, Error *error) {
    if (!value || json_is_null(value))
        return true;
    return json_is_object(value) ? clock_read(value, terms, error)
                                 : reject(error, ERROR_MALFORMED, "a clock must be an object, or null");
}

bool call_seek(Call *call, Transaction *transaction) {
    SeekChoices choices = {0};
    const json_t *variants = NULL, *clocks = NULL;
    Error *error = &call->error;
    bool rated = false;
    bool is_read =
        fields_are_among(call->body, FIELDS("type", "ref", "variants", "clocks", "rated", "name"), error) &&
        read_list(call, "variants", &variants, &choices.variant_count) &&
        read_list(call, "clocks", &clocks, &choices.clock_count) &&
        field_flag(call->body, "rated", &rated, error) && call_read_guest_name(call);
    for (int i = 0; is_read && i < choices.variant_count; i++)
        is_read = read_variant(json_array_get(variants, (size_t)i), &choices.variants[i], error);
    for (int i = 0; is_read && i < choices.clock_count; i++)
        is_read = read_clock(json_array_get(clocks, (size_t)i), &choices.clocks[i], error);
    if (!is_read)
        return false;
    Crowd crowd = crowd_of_site(transaction, call->visitors);
    GameRow game;
    return seek_post(transaction, &call->actor, &choices, rated, &crowd, &game, error) &&
           (!*game.id || reply_with_game(call, &game));
}

bool call_unseek(Call *call, Transaction *transaction) {
    seek_delete(transaction, call->actor.person.id);
    return true;
}

bool call_take_seek(Call *call, Transaction *transaction) {
    const char *id = NULL;
    Terms terms = {0};
    GameRow game;
    Error *error = &call->error;
    return field_id(call->body, "seek", &id, error) &&
           read_variant(json_object_get(call->body, "variant"), &terms, error) &&
           read_clock(json_object_get(call->body, "clock"), &terms, error) && call_read_guest_name(call) &&
           seek_take(transaction, &call->actor, id, &terms, &game, error) && reply_with_game(call, &game);
}

bool call_challenge(Call *call, Transaction *transaction) {
    const char *opponent = NULL;
    orrery_colour colour = ORRERY_NOBODY;
    Terms terms;
    GameRow game;
    Error *error = &call->error;
    return fields_are_among(
               call->body,
               FIELDS("type", "ref", "opponent", "setup", "clock", "colour", "rated", "public", "name"),
               error) &&
           field_text(call->body, "opponent", REQUIRED, &opponent, error) &&
           terms_read(call->body, &terms, error) && colour_read(call->body, &colour, error) &&
           call_read_guest_name(call) &&
           challenge_member(transaction, &call->actor, opponent, &terms, colour, &game, error) &&
           reply_with_game(call, &game);
}

bool call_decline(Call *call, Transaction *transaction) {
    const char *game = NULL;
    return field_id(call->body, "game", &game, &call->error) &&
           challenge_decline(transaction, &call->actor, game, &call->error);
}
