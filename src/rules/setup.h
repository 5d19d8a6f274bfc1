// A set-up is what someone says the position is. Only validation turns one into a Position.
#ifndef ORRERY_RULES_SETUP_H
#define ORRERY_RULES_SETUP_H

#include "rules/position.h"

typedef struct {
    Piece piece_on[MAX_CELLS];
    Colour turn;
    unsigned unmoved;
    Cell en_passant;
    uint32_t quiet_plies;
    int move_number;
} Setup;

// Adds a note for every reason to refuse, and a warning for every flag dropped.
orrery_status validate_setup(Position *out, const Rules *rules, const Setup *setup, orrery_report *report);

#endif
