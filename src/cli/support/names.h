// Moves, cells, pieces and the like as text.
#ifndef ORRERY_SUPPORT_NAMES_H
#define ORRERY_SUPPORT_NAMES_H

#include "command.h"

// A short name, returned by value so that several can appear in one call.
typedef struct {
    char text[MOVE_TEXT_SIZE];
} Name;

Name san_name(const orrery_position *position, orrery_move move);
Name uci_name(const orrery_position *position, orrery_move move);
const char *colour_name(orrery_colour colour);
Name cell_name(const orrery_position *position, orrery_cell cell);
Name square_name(orrery_cell cell);
const char *piece_name(char piece);

// The parts of a cell, as <orrery/base.h> numbers them.
enum { FILES = 8, RANKS = 8, SQUARES = FILES * RANKS };
char level_letter(orrery_cell cell);

// As PGN's Date tag has it.
Name today_name(void);

#endif
