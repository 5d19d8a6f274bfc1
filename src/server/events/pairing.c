#include "pairing.h"

#include "round_robin.h"
#include "server/games/stored_games.h"

#include <stdlib.h>

Pairing pairing_of(const Event *event, int round, int white, int black) {
    Pairing pairing = {
        .round = round, .white = white, .black = black, .state = black ? PAIRING_UNPLAYED : PAIRING_BYE};
    SET_TEXT(pairing.event, event->id);
    return pairing;
}

static Player player_of(const Entrant *entrant) {
    Person person = {.kind = entrant->kind};
    SET_TEXT(person.id, entrant->person);
    SET_TEXT(person.name, entrant->name);
    return player_for(&person, true);
}

void pairing_start_game(Transaction *transaction, const Crosstable *table, Pairing *pairing, GameRow *start,
                        orrery_colour author) {
    start->players[ORRERY_WHITE] = player_of(table->by_number[pairing->white]);
    start->players[ORRERY_BLACK] = player_of(table->by_number[pairing->black]);
    start->round = pairing->round;
    SET_TEXT(start->event, pairing->event);
    stored_game_start(transaction, start, author);
    // Lists go by this, so it keeps the boards in order.
    start->created++;
    pairing->state = PAIRING_PLAYING;
    SET_TEXT(pairing->game, start->id);
    pairing_save(transaction, pairing);
}

static int compare_seeds(const void *left, const void *right) {
    const Standing *one = left, *other = right;
    if (one->halves != other->halves)
        return other->halves - one->halves;
    return one->entrant->rating != other->entrant->rating ? other->entrant->rating - one->entrant->rating
                                                          : one->entrant->number - other->entrant->number;
}

// `active` gets the standing of each player of the field.
static void describe_field(SwissField *field, Standing *active, const Crosstable *table) {
    int place[MOST_ENTRANTS + 1] = {0}; // in the field, from 1
    for (int i = 0; i < table->count; i++)
        if (table->standings[i].entrant->state == ENTRANT_ACTIVE)
            active[field->count++] = table->standings[i];
    qsort(active, (size_t)field->count, sizeof *active, compare_seeds);
    for (int i = 0; i < field->count; i++) {
        place[active[i].entrant->number] = i + 1;
        field->players[i].halves = active[i].halves;
    }
    for (const Pairing *pairing = table->pairings; pairing < table->pairings + table->pairing_count;
         pairing++) {
        int white = place[pairing->white] - 1, black = place[pairing->black] - 1;
        if (white >= 0 && black >= 0)
            field->have_met[white][black] = field->have_met[black][white] = true;
        if (white >= 0 && pairing->state == PAIRING_BYE)
            field->players[white].had_bye |= pairing->white_halves == 2;
        if (white >= 0 && pairing->state == PAIRING_PLAYED)
            swiss_note_colour(&field->players[white], true);
        if (black >= 0 && pairing->state == PAIRING_PLAYED)
            swiss_note_colour(&field->players[black], false);
    }
    field->later_rounds = table->event->rounds - table->event->round - 1;
}

static bool pair_swiss(Transaction *transaction, const Crosstable *table, GameRow *start) {
    const Event *event = table->event;
    SwissField *field = transaction_allocate(transaction, 1, sizeof *field);
    Standing active[MOST_ENTRANTS];
    SwissRound round;
    if (!field)
        return false;
    describe_field(field, active, table);
    if (!swiss_pair(field, &round))
        return false;
    for (int board = 0; board < round.boards; board++) {
        Pairing pairing = pairing_of(event, event->round + 1, active[round.white[board]].entrant->number,
                                     active[round.black[board]].entrant->number);
        pairing_start_game(transaction, table, &pairing, start, ORRERY_NOBODY);
    }
    if (round.bye != NO_BYE) {
        Pairing bye = pairing_of(event, event->round + 1, active[round.bye].entrant->number, 0);
        bye.white_halves = 2;
        pairing_save(transaction, &bye);
    }
    return true;
}

static const Entrant *entrant_in_slot(const Crosstable *table, int slot) {
    for (int i = 0; i < table->count; i++)
        if (table->standings[i].entrant->slot == slot)
            return table->standings[i].entrant;
    return NULL;
}

// Everyone has the same number of byes, so they score nothing. Whoever is not active forfeits.
static void pair_board(Transaction *transaction, const Crosstable *table, Slots slots, GameRow *start) {
    const Event *event = table->event;
    const Entrant *white = entrant_in_slot(table, slots.white), *black = entrant_in_slot(table, slots.black);
    if (!white || !black) {
        const Entrant *alone = white ? white : black;
        if (alone)
            pairing_save(transaction, (Pairing[]){pairing_of(event, event->round + 1, alone->number, 0)});
        return;
    }
    Pairing pairing = pairing_of(event, event->round + 1, white->number, black->number);
    if (white->state == ENTRANT_ACTIVE && black->state == ENTRANT_ACTIVE) {
        pairing_start_game(transaction, table, &pairing, start, ORRERY_NOBODY);
        return;
    }
    pairing.state = PAIRING_FORFEITED;
    pairing.white_halves = white->state == ENTRANT_ACTIVE ? 2 : 0;
    pairing.black_halves = black->state == ENTRANT_ACTIVE ? 2 : 0;
    pairing_save(transaction, &pairing);
}

static bool pair_round_robin(Transaction *transaction, const Crosstable *table, GameRow *start) {
    int active = 0, size = table->event->rounds + 1;
    for (int i = 0; i < table->count; i++)
        active += table->standings[i].entrant->state == ENTRANT_ACTIVE;
    for (int board = 0; active >= 2 && board < size / 2; board++)
        pair_board(transaction, table, berger_pairing(size, table->event->round + 1, board), start);
    return active >= 2;
}

bool pair_round(Transaction *transaction, const Crosstable *table) {
    GameRow start;
    return stored_game_prepare(transaction, &start, &table->event->terms, GAME_PLAYING, &(Error){0}) &&
           (table->event->format == FORMAT_SWISS ? pair_swiss : pair_round_robin)(transaction, table, &start);
}

void league_add(Transaction *transaction, const Crosstable *table, Entrant *entrant) {
    int slot = 1;
    while (entrant_in_slot(table, slot))
        slot++;
    for (int earlier = 1; earlier < slot; earlier++) {
        int other = entrant_in_slot(table, earlier)->number;
        pairing_save(transaction, (Pairing[]){league_earlier_slot_is_white(earlier, slot)
                                                  ? pairing_of(table->event, 0, other, entrant->number)
                                                  : pairing_of(table->event, 0, entrant->number, other)});
    }
    entrant->slot = slot;
}
