// What a player does about an event. False comes with an error.
#ifndef ORRERY_SERVER_EVENTS_ENTRIES_H
#define ORRERY_SERVER_EVENTS_ENTRIES_H

#include "server/games/command.h"
#include "standings.h"

int event_capacity(EventFormat format);

// NULL with an error.
Event *event_find(Transaction *transaction, const char *id, Error *error);
bool event_is_open(const Event *event, Error *error);

// Whether someone new could enter it now.
bool event_takes_entries(const Transaction *transaction, const Crosstable *table);

// Also for coming back after a pause, a missed game or a withdrawal. A guest's name is in the actor.
bool event_enter(Transaction *transaction, const Actor *actor, Event *event, Error *error);

// A pause is for those who mean to come back. A game that has begun goes on.
bool event_leave(Transaction *transaction, const Actor *actor, Event *event, bool is_pause, Error *error);

// Starts the actor's game against an entrant of a league, or finds it under way.
bool league_play(Transaction *transaction, const Actor *actor, Event *event, int opponent, char game[ID_SIZE],
                 Error *error);

// NULL if the two have none in that round, with either colours.
Pairing *crosstable_find(const Crosstable *table, int round, int one, int other);

#endif
