#include "entries.h"

#include "pairing.h"
#include "progress.h"
#include "server/games/stored_games.h"
#include "server/players/limits.h"
#include "server/players/ratings.h"

// A room of phones may all be behind one address.
enum { ENTRIES_AN_HOUR = 2 * MOST_ENTRANTS, MOST_IN_ROUND_ROBIN = 32, LEAGUE_STARTS_AN_HOUR = 20 };

int event_capacity(EventFormat format) {
    return format == FORMAT_SWISS ? MOST_ENTRANTS : MOST_IN_ROUND_ROBIN;
}

Event *event_find(Transaction *transaction, const char *id, Error *error) {
    Event *event = event_with_id(transaction, id);
    if (!event)
        reject_for(error, ERROR_NOT_FOUND, "no-event", "there is no such event");
    return event;
}

bool event_is_open(const Event *event, Error *error) {
    return event->status < EVENT_FINISHED ||
           reject_for(error, ERROR_ILLEGAL, "event-over", "the event is over");
}

// Only an odd field has a slot to spare: the bye's, which is the last.
static bool has_spare_slot(const Crosstable *table) {
    for (int i = 0; i < table->count; i++)
        if (table->standings[i].entrant->slot == table->event->rounds + 1)
            return false;
    return table->event->rounds % 2 == 1;
}

bool event_takes_entries(const Transaction *transaction, const Crosstable *table) {
    const Event *event = table->event;
    if (event->status != EVENT_RUNNING || table->count >= event_capacity(event->format))
        return event->status == EVENT_UPCOMING && table->count < event_capacity(event->format);
    if (event->format == FORMAT_LEAGUE)
        return transaction->now < event->deadline;
    return 2 * event->round <= event->rounds && (event->format == FORMAT_SWISS || has_spare_slot(table));
}

static void enter_late(Transaction *transaction, const Crosstable *table, Entrant *entrant) {
    const Event *event = table->event;
    if (event->format == FORMAT_LEAGUE) {
        league_add(transaction, table, entrant);
    } else if (event->format == FORMAT_ROUND_ROBIN) {
        entrant->slot = event->rounds + 1;
    } else {
        Pairing half_point = pairing_of(event, event->round, entrant->number, 0);
        half_point.white_halves = 1;
        pairing_save(transaction, &half_point);
    }
}

static bool add_entrant(Transaction *transaction, const Actor *actor, Event *event, Error *error) {
    const Person *person = &actor->person;
    Crosstable table;
    crosstable_read(transaction, event, &table);
    if (table.count >= event_capacity(event->format))
        return reject_for(error, ERROR_LIMIT, "event-full", "the event is full, with %d players",
                          table.count);
    if (!event_takes_entries(transaction, &table))
        return reject_for(error, ERROR_ILLEGAL, "entry-closed", "it is too late to enter");
    if (!*person->name)
        return reject_for(error, ERROR_INVALID, "name-needed",
                          "give a name, so that the others know who you are");
    Entrant entrant = {.number = 1, .kind = person->kind};
    while (table.by_number[entrant.number])
        entrant.number++;
    SET_TEXT(entrant.event, event->id);
    SET_TEXT(entrant.person, person->id);
    SET_TEXT(entrant.name, person->name);
    const StoredRating *rating = rating_of(transaction, person->id, event->terms.ruleset.variant);
    entrant.rating = rating ? rating_points((orrery_rating[]){rating_at(rating, transaction->now)}) : 0;
    if (!limits_spend(transaction, "entries", actor->client_hash.text, ENTRIES_AN_HOUR, HOUR_MS, error))
        return false;
    if (event->status == EVENT_RUNNING)
        enter_late(transaction, &table, &entrant);
    entrant_save(transaction, &entrant);
    return true;
}

static bool is_not_removed(const Entrant *entrant, Error *error) {
    return entrant->state != ENTRANT_REMOVED ||
           reject_for(error, ERROR_FORBIDDEN, "removed", "the organiser has removed you from this event");
}

bool event_enter(Transaction *transaction, const Actor *actor, Event *event, Error *error) {
    if (!event_is_open(event, error) || !terms_allow(&event->terms, &actor->person, error))
        return false;
    Entrant *entrant = entrant_who_is(transaction, event->id, actor->person.id);
    if (entrant ? !is_not_removed(entrant, error) : !add_entrant(transaction, actor, event, error))
        return false;
    if (entrant) {
        entrant->state = ENTRANT_ACTIVE;
        entrant_save(transaction, entrant);
    }
    event_advance(transaction, event);
    return true;
}

static Entrant *own_entry(Transaction *transaction, const Actor *actor, const Event *event, Error *error) {
    Entrant *entrant = entrant_who_is(transaction, event->id, actor->person.id);
    if (!entrant)
        reject_for(error, ERROR_FORBIDDEN, "not-entered", "you have not entered this event");
    return entrant && is_not_removed(entrant, error) && event_is_open(event, error) ? entrant : NULL;
}

bool event_leave(Transaction *transaction, const Actor *actor, Event *event, bool is_pause, Error *error) {
    Entrant *entrant = own_entry(transaction, actor, event, error);
    if (!entrant)
        return false;
    entrant->state = is_pause ? ENTRANT_PAUSED : ENTRANT_WITHDRAWN;
    (is_pause || event->status == EVENT_RUNNING ? entrant_save : entrant_delete)(transaction, entrant);
    event_advance(transaction, event);
    return true;
}

Pairing *crosstable_find(const Crosstable *table, int round, int one, int other) {
    for (Pairing *pairing = table->pairings; pairing < table->pairings + table->pairing_count; pairing++)
        if (pairing->round == round && pairing->black &&
            ((pairing->white == one && pairing->black == other) ||
             (pairing->white == other && pairing->black == one)))
            return pairing;
    return NULL;
}

bool league_play(Transaction *transaction, const Actor *actor, Event *event, int opponent, char game[ID_SIZE],
                 Error *error) {
    const Entrant *entrant = own_entry(transaction, actor, event, error);
    if (!entrant)
        return false;
    Crosstable table;
    crosstable_read(transaction, event, &table);
    Pairing *pairing = crosstable_find(&table, 0, entrant->number, opponent);
    if (!pairing || pairing_is_decided(pairing))
        return reject_for(error, ERROR_ILLEGAL, "no-league-game",
                          "you have no game of a league left to play against that entrant");
    if (pairing->state == PAIRING_UNPLAYED) {
        GameRow start;
        if (transaction->now >= event->deadline)
            return reject_for(error, ERROR_ILLEGAL, "event-over", "the league's deadline has passed");
        if (entrant->state != ENTRANT_ACTIVE || table.by_number[opponent]->state != ENTRANT_ACTIVE)
            return reject_for(error, ERROR_ILLEGAL, "not-active", "one of you has paused or left the league");
        if (!limits_spend(transaction, "starts of league games", actor->person.id, LEAGUE_STARTS_AN_HOUR,
                          HOUR_MS, error) ||
            !stored_game_prepare(transaction, &start, &event->terms, GAME_PLAYING, error))
            return false;
        pairing_start_game(transaction, &table, pairing, &start,
                           pairing->white == entrant->number ? ORRERY_WHITE : ORRERY_BLACK);
    }
    snprintf(game, ID_SIZE, "%s", pairing->game);
    return true;
}
