// What organisers and players do to an event.
#include "lists.h"
#include "routes.h"
#include "server/events/entries.h"
#include "server/events/organising.h"
#include "server/protocol/terms.h"

enum { USUAL_ROUNDS = 5, USUAL_BREAK_MS = 30000 };

static bool has_field(const json_t *body, const char *name) {
    const json_t *value = json_object_get(body, name);
    return value && !json_is_null(value);
}

// A field that is missing leaves the event as it is.
static bool read_choices(Call *call, Event *event) {
    const json_t *body = call->body, *clock = NULL;
    Error *error = &call->error;
    Terms *terms = &event->terms;
    int format = (int)event->format;
    bool is_read =
        fields_are_among(body,
                         FIELDS("type", "ref", "event", "name", "format", "setup", "clock", "rated", "public",
                                "starts", "deadline", "rounds", "breakMs", "firstMoveMs"),
                         error) &&
        line_read(body, "name", event->name, MOST_EVENT_NAME_CHARACTERS, error) &&
        field_choice(body, "format", OPTIONAL, format_words, &format, error) &&
        ((*terms->ruleset.variant && !has_field(body, "setup")) || setup_read(body, terms, error)) &&
        field_object(body, "clock", OPTIONAL, &clock, error) && (!clock || clock_read(clock, terms, error)) &&
        field_switch(body, "rated", &terms->rated, error) &&
        field_switch(body, "public", &terms->shown, error) &&
        field_number(body, "starts", OPTIONAL, &event->starts, error) &&
        field_number(body, "deadline", OPTIONAL, &event->deadline, error) &&
        field_count(body, "rounds", OPTIONAL, &event->rounds, error) &&
        field_number(body, "breakMs", OPTIONAL, &event->break_ms, error);
    // The two of a league's game have no set time to be there.
    if (!terms->first_move_ms || format != (int)event->format)
        terms->first_move_ms = format == FORMAT_LEAGUE ? 10 * MINUTE_MS : 2 * MINUTE_MS;
    event->format = (EventFormat)format;
    return is_read && field_number(body, "firstMoveMs", OPTIONAL, &terms->first_move_ms, error);
}

bool call_event_create(Call *call, Transaction *transaction) {
    Event event = {.rounds = USUAL_ROUNDS, .break_ms = USUAL_BREAK_MS};
    return field_number(call->body, "starts", REQUIRED, &event.starts, &call->error) &&
           read_choices(call, &event) && event_create(transaction, &call->actor, &event, &call->error) &&
           call_reply(call, json_pack("{ss ss}", "type", "event-created", "event", event.id));
}

static Event *own_event(Call *call, Transaction *transaction) {
    const char *id = NULL;
    return field_id(call->body, "event", &id, &call->error)
               ? event_find_own(transaction, &call->actor, id, &call->error)
               : NULL;
}

static Event *any_event(Call *call, Transaction *transaction) {
    const char *id = NULL;
    return field_id(call->body, "event", &id, &call->error) ? event_find(transaction, id, &call->error)
                                                            : NULL;
}

bool call_event_edit(Call *call, Transaction *transaction) {
    const Event *event = own_event(call, transaction);
    if (!event)
        return false;
    Event edited = *event;
    return read_choices(call, &edited) && event_edit(transaction, &call->actor, event, &edited, &call->error);
}

bool call_event_act(Call *call, Transaction *transaction) {
    static const char *const actions[ORGANISE_COUNT + 1] = {"start", "pause", "resume", "end"};
    int action = 0;
    Event *event = own_event(call, transaction);
    return event && field_choice(call->body, "action", REQUIRED, actions, &action, &call->error) &&
           event_organise(transaction, event, (Organise)action, &call->error);
}

bool call_event_remove(Call *call, Transaction *transaction) {
    int number = 0;
    Event *event = own_event(call, transaction);
    return event && field_count(call->body, "entrant", REQUIRED, &number, &call->error) &&
           event_remove(transaction, event, number, &call->error);
}

bool call_event_settle(Call *call, Transaction *transaction) {
    static const char *const results[] = {"0-1", "1/2-1/2", "1-0", "0-0", NULL};
    static const int halves[][2] = {{0, 2}, {1, 1}, {2, 0}, {0, 0}};
    int result = 0;
    Pairing pairing = {0};
    Error *error = &call->error;
    Event *event = own_event(call, transaction);
    if (!event || !field_count(call->body, "round", REQUIRED, &pairing.round, error) ||
        !field_count(call->body, "white", REQUIRED, &pairing.white, error) ||
        !field_count(call->body, "black", REQUIRED, &pairing.black, error) ||
        !field_choice(call->body, "result", REQUIRED, results, &result, error))
        return false;
    pairing.white_halves = halves[result][ORRERY_WHITE];
    pairing.black_halves = halves[result][ORRERY_BLACK];
    return event_settle(transaction, event, &pairing, error);
}

bool call_event_enter(Call *call, Transaction *transaction) {
    Event *event = any_event(call, transaction);
    return event && call_read_guest_name(call) && event_enter(transaction, &call->actor, event, &call->error);
}

bool call_event_leave(Call *call, Transaction *transaction) {
    bool is_pause = false;
    Event *event = any_event(call, transaction);
    return event && field_flag(call->body, "pause", &is_pause, &call->error) &&
           event_leave(transaction, &call->actor, event, is_pause, &call->error);
}

bool call_event_play(Call *call, Transaction *transaction) {
    int opponent = 0;
    char game[ID_SIZE];
    Event *event = any_event(call, transaction);
    return event && field_count(call->body, "opponent", REQUIRED, &opponent, &call->error) &&
           league_play(transaction, &call->actor, event, opponent, game, &call->error) &&
           call_reply(call, json_pack("{ss ss}", "type", "event-game", "game", game));
}
