// Where movetext stands, as its moves and parentheses are followed in order.
#ifndef ORRERY_NOTATION_PGN_LINE_H
#define ORRERY_NOTATION_PGN_LINE_H

#include "rules/history.h"

#include <orrery/pgn.h>

// A variation that is open, and the move that it replaces.
typedef struct {
    size_t plies;
    Move move;
} Branch;

typedef struct {
    orrery_position *position;
    Branch *branches;
    size_t depth;
    size_t capacity;
} Line;

// The item must be in its place, and `move` legal if it is one. False, with nothing changed, if memory has
// run out.
bool follow_item(Line *line, orrery_item_kind kind, Move move);
void free_line(Line *line);

#endif
