// Writing an event's pairings, and starting their games.
#ifndef ORRERY_SERVER_EVENTS_PAIRING_H
#define ORRERY_SERVER_EVENTS_PAIRING_H

#include "server/games/command.h"
#include "standings.h"

Pairing pairing_of(const Event *event, int round, int white, int black);

// Starts the game of a pairing, and saves both. `start` is a prepared game under the event's terms.
void pairing_start_game(Transaction *transaction, const Crosstable *table, Pairing *pairing, GameRow *start,
                        orrery_colour author);

// Pairs the next round of a Swiss or a round robin. False, with nothing done, if those who are active cannot
// be.
bool pair_round(Transaction *transaction, const Crosstable *table);

// Gives an entrant of a league the next slot, and a pairing with each who has one.
void league_add(Transaction *transaction, const Crosstable *table, Entrant *entrant);

#endif
