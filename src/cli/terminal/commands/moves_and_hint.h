// What the player can ask about the position.
#ifndef ORRERY_CLI_TERMINAL_COMMANDS_MOVES_AND_HINT_H
#define ORRERY_CLI_TERMINAL_COMMANDS_MOVES_AND_HINT_H

#include "terminal/session.h"

// Lists every legal move if `square` is empty. Otherwise shows where the piece on it can go.
void show_moves(PlaySession *session, const char *square);

void show_hint(PlaySession *session, const char *unused);

#endif
