#include "progress.h"

#include "pairing.h"
#include "server/alerts/alerts.h"

#include <string.h>

// For a second player after the time of its start, and for players to come back when a round cannot be
// paired.
#define LONGEST_WAIT_TO_START_MS DAY_MS
#define LONGEST_WAIT_TO_PAIR_MS (15 * MINUTE_MS)

// So that a forgotten one does not stay in the lists.
#define LONGEST_PAUSE_MS (30 * DAY_MS)

// Otherwise the event is due then.
static bool has_come(const Transaction *transaction, Event *event, int64_t time) {
    if (transaction->now < time)
        event->due = time;
    return transaction->now >= time;
}

static void set_status(Transaction *transaction, const Crosstable *table, EventStatus status) {
    static const char *const logged[] = {[EVENT_RUNNING] = "event-started",
                                         [EVENT_FINISHED] = "event-finished",
                                         [EVENT_CANCELLED] = "event-cancelled"};
    table->event->status = status;
    table->event->next_round_at = 0;
    table->event->is_paused = false;
    for (int i = 0; i < table->count; i++)
        transaction_announce(transaction, TOPIC_PERSON, table->standings[i].entrant->person);
    transaction_announce(transaction, TOPIC_PERSON, table->event->organiser);
    transaction_log(transaction, logged[status], "event", table->event->id, "name", table->event->name);
}

static int count_in_state(const Crosstable *table, EntrantState state) {
    int count = 0;
    for (int i = 0; i < table->count; i++)
        count += table->standings[i].entrant->state == state;
    return count;
}

// Before any result, the standings are in the order of the seeds.
static void start(Transaction *transaction, const Crosstable *table) {
    Event *event = table->event;
    int slots = 0;
    set_status(transaction, table, EVENT_RUNNING);
    event->starts = event->next_round_at = transaction->now;
    for (int i = 0; event->format != FORMAT_SWISS && i < table->count; i++) {
        Entrant *entrant = table->standings[i].entrant;
        if (entrant_has_left(entrant))
            continue;
        if (event->format == FORMAT_LEAGUE) {
            league_add(transaction, table, entrant);
            alert_of_event_start(transaction, event, entrant->person);
        }
        entrant->slot = ++slots;
        entrant_save(transaction, entrant);
    }
    if (event->format == FORMAT_ROUND_ROBIN)
        event->rounds = slots + slots % 2 - 1;
    if (event->format == FORMAT_LEAGUE)
        event->next_round_at = 0;
}

static void wait_to_start(Transaction *transaction, const Crosstable *table) {
    Event *event = table->event;
    if (!has_come(transaction, event, event->starts))
        return;
    if (count_in_state(table, ENTRANT_ACTIVE) >= 2)
        start(transaction, table);
    else if (has_come(transaction, event,
                      event->format == FORMAT_LEAGUE ? event->deadline
                                                     : event->starts + LONGEST_WAIT_TO_START_MS))
        set_status(transaction, table, EVENT_CANCELLED);
}

static void finish(Transaction *transaction, Crosstable *table) {
    Event *event = table->event;
    crosstable_read(transaction, event, table);
    set_status(transaction, table, EVENT_FINISHED);
    event->rounds = event->round;
    int tied = 0;
    while (tied + 1 < table->count && table->standings[tied + 1].rank == 1)
        tied++;
    if (event->terms.shown && table->count > 0 && table->standings[0].halves > 0)
        webhook_of_winner(transaction, event, table->standings[0].entrant, tied);
}

static bool is_playing(const Crosstable *table) {
    for (int i = 0; i < table->pairing_count; i++)
        if (table->pairings[i].state == PAIRING_PLAYING)
            return true;
    return false;
}

static void advance_rounds(Transaction *transaction, Crosstable *table) {
    Event *event = table->event;
    if (is_playing(table))
        return;
    if (event->round >= event->rounds) {
        finish(transaction, table);
        return;
    }
    if (!event->next_round_at)
        event->next_round_at = transaction->now + event->break_ms;
    if (!has_come(transaction, event, event->next_round_at + (event->is_paused ? LONGEST_PAUSE_MS : 0)))
        return;
    if (!event->is_paused && pair_round(transaction, table)) {
        event->round++;
        event->next_round_at = 0;
        // A round of forfeits is over at once.
        event->due = transaction->now;
        transaction_announce(transaction, TOPIC_CHAT, event->id);
        return;
    }
    bool may_come_back = count_in_state(table, ENTRANT_PAUSED) + count_in_state(table, ENTRANT_ABSENT) > 0;
    if (!may_come_back || has_come(transaction, event, event->next_round_at + LONGEST_WAIT_TO_PAIR_MS))
        finish(transaction, table);
}

// A game that was never played scores for a player whose opponent has left, and otherwise for nobody.
static void advance_league(Transaction *transaction, Crosstable *table) {
    Pairing *end = table->pairings + table->pairing_count;
    bool has_games_left = false;
    for (const Pairing *pairing = table->pairings; pairing < end; pairing++)
        has_games_left |= pairing->state == PAIRING_UNPLAYED && pairing->black &&
                          !entrant_has_left(table->by_number[pairing->white]) &&
                          !entrant_has_left(table->by_number[pairing->black]);
    if ((has_games_left && !has_come(transaction, table->event, table->event->deadline)) || is_playing(table))
        return;
    for (Pairing *pairing = table->pairings; pairing < end; pairing++) {
        if (pairing->state != PAIRING_UNPLAYED || !pairing->black)
            continue;
        bool white_left = entrant_has_left(table->by_number[pairing->white]),
             black_left = entrant_has_left(table->by_number[pairing->black]);
        pairing->state = PAIRING_FORFEITED;
        pairing->white_halves = black_left && !white_left ? 2 : 0;
        pairing->black_halves = white_left && !black_left ? 2 : 0;
        pairing_save(transaction, pairing);
    }
    finish(transaction, table);
}

void event_advance(Transaction *transaction, Event *event) {
    Crosstable table;
    event->due = 0;
    if (event->status == EVENT_UPCOMING) {
        crosstable_read(transaction, event, &table);
        wait_to_start(transaction, &table);
    }
    if (event->status == EVENT_RUNNING) {
        crosstable_read(transaction, event, &table);
        (event->format == FORMAT_LEAGUE ? advance_league : advance_rounds)(transaction, &table);
    }
    event_save(transaction, event);
}

static void note_absence(Transaction *transaction, const Pairing *pairing, orrery_colour absentee) {
    Entrant *entrant = entrant_with_number(transaction, pairing->event,
                                           absentee == ORRERY_WHITE ? pairing->white : pairing->black);
    if (entrant && entrant->state == ENTRANT_ACTIVE) {
        entrant->state = ENTRANT_ABSENT;
        entrant_save(transaction, entrant);
    }
}

void event_take_result(Transaction *transaction, const GameRow *game) {
    Pairing *pairing = pairing_of_game(transaction, game);
    if (!pairing || pairing->state != PAIRING_PLAYING)
        return;
    if (row_has_result(game)) {
        bool is_no_show = game->ply < 2 && strcmp(game->ending, "abandonment") == 0;
        pairing->state = is_no_show ? PAIRING_FORFEITED : PAIRING_PLAYED;
        pairing->white_halves = game->winner == ORRERY_NOBODY ? 1 : game->winner == ORRERY_WHITE ? 2 : 0;
        pairing->black_halves = 2 - pairing->white_halves;
        if (is_no_show)
            note_absence(transaction, pairing, game->turn);
    } else {
        // In a league, the two can try again.
        pairing->state = game->round > 0 ? PAIRING_FORFEITED : PAIRING_UNPLAYED;
        *pairing->game = '\0';
    }
    pairing_save(transaction, pairing);
    Event *event = pairings_count_playing(transaction, game->event, game->round)
                       ? NULL
                       : event_with_id(transaction, game->event);
    if (event) {
        event->due = transaction->now;
        event_save(transaction, event);
    }
}
