#include "organising.h"

#include "entries.h"
#include "progress.h"
#include "server/games/stored_games.h"
#include "server/players/limits.h"

#include <string.h>

enum { MOST_OPEN_EVENTS = 10, EVENTS_A_DAY = 20, SHORTEST_FIRST_MOVE_MS = 1000 };
#define FURTHEST_AHEAD_MS (366 * DAY_MS)

Event *event_find_own(Transaction *transaction, const Actor *actor, const char *id, Error *error) {
    Event *event = event_find(transaction, id, error);
    if (!event || strcmp(event->organiser, actor->person.id) == 0)
        return event;
    reject_for(error, ERROR_FORBIDDEN, "not-organiser", "only the event's organiser may do that");
    return NULL;
}

static bool check_times(const Transaction *transaction, Event *event, Error *error) {
    if (event->status == EVENT_UPCOMING && event->starts < transaction->now)
        event->starts = transaction->now;
    if (event->starts > transaction->now + FURTHEST_AHEAD_MS ||
        event->deadline > transaction->now + FURTHEST_AHEAD_MS)
        return reject_for(error, ERROR_INVALID, "too-far-ahead",
                          "an event's start and deadline must be within a year");
    if (event->break_ms > HOUR_MS)
        return reject_for(error, ERROR_INVALID, "break-length",
                          "the break between rounds may be up to an hour");
    if (event->terms.first_move_ms < SHORTEST_FIRST_MOVE_MS || event->terms.first_move_ms > 30 * DAY_MS)
        return reject_for(error, ERROR_INVALID, "first-move-time",
                          "the time for a first move is from a second to 30 days");
    if (event->format == FORMAT_LEAGUE)
        return event->deadline > event->starts ||
               reject_for(error, ERROR_INVALID, "deadline",
                          "a league needs a deadline that is after its start");
    event->deadline = 0;
    return true;
}

// Also spells the terms as the library does.
static bool check_choices(Transaction *transaction, const Actor *actor, Event *event, Error *error) {
    GameRow trial;
    if (!*event->name)
        return reject_for(error, ERROR_INVALID, "event-name", "an event needs a name");
    if (!terms_allow(&event->terms, &actor->person, error) || !check_times(transaction, event, error) ||
        !stored_game_prepare(transaction, &trial, &event->terms, GAME_PLAYING, error))
        return false;
    event->terms = trial.terms;
    if (!event->terms.initial_ms && (event->format != FORMAT_LEAGUE || !event->terms.days))
        return reject_for(error, ERROR_INVALID, "event-clock",
                          "an event needs a clock, and only a league's may be of days");
    if (event->format == FORMAT_SWISS)
        return (event->rounds >= 1 && event->rounds >= event->round && event->rounds <= MOST_SWISS_ROUNDS) ||
               reject_with(error, ERROR_INVALID, "rounds", MOST_SWISS_ROUNDS,
                           "a Swiss has 1 to %d rounds, and no fewer than have been paired",
                           MOST_SWISS_ROUNDS);
    event->rounds = event->status == EVENT_UPCOMING ? 0 : event->rounds;
    return true;
}

bool event_create(Transaction *transaction, const Actor *actor, Event *event, Error *error) {
    if (events_count_open_of(transaction, actor->person.id) >= MOST_OPEN_EVENTS)
        return reject_with(error, ERROR_LIMIT, "open-events", MOST_OPEN_EVENTS,
                           "a member may have %d events that are not over", MOST_OPEN_EVENTS);
    if (!check_choices(transaction, actor, event, error) ||
        !limits_spend(transaction, "new events", actor->person.id, EVENTS_A_DAY, DAY_MS, error))
        return false;
    SET_TEXT(event->id, token_random(ID_LENGTH).text);
    SET_TEXT(event->organiser, actor->person.id);
    event_advance(transaction, event);
    transaction_announce(transaction, TOPIC_PERSON, event->organiser);
    transaction_announce(transaction, TOPIC_ACTIVITY, WHOLE_SITE);
    return true;
}

static bool have_same_games(const Event *one, const Event *other) {
    const Terms *left = &one->terms, *right = &other->terms;
    bool same = one->format == other->format && one->starts == other->starts &&
                (one->format == FORMAT_SWISS || one->rounds == other->rounds) &&
                strcmp(left->ruleset.variant, right->ruleset.variant) == 0 &&
                strcmp(left->fen, right->fen) == 0 && left->initial_ms == right->initial_ms &&
                left->increment_ms == right->increment_ms && left->days == right->days &&
                left->rated == right->rated && left->shown == right->shown;
    for (int i = 0; i < OPTION_COUNT; i++)
        same &= strcmp(left->ruleset.options[i], right->ruleset.options[i]) == 0;
    return same;
}

bool event_edit(Transaction *transaction, const Actor *actor, const Event *event, Event *edited,
                Error *error) {
    if (!event_is_open(event, error) || !check_choices(transaction, actor, edited, error))
        return false;
    if (event->status == EVENT_RUNNING && !have_same_games(event, edited))
        return reject_for(
            error, ERROR_ILLEGAL, "event-begun",
            "once it has begun, only an event's name, rounds, deadline and waiting times can change");
    int count = 0;
    const Entrant *entrants = entrants_of(transaction, event->id, &count);
    if (count > event_capacity(edited->format))
        return reject_with(error, ERROR_ILLEGAL, "format-capacity", event_capacity(edited->format),
                           "that format takes only %d players", event_capacity(edited->format));
    for (int i = 0; i < count; i++) {
        if (edited->terms.rated && !event->terms.rated && entrants[i].kind == PERSON_GUEST)
            return reject_for(error, ERROR_ILLEGAL, "guests-entered",
                              "guests have entered, so the event cannot be rated");
        transaction_announce(transaction, TOPIC_PERSON, entrants[i].person);
    }
    transaction_announce(transaction, TOPIC_PERSON, event->organiser);
    event_advance(transaction, edited);
    return true;
}

static bool start_now(Transaction *transaction, Event *event, Error *error) {
    bool was_upcoming = event->status == EVENT_UPCOMING;
    int round = event->round;
    if (was_upcoming)
        event->starts = transaction->now;
    else if (event->next_round_at)
        event->next_round_at = transaction->now;
    else
        return reject_for(error, ERROR_ILLEGAL, "round-under-way", "games are still to be played");
    event->is_paused = false;
    event_advance(transaction, event);
    return (was_upcoming ? event->status == EVENT_RUNNING : event->round > round) ||
           reject_for(error, ERROR_ILLEGAL, "too-few-players",
                      "it needs two players who are ready, and have not met");
}

static void cancel(Transaction *transaction, Event *event) {
    int count = 0;
    const Entrant *entrants = entrants_of(transaction, event->id, &count);
    event->status = EVENT_CANCELLED;
    for (int i = 0; i < count; i++)
        transaction_announce(transaction, TOPIC_PERSON, entrants[i].person);
    transaction_announce(transaction, TOPIC_PERSON, event->organiser);
}

bool event_organise(Transaction *transaction, Event *event, Organise action, Error *error) {
    if (!event_is_open(event, error))
        return false;
    if (action == ORGANISE_START)
        return start_now(transaction, event, error);
    if (action != ORGANISE_END && (event->status != EVENT_RUNNING || event->format == FORMAT_LEAGUE))
        return reject_for(error, ERROR_ILLEGAL, "cannot-pause",
                          "only an event with rounds, once it has begun, can be paused");
    if (action == ORGANISE_RESUME && event->is_paused)
        event->next_round_at = 0;
    if (action != ORGANISE_END)
        event->is_paused = action == ORGANISE_PAUSE;
    else if (event->status == EVENT_UPCOMING)
        cancel(transaction, event);
    else if (event->format == FORMAT_LEAGUE)
        event->deadline = transaction->now;
    else
        event->rounds = event->round;
    event_advance(transaction, event);
    return true;
}

bool event_remove(Transaction *transaction, Event *event, int number, Error *error) {
    Entrant *entrant = entrant_with_number(transaction, event->id, number);
    if (!entrant)
        return reject_for(error, ERROR_NOT_FOUND, "no-entrant", "there is no such entrant");
    if (!event_is_open(event, error))
        return false;
    entrant->state = ENTRANT_REMOVED;
    // A guest could come back as another, so keeping the place would only let a prankster fill the event.
    bool frees_place = event->status == EVENT_UPCOMING && entrant->kind == PERSON_GUEST;
    (frees_place ? entrant_delete : entrant_save)(transaction, entrant);
    event_advance(transaction, event);
    return true;
}

bool event_settle(Transaction *transaction, Event *event, const Pairing *result, Error *error) {
    Crosstable table;
    crosstable_read(transaction, event, &table);
    Pairing *pairing = crosstable_find(&table, result->round, result->white, result->black);
    if (!pairing || pairing->white != result->white)
        return reject_for(error, ERROR_NOT_FOUND, "no-pairing", "there is no such pairing");
    const GameRow *game = pairing->state == PAIRING_PLAYING ? game_with_id(transaction, pairing->game) : NULL;
    bool was_played = pairing->state == PAIRING_PLAYED || (game && game->ply >= 2);
    pairing->state = PAIRING_SETTLED;
    pairing->white_halves = result->white_halves;
    pairing->black_halves = result->black_halves;
    *pairing->game = '\0';
    pairing_save(transaction, pairing);
    if (was_played ||
        (game && !stored_game_call_off(transaction, game, "settled", "The organiser settled the game")))
        return reject_for(error, ERROR_ILLEGAL, "game-played",
                          "that game has been played, or is being played");
    event_advance(transaction, event);
    return true;
}
