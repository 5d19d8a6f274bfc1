// Lines from the player: edited and completed at a terminal, and read plainly from anything else.
#ifndef ORRERY_CLI_TERMINAL_INPUT_INPUT_H
#define ORRERY_CLI_TERMINAL_INPUT_INPUT_H

#include "line_editor.h"

#include <stdbool.h>

enum { LONGEST_LINE = 1024 };

typedef struct {
    bool at_terminal;
    LineEditor *editor; // NULL where lines cannot be edited
    bool repeat;
    char line[LONGEST_LINE + 1];
} Input;

void input_open(Input *input);
void input_close(Input *input);

// The next line, trimmed and free of control characters; NULL at the end of input or on an interrupt. Lines
// that are too long or hold control characters are refused whole. `completer` may be NULL.
const char *input_line(Input *input, const char *prompt, Completer *completer, void *context);

// Makes the next call return the same line again.
void input_put_back(Input *input);

#endif
