// Moves and checks in the library's words, with the squares of any route that leaves the map.
#ifndef ORRERY_CLI_TERMINAL_DISPLAY_NARRATION_H
#define ORRERY_CLI_TERMINAL_DISPLAY_NARRATION_H

#include "paragraph.h"

// Adds "bishop c7 takes pawn on g7 over the north pole (c7 d8 h8 g7)".
void describe_move(Text *text, const orrery_position *position, orrery_move move);

// Each prints nothing where there is nothing to tell.
void narrate_last_move(const orrery_position *position);
void narrate_check(const orrery_position *position);

#endif
