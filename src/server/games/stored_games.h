// Starting and ending games within a transaction, which is for those that no player's command starts or ends.
#ifndef ORRERY_SERVER_GAMES_STORED_GAMES_H
#define ORRERY_SERVER_GAMES_STORED_GAMES_H

#include "command.h"
#include "server/store/commit.h"

// A game at its start, with empty seats. False with an error if the rules refuse the terms.
bool stored_game_prepare(Transaction *transaction, GameRow *row, const Terms *terms, GameStatus status,
                         Error *error);

// A seat that only the person can play. One that is not `taken` is kept for them.
Player player_for(const Person *person, bool taken);

// Gives a prepared game an id, and writes it. `author` is the player who brought it about, if any.
void stored_game_start(Transaction *transaction, GameRow *row, orrery_colour author);

// Each is false if a move came in between.
bool stored_game_call_off(Transaction *transaction, const GameRow *row, const char *ending,
                          const char *sentence);
bool stored_game_resign(Transaction *transaction, const GameRow *row, orrery_colour loser);

#endif
