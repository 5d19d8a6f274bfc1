#include "events.h"

#include "table.h"

// clang-format off
#define RECORD Event
#define EVENT(X, _)                                                                                          \
    X(id) _ X(organiser) _ X(name) _ X(format) _ X(break_ms) _ X(starts) _ X(deadline) _ X(rounds) _         \
    X(status) _ X(round) _ X(is_paused) _ X(next_round_at) _ X(due) _                                        \
    X##_AT(variant, terms.ruleset.variant) _ X##_AT(stars, terms.ruleset.options[0]) _                       \
    X##_AT(king_squares, terms.ruleset.options[1]) _ X##_AT(en_passant, terms.ruleset.options[2]) _          \
    X##_AT(start_fen, terms.fen) _ X##_AT(initial_ms, terms.initial_ms) _                                    \
    X##_AT(increment_ms, terms.increment_ms) _ X##_AT(days, terms.days) _ X##_AT(rated, terms.rated) _       \
    X##_AT(shown, terms.shown) _ X##_AT(first_move_ms, terms.first_move_ms)
DEFINE_TABLE(events, "id", EVENT);
#undef RECORD

#define RECORD Entrant
#define ENTRANT(X, _)                                                                                        \
    X(event) _ X(number) _ X(person) _ X(kind) _ X(name) _ X(rating) _ X(state) _ X(slot)
DEFINE_TABLE(entrants, "event, number", ENTRANT);
#undef RECORD

#define RECORD Pairing
#define PAIRING(X, _)                                                                                        \
    X(event) _ X(round) _ X(white) _ X(black) _ X(state) _ X(game) _ X(white_halves) _ X(black_halves)
DEFINE_TABLE(pairings, "event, round, white, black", PAIRING);
#undef RECORD
// clang-format on

#define EVENTS SELECT_FROM(events, EVENT)
#define ENTRANTS SELECT_FROM(entrants, ENTRANT) " WHERE event = ?"
#define PAIRINGS SELECT_FROM(pairings, PAIRING) " WHERE event = ?"

Event *event_with_id(Transaction *transaction, const char *id) {
    return SELECT(transaction, events, NULL, EVENTS " WHERE id = ?", SQL_TEXT(id));
}

Event *event_most_overdue(Transaction *transaction) {
    return SELECT(transaction, events, NULL, EVENTS " WHERE due > 0 AND due <= ? ORDER BY due LIMIT 1",
                  SQL_NUMBER(transaction->now));
}

Event *events_shown(Transaction *transaction, EventStatus least, EventStatus most, Cursor after, int limit,
                    int *count) {
    return SELECT(transaction, events, count,
                  EVENTS " WHERE shown = 1 AND status BETWEEN ? AND ? AND (starts, id) < (?, ?)"
                         " ORDER BY starts DESC, id DESC LIMIT ?",
                  SQL_NUMBER(least), SQL_NUMBER(most), SQL_NUMBER(after.time), SQL_TEXT(after.id),
                  SQL_NUMBER(limit));
}

Event *events_soonest(Transaction *transaction, int most, int *count) {
    return SELECT(transaction, events, count,
                  EVENTS " WHERE shown = 1 AND status = 0 ORDER BY starts, id LIMIT ?", SQL_NUMBER(most));
}

Event *events_of_person(Transaction *transaction, const char *person, int most, int *count) {
    return SELECT(transaction, events, count,
                  EVENTS
                  " WHERE id IN (SELECT event FROM entrants WHERE person = ? UNION SELECT id FROM events"
                  " WHERE organiser = ?) ORDER BY status > 1, starts DESC LIMIT ?",
                  SQL_TEXT(person), SQL_TEXT(person), SQL_NUMBER(most));
}

int events_count_open_of(Transaction *transaction, const char *organiser) {
    return (int)ASK_NUMBER(transaction, "SELECT count(*) FROM events WHERE organiser = ? AND status < 2",
                           SQL_TEXT(organiser));
}

void event_save(Transaction *transaction, const Event *event) {
    table_save(transaction, &events_table, event);
    transaction_announce(transaction, TOPIC_EVENT, event->id);
    if (event->due > 0)
        transaction_notify(transaction, NOTICE_DUE, WHOLE_SITE, 0);
}

Entrant *entrants_of(Transaction *transaction, const char *event, int *count) {
    return SELECT(transaction, entrants, count, ENTRANTS " ORDER BY number", SQL_TEXT(event));
}

Entrant *entrant_with_number(Transaction *transaction, const char *event, int number) {
    return SELECT(transaction, entrants, NULL, ENTRANTS " AND number = ?", SQL_TEXT(event),
                  SQL_NUMBER(number));
}

Entrant *entrant_who_is(Transaction *transaction, const char *event, const char *person) {
    return SELECT(transaction, entrants, NULL, ENTRANTS " AND person = ? AND person <> ''", SQL_TEXT(event),
                  SQL_TEXT(person));
}

static void announce_entrant(Transaction *transaction, const Entrant *entrant) {
    transaction_announce(transaction, TOPIC_EVENT, entrant->event);
    transaction_announce(transaction, TOPIC_PERSON, entrant->person);
}

void entrant_save(Transaction *transaction, const Entrant *entrant) {
    table_save(transaction, &entrants_table, entrant);
    announce_entrant(transaction, entrant);
}

void entrant_delete(Transaction *transaction, const Entrant *entrant) {
    RUN(transaction, "DELETE FROM entrants WHERE event = ? AND number = ?", SQL_TEXT(entrant->event),
        SQL_NUMBER(entrant->number));
    announce_entrant(transaction, entrant);
}

Pairing *pairings_of(Transaction *transaction, const char *event, int *count) {
    return SELECT(transaction, pairings, count, PAIRINGS " ORDER BY round, white, black", SQL_TEXT(event));
}

Pairing *pairing_of_game(Transaction *transaction, const GameRow *game) {
    return SELECT(transaction, pairings, NULL, PAIRINGS " AND round = ? AND game = ?", SQL_TEXT(game->event),
                  SQL_NUMBER(game->round), SQL_TEXT(game->id));
}

int pairings_count_playing(Transaction *transaction, const char *event, int round) {
    return (int)ASK_NUMBER(transaction,
                           "SELECT count(*) FROM pairings WHERE event = ? AND round = ? AND state = 1",
                           SQL_TEXT(event), SQL_NUMBER(round));
}

void pairing_save(Transaction *transaction, const Pairing *pairing) {
    table_save(transaction, &pairings_table, pairing);
    transaction_announce(transaction, TOPIC_EVENT, pairing->event);
}
