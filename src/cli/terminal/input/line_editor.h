// Line editing, history and Tab completion, by libedit.
#ifndef ORRERY_CLI_TERMINAL_INPUT_LINE_EDITOR_H
#define ORRERY_CLI_TERMINAL_INPUT_LINE_EDITOR_H

typedef struct LineEditor LineEditor;
typedef struct Completion Completion;

// Offers every word that could follow `command`, or that could begin a line if that is empty.
typedef void Completer(Completion *completion, const char *command, void *context);

// Keeps the word if it fits what has been typed.
void add_completion(Completion *completion, const char *word);

LineEditor *line_editor_new(void);
void line_editor_free(LineEditor *editor);

// Borrowed until the next call. NULL at the end of input or on an interrupt.
const char *line_editor_read(LineEditor *editor, const char *prompt, Completer *completer, void *context);

#endif
