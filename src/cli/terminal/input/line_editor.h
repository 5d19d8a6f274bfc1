// Line editing, history and Tab completion, by libedit.
#ifndef ORRERY_CLI_TERMINAL_INPUT_LINE_EDITOR_H
#define ORRERY_CLI_TERMINAL_INPUT_LINE_EDITOR_H

typedef struct Editor Editor;
typedef struct Completion Completion;

// Offers every word that could follow `command`, or that could begin a line if that is empty.
typedef void Completer(Completion *completion, const char *command, void *context);

// Keeps the word if it fits what has been typed.
void offer_word(Completion *completion, const char *word);

Editor *editor_new(void);
void editor_free(Editor *editor);

// Borrowed until the next call. NULL at the end of input or on an interrupt.
const char *editor_line(Editor *editor, const char *prompt, Completer *completer, void *context);

#endif
