// A set-up is what someone says the position is. Only validation turns one into a Position.
#ifndef ORRERY_RULES_SETUP_H
#define ORRERY_RULES_SETUP_H

#include "rules/position.h"

typedef struct {
    Piece piece_on[MAX_CELLS];
    Colour turn;
    unsigned unmoved;
    Cell en_passant;
    uint32_t halfmove_clock;
    int move_number;
} Setup;

// Adds a note for every reason to refuse, and a warning for every flag dropped. A set-up that is refused is
// written to `out` too, to be looked at: never ask for its moves.
orrery_status validate_setup(Position *out, const Rules *rules, const Setup *setup, orrery_report *report);

bool may_hold_pawn(int levels, Colour side, Cell cell);

// Whether the pieces stand so that this unmoved flag can be set. If not, adds a warning.
bool may_be_unmoved(const Position *position, Colour side, int file, orrery_report *report);

// Whether a legal double step to this cell, with any transfer, can have been the last move.
bool may_have_double_stepped(const Position *position, Cell pawn);

// The waiting side's pawn that stands just beyond an en passant cell, or NO_CELL.
Cell pawn_beyond(const Position *position, Cell behind);

// A warning about a cell, which it borrows.
orrery_note dropped_flag(const Cell *cell);

#endif
