// What a player may have meant by a line that is neither a move nor a command.
#ifndef ORRERY_TERMINAL_NEAR_MATCH_H
#define ORRERY_TERMINAL_NEAR_MATCH_H

#include "table.h"

// Says what to type instead. False, and silent, if nothing comes close.
bool suggest_near_match(const Table *table, const char *line);

#endif
