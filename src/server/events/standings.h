// An event with all that has happened in it, and the standings that follow from that. They are never stored.
#ifndef ORRERY_SERVER_EVENTS_STANDINGS_H
#define ORRERY_SERVER_EVENTS_STANDINGS_H

#include "server/store/tables/events.h"
#include "swiss.h"

enum { MOST_ENTRANTS = MOST_SWISS_PLAYERS };

typedef struct {
    Entrant *entrant;
    int rank;                      // shared by those whom no tie-break parts
    int halves;                    // half points
    int buchholz_halves;           // in a Swiss: the scores of all opponents
    int sonneborn_berger_quarters; // those of beaten opponents, and half those of drawn ones
    int wins;                      // but for byes
} Standing;

typedef struct {
    Event *event;
    Pairing *pairings; // in the order of their rounds
    int pairing_count;
    Standing standings[MOST_ENTRANTS]; // the leader first
    int count;
    Entrant *by_number[MOST_ENTRANTS + 1]; // NULL for a number that nobody has
} Crosstable;

// It leaves out any row that refers to nobody.
void crosstable_read(Transaction *transaction, Event *event, Crosstable *out);

static inline bool pairing_is_decided(const Pairing *pairing) {
    return pairing->state > PAIRING_PLAYING;
}

#endif
