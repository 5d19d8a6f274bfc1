// From what the player typed to a move on the board.
#ifndef ORRERY_TERMINAL_MOVE_ENTRY_H
#define ORRERY_TERMINAL_MOVE_ENTRY_H

#include "table.h"

// Plays the move, asks which one was meant, or says why it cannot be played.
void enter_move(Table *table, const char *text);

#endif
