// The `draw` command: claims, offers and their answers.
#ifndef ORRERY_CLI_TERMINAL_COMMANDS_DRAW_H
#define ORRERY_CLI_TERMINAL_COMMANDS_DRAW_H

#include "terminal/session.h"

// Acts for the side to move. An empty `word` takes the shortest way to a draw that is open.
void run_draw_command(PlaySession *session, const char *word);

void complete_draw_actions(Completion *completion);

#endif
