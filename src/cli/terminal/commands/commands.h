// What can be typed during a game: a move, or an order such as `undo`.
#ifndef ORRERY_CLI_TERMINAL_COMMANDS_COMMANDS_H
#define ORRERY_CLI_TERMINAL_COMMANDS_COMMANDS_H

#include "terminal/session.h"

void obey(Table *table, const char *line);

// The names of the orders, from 0; NULL past the last.
const char *order_name(size_t index);

bool is_order(const char *line);

// Whether the line is an order that leaves the game as it stands, such as `help`.
bool only_looks(const char *line);

// A Completer, whose context is the table.
void complete_order(Completion *completion, const char *command, void *context);

#endif
