#include "line_editor.h"

#include "command.h"
#include "support/interrupt.h"
#include "terminal/display/paragraph.h"

#include <histedit.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <termios.h>
#include <unistd.h>

enum { HISTORY_LINES = 200, CTRL_D = 4 };

struct LineEditor {
    EditLine *line;
    History *history;
    const char *prompt;
    Completer *completer;
    void *context;
};

struct Completion {
    const char *typed;
    bool any_case;
    size_t count;
    Text words;           // joined by spaces
    size_t common_length; // of the start that they all share
};

static LineEditor *editor_of(EditLine *line) {
    void *editor = NULL;
    el_get(line, EL_CLIENTDATA, &editor);
    return editor;
}

static const char *current_prompt(EditLine *line) {
    return editor_of(line)->prompt;
}

// libedit's own reader would sleep through an interrupt that came just before it.
static int read_key(EditLine *line, wchar_t *key) {
    struct termios editing;
    bool know_modes = tcgetattr(STDIN_FILENO, &editing) == 0;
    bool typed_ahead = poll(&(struct pollfd){.fd = STDIN_FILENO, .events = POLLIN}, 1, 0) > 0;
    mbstate_t state = {0};
    for (;;) {
        WaitOutcome outcome = wait_for_input();
        if (outcome == WAIT_RESUMED) {
            // The shell has put its own modes and its own text on the terminal.
            if (know_modes)
                tcsetattr(STDIN_FILENO, TCSADRAIN, &editing);
            el_set(line, EL_REFRESH);
            continue;
        }
        char byte = 0;
        if (outcome == WAIT_INTERRUPTED || read(STDIN_FILENO, &byte, 1) != 1)
            return 0;
        // Between prompts the terminal reads whole lines, and Linux then keeps a Ctrl-D as a zero.
        if (typed_ahead && byte == '\0')
            byte = CTRL_D;
        size_t used = mbrtowc(key, &byte, 1, &state);
        if (used == (size_t)-1)
            *key = L'?'; // dropping a bad byte could leave a move that was never meant
        if (used != (size_t)-2)
            return 1;
    }
}

void add_completion(Completion *completion, const char *word) {
    if ((completion->any_case ? strncasecmp : strncmp)(word, completion->typed, strlen(completion->typed)) !=
        0)
        return;
    size_t shared = strlen(word);
    if (completion->count > 0)
        for (shared = 0;
             shared < completion->common_length && word[shared] == completion->words.chars[shared];)
            shared++;
    completion->common_length = shared;
    text_add(&completion->words, "%s%s", completion->count++ ? "  " : "", word);
}

// Extends the word as far as it is certain, or else lists the choices.
static unsigned char apply_completion(EditLine *line, Completion *completion) {
    size_t typed_length = strlen(completion->typed);
    if (completion->count == 0)
        return CC_REFRESH_BEEP;
    if (completion->count > 1 && completion->common_length <= typed_length) {
        putchar('\n');
        print_paragraph(&completion->words, stdout);
        return CC_REDISPLAY;
    }
    completion->words.chars[completion->common_length] = '\0';
    el_deletestr(line, (int)typed_length);
    el_insertstr(line, completion->words.chars);
    if (completion->count == 1)
        el_insertstr(line, " ");
    return CC_REFRESH;
}

static unsigned char complete(EditLine *line, int key) {
    (void)key;
    LineEditor *editor = editor_of(line);
    if (!editor->completer)
        return CC_REFRESH_BEEP;
    const LineInfo *info = el_line(line);
    char *before_cursor = allocated(strndup(info->buffer, (size_t)(info->cursor - info->buffer)));
    char *start = before_cursor + strspn(before_cursor, " ");
    const char *last_space = strrchr(start, ' ');
    Completion completion = {.typed = last_space ? last_space + 1 : start};
    start[strcspn(start, " ")] = '\0';
    const char *command = last_space ? start : "";

    // Case tells the b-pawn from a bishop, so it is ignored only when nothing fits otherwise.
    editor->completer(&completion, command, editor->context);
    if (completion.count == 0) {
        completion.any_case = true;
        editor->completer(&completion, command, editor->context);
    }
    unsigned char outcome = apply_completion(line, &completion);
    text_free(&completion.words);
    free(before_cursor);
    return outcome;
}

LineEditor *line_editor_new(void) {
    LineEditor *editor = allocated(calloc(1, sizeof *editor));
    editor->line = allocated(el_init("orrery", stdin, stdout, stderr));
    editor->history = allocated(history_init());
    HistEvent event;
    history(editor->history, &event, H_SETSIZE, HISTORY_LINES);
    history(editor->history, &event, H_SETUNIQUE, 1);
    el_set(editor->line, EL_CLIENTDATA, editor);
    el_set(editor->line, EL_EDITOR, "emacs");
    el_set(editor->line, EL_PROMPT, current_prompt);
    el_set(editor->line, EL_GETCFN, read_key);
    el_set(editor->line, EL_HIST, history, editor->history);
    el_set(editor->line, EL_ADDFN, "complete", "Complete a move or a command", complete);
    el_set(editor->line, EL_BIND, "^I", "complete", NULL);
    return editor;
}

void line_editor_free(LineEditor *editor) {
    if (!editor)
        return;
    el_end(editor->line);
    history_end(editor->history);
    free(editor);
}

const char *line_editor_read(LineEditor *editor, const char *prompt, Completer *completer, void *context) {
    editor->prompt = prompt;
    editor->completer = completer;
    editor->context = context;
    el_resize(editor->line);
    int length = 0;
    const char *line = el_gets(editor->line, &length);
    if (!line || length <= 0 || interrupted())
        return NULL;
    if (line[strspn(line, " \n")] != '\0') {
        HistEvent event;
        history(editor->history, &event, H_ENTER, line);
    }
    return line;
}
