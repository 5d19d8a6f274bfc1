// What an event's organiser does. False comes with an error.
#ifndef ORRERY_SERVER_EVENTS_ORGANISING_H
#define ORRERY_SERVER_EVENTS_ORGANISING_H

#include "server/games/command.h"
#include "standings.h"

// NULL with an error, unless it is the actor's.
Event *event_find_own(Transaction *transaction, const Actor *actor, const char *id, Error *error);

// The event has all that an organiser chooses, and gets the rest. One with a start that has passed starts as
// soon as it has two players.
bool event_create(Transaction *transaction, const Actor *actor, Event *event, Error *error);

// `edited` began as a copy of it. Once it has started, what its games are played under is fixed.
bool event_edit(Transaction *transaction, const Actor *actor, const Event *event, Event *edited,
                Error *error);

typedef enum {
    ORGANISE_START, // the event, or its next round, now
    ORGANISE_PAUSE, // before the next round
    ORGANISE_RESUME,
    ORGANISE_END, // once the games under way have ended; before its start, it is cancelled
    ORGANISE_COUNT
} Organise;

bool event_organise(Transaction *transaction, Event *event, Organise action, Error *error);
bool event_remove(Transaction *transaction, Event *event, int number, Error *error);

// Gives a result to a game that was not played. `result` has its round, players and half points.
bool event_settle(Transaction *transaction, Event *event, const Pairing *result, Error *error);

#endif
