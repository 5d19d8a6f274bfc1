// Answers the scripts in packaging/completion/, so that they need to know no command or flag.
//
// `orrery __complete WORD...` is given the words after the program's name, up to the one being typed, which
// may be empty. It prints a line for each choice, with any description after a tab; or else the one line
// `:files` or `:folders`. The shell picks the choices that fit. This is private to those scripts.
#ifndef ORRERY_CLI_COMPLETION_H
#define ORRERY_CLI_COMPLETION_H

#include "command.h"

#define COMPLETION_REQUEST "__complete"

// Only a running command has its table of flags. So it is run with COMPLETION_REQUEST in place of its name,
// and its parsing of flags then calls complete_arguments() and goes no further.
int complete_line(const Command *const *commands, int count, const char **words);
void complete_arguments(const Command *command, const struct poptOption *options, int count,
                        const char **words);

#endif
