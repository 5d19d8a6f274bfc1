#include "input.h"

#include "support/interrupt.h"
#include "terminal/display/paragraph.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { DELETE_CHARACTER = 0x7f };

void input_open(Input *input) {
    const char *terminal = getenv("TERM");
    *input = (Input){.at_terminal = isatty(STDIN_FILENO)};
    if (input->at_terminal && isatty(STDOUT_FILENO) && terminal && *terminal && strcmp(terminal, "dumb") != 0)
        input->editor = line_editor_new();
}

void input_close(Input *input) {
    line_editor_free(input->editor);
    input->editor = NULL;
}

void input_put_back(Input *input) {
    input->repeat = true;
}

// Both readers keep what fits in `line` and give the full length, so that no input can use up memory.
static bool read_plainly(size_t *length, Input *input, const char *prompt) {
    if (input->at_terminal)
        fputs(prompt, stderr);
    for (*length = 0;;) {
        WaitOutcome outcome = wait_for_input();
        if (outcome == WAIT_INTERRUPTED)
            return false;
        if (outcome == WAIT_RESUMED)
            continue;
        char byte = 0;
        if (read(STDIN_FILENO, &byte, 1) != 1)
            return *length > 0;
        if (byte == '\n')
            return true;
        if (*length < LONGEST_LINE)
            input->line[*length] = byte;
        ++*length;
    }
}

static bool read_edited(size_t *length, Input *input, const char *prompt, Completer *completer,
                        void *context) {
    const char *line = line_editor_read(input->editor, prompt, completer, context);
    if (!line)
        return false;
    *length = strcspn(line, "\n");
    memcpy(input->line, line, *length < LONGEST_LINE ? *length : LONGEST_LINE);
    return true;
}

// False if the line holds a control character, which a message might otherwise echo to the terminal.
static bool tidy(char *line, size_t length) {
    for (size_t index = 0; index < length; index++) {
        if (line[index] == '\t' || line[index] == '\r')
            line[index] = ' ';
        if ((unsigned char)line[index] < ' ' || line[index] == DELETE_CHARACTER)
            return false;
    }
    while (length > 0 && line[length - 1] == ' ')
        length--;
    line[length] = '\0';
    size_t blanks = strspn(line, " ");
    memmove(line, line + blanks, length - blanks + 1);
    return true;
}

const char *input_line(Input *input, const char *prompt, Completer *completer, void *context) {
    if (input->repeat) {
        input->repeat = false;
        return input->line;
    }
    for (;;) {
        fflush(stdout);
        size_t length = 0;
        bool got_line = input->editor ? read_edited(&length, input, prompt, completer, context)
                                      : read_plainly(&length, input, prompt);
        if (!got_line) {
            if (input->at_terminal)
                fputc('\n', stderr);
            return NULL;
        }
        if (length > LONGEST_LINE)
            refuse("That line is longer than %d bytes, so it was ignored.", LONGEST_LINE);
        else if (!tidy(input->line, length))
            refuse("That line holds a control character, so it was ignored.");
        else
            return input->line;
    }
}
