// How an event moves on: its start, its rounds and its end. What an event is due for follows from what is
// stored, so any node may do it, and one that comes second finds nothing left to do.
#ifndef ORRERY_SERVER_EVENTS_PROGRESS_H
#define ORRERY_SERVER_EVENTS_PROGRESS_H

#include "standings.h"

// Does what the event is due for, if anything, and saves it.
void event_advance(Transaction *transaction, Event *event);

// In the transaction that saves the end of one of its games.
void event_take_result(Transaction *transaction, const GameRow *game);

// Whether they have left it for good, or may yet come back to play.
static inline bool entrant_has_left(const Entrant *entrant) {
    return entrant->state == ENTRANT_WITHDRAWN || entrant->state == ENTRANT_REMOVED;
}

#endif
