// The rules of each game on one screen, for someone who knows chess.
#ifndef ORRERY_CLI_TERMINAL_COMMANDS_RULES_H
#define ORRERY_CLI_TERMINAL_COMMANDS_RULES_H

#include <orrery/orrery.h>

// A few moves as they would be typed in this game.
const char *example_moves(const orrery_rules *rules);

void print_rules(const orrery_rules *rules);

#endif
