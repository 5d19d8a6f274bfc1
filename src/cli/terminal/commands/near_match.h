// What a player may have meant by a line that is neither a move nor a command.
#ifndef ORRERY_CLI_TERMINAL_COMMANDS_NEAR_MATCH_H
#define ORRERY_CLI_TERMINAL_COMMANDS_NEAR_MATCH_H

#include "terminal/session.h"

// Says what to type instead. False, and silent, if nothing comes close.
bool suggest_near_match(const PlaySession *session, const char *line);

#endif
