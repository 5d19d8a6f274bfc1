// What can be typed during a game: a move, or an order such as `undo`.
#ifndef ORRERY_TERMINAL_ORDERS_H
#define ORRERY_TERMINAL_ORDERS_H

#include "table.h"

void obey(Table *table, const char *line);

// A Completer, whose context is the table.
void complete_order(Completion *completion, const char *command, void *context);

#endif
