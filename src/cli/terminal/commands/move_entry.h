// From what the player typed to a move on the board.
#ifndef ORRERY_CLI_TERMINAL_COMMANDS_MOVE_ENTRY_H
#define ORRERY_CLI_TERMINAL_COMMANDS_MOVE_ENTRY_H

#include "terminal/session.h"

// Plays the move, asks which one was meant, or says why it cannot be played.
void enter_move(PlaySession *session, const char *text);

#endif
