// Limits that hold across nodes and restarts. False comes with an error.
#ifndef ORRERY_SERVER_PLAYERS_LIMITS_H
#define ORRERY_SERVER_PLAYERS_LIMITS_H

#include "server/games/command.h"
#include "server/store/transaction.h"

// Counts one more of `what`, such as "sign-ups", for the `subject`. An empty subject is spared.
bool limits_spend(Transaction *transaction, const char *what, const char *subject, int most,
                  int64_t period_ms, Error *error);

// Counts a try at a member's password as a failure, until limits_forgive_guess says otherwise.
bool limits_count_guess(Transaction *transaction, const Actor *actor, const char *member, Error *error);
void limits_forgive_guess(Transaction *transaction, const Actor *actor, const char *member);

// Whether the person, and the site, have room for another open game.
bool limits_allow_game(Transaction *transaction, const char *person, Error *error);

#endif
