// Pieces, sides and places as the arguments of a message.
#ifndef ORRERY_RULES_ARGUMENTS_H
#define ORRERY_RULES_ARGUMENTS_H

#include "base/message.h"
#include "rules/position.h"

Argument role_argument(const char *name, Role role);
Argument side_argument(Colour side);
Argument cell_argument(const char *name, const Rules *rules, Cell cell);
Argument square_argument(const char *name, Cell cell);
Argument level_argument(int level); // or NO_LEVEL
Argument way_argument(const char *name, unsigned crossings);

#define NAMED_PIECE_ARGUMENTS(position, cell, piece_name, cell_name)                                         \
    role_argument(piece_name, role_of((position)->piece_on[cell])),                                          \
        cell_argument(cell_name, (position)->rules, cell)
#define PIECE_ARGUMENTS(position, cell) NAMED_PIECE_ARGUMENTS(position, cell, "piece", "cell")

// A title is English, so a translation selects by the name.
#define GAME_ARGUMENTS(variant)                                                                              \
    keyword_argument("game", (variant)->name), name_argument("title", (variant)->title)

#endif
