// The course of a game, turn by turn.
#ifndef ORRERY_CLI_TERMINAL_GAME_LOOP_H
#define ORRERY_CLI_TERMINAL_GAME_LOOP_H

#include "session.h"

// Returns when the game is over or the players have left.
void play_turns(Table *table);

#endif
