// The loop that asks a person or the computer for each move.
#ifndef ORRERY_CLI_TERMINAL_GAME_LOOP_H
#define ORRERY_CLI_TERMINAL_GAME_LOOP_H

#include "session.h"

// Returns when the game is over or the players have left.
void run_game_loop(PlaySession *session);

#endif
