// The course of a game, turn by turn.
#ifndef ORRERY_TERMINAL_TURNS_H
#define ORRERY_TERMINAL_TURNS_H

#include "table.h"

// Returns when the game is over or the players have left.
void play_turns(Table *table);

#endif
