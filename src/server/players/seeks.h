// Finding an opponent: a standing request for any of several games and clocks, or a challenge by name. False
// comes with an error.
#ifndef ORRERY_SERVER_PLAYERS_SEEKS_H
#define ORRERY_SERVER_PLAYERS_SEEKS_H

#include "server/games/command.h"
#include "visitors.h"

enum { MOST_SEEKS_SHOWN = 100, MOST_SEEK_CHOICES = 8 };

// A seek's lists. Of each of the terms, only the variant or only the clock is set.
typedef struct {
    Terms variants[MOST_SEEK_CHOICES], clocks[MOST_SEEK_CHOICES];
    int variant_count, clock_count;
} SeekChoices;

SeekChoices seek_choices(const Seek *seek);
bool seeker_is_here(const Transaction *transaction, const Seek *seek, const Crowd *crowd);

// Starts a game if another's seek fits, and otherwise leaves `game->id` empty and takes the place of the
// player's last seek. Here and below, a guest's name is in the actor.
bool seek_post(Transaction *transaction, const Actor *actor, const SeekChoices *choices, bool rated,
               const Crowd *crowd, GameRow *game, Error *error);

// `terms` has one of its variants, and one of its clocks.
bool seek_take(Transaction *transaction, const Actor *actor, const char *id, const Terms *terms,
               GameRow *game, Error *error);

// A game that waits, with a seat that is kept for the member. They accept by joining it.
bool challenge_member(Transaction *transaction, const Actor *actor, const char *name, const Terms *terms,
                      orrery_colour colour, GameRow *game, Error *error);
bool challenge_decline(Transaction *transaction, const Actor *actor, const char *game, Error *error);

#endif
