// What can be typed during a game: a move, or a command such as `undo`.
#ifndef ORRERY_CLI_TERMINAL_COMMANDS_COMMANDS_H
#define ORRERY_CLI_TERMINAL_COMMANDS_COMMANDS_H

#include "terminal/session.h"

void run_line(PlaySession *session, const char *line);

// The names of the commands, from 0; NULL past the last.
const char *command_name(size_t index);

bool is_command(const char *line);

// Whether the line is a command that leaves the game as it stands, such as `help`.
bool is_read_only_command(const char *line);

// A Completer, whose context is the session.
void complete_prompt(Completion *completion, const char *first_word, void *context);

#endif
