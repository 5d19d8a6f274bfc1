#include "process.h"

#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

static pid_t spawn(const char *const *argv, int in, int out, int err) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, in, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, out, STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, err, STDERR_FILENO);
    pid_t pid = 0;
    int error = posix_spawn(&pid, argv[0], &actions, NULL, (char *const *)argv, environ);
    posix_spawn_file_actions_destroy(&actions);
    if (error)
        fail_msg("cannot run %s: %s", argv[0], strerror(error));
    return pid;
}

static int wait_for(pid_t pid) {
    int status = 0;
    assert_int_equal(waitpid(pid, &status, 0), pid);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

static FILE *file_holding(const char *text) {
    FILE *file = tmpfile();
    assert_non_null(file);
    fputs(text, file);
    assert_int_equal(fseek(file, 0, SEEK_SET), 0);
    return file;
}

static void read_back(char *text, size_t size, FILE *file) {
    assert_int_equal(fseek(file, 0, SEEK_SET), 0);
    size_t length = fread(text, 1, size - 1, file);
    text[length] = '\0';
    fclose(file);
    if (length == size - 1)
        fail_msg("more output than expected:\n%s", text);
}

static Outcome outcome;

const Outcome *run_into(FILE *out, const char *input, const char *const *argv) {
    FILE *in = file_holding(input), *err = file_holding("");
    outcome.status = wait_for(spawn(argv, fileno(in), fileno(out), fileno(err)));
    outcome.out[0] = '\0';
    fclose(in);
    read_back(outcome.err, sizeof outcome.err, err);
    return &outcome;
}

const Outcome *run(const char *input, const char *const *argv) {
    FILE *out = file_holding("");
    run_into(out, input, argv);
    read_back(outcome.out, sizeof outcome.out, out);
    return &outcome;
}

// If a later child inherited an end, the earlier one would never see the end of its input.
static void open_private_pipe(int ends[2]) {
    assert_int_equal(pipe(ends), 0);
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
}

void dialogue_open(Dialogue *dialogue, const char *program) {
    dialogue_open_with(dialogue, (const char *[]){program, NULL});
}

void dialogue_open_with(Dialogue *dialogue, const char *const *argv) {
    int in[2], out[2];
    open_private_pipe(in);
    open_private_pipe(out);
    dialogue->pid = spawn(argv, in[0], out[1], STDERR_FILENO);
    close(in[0]);
    close(out[1]);
    dialogue->to = fdopen(in[1], "w");
    dialogue->from = fdopen(out[0], "r");
    assert_true(dialogue->to && dialogue->from);
}

void say(Dialogue *dialogue, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vfprintf(dialogue->to, format, arguments);
    va_end(arguments);
    fputc('\n', dialogue->to);
    assert_int_equal(fflush(dialogue->to), 0);
}

const char *hear(Dialogue *dialogue) {
    if (!fgets(dialogue->line, sizeof dialogue->line, dialogue->from))
        fail_msg("the program's output ended after '%s'", dialogue->line);
    dialogue->line[strcspn(dialogue->line, "\n")] = '\0';
    return dialogue->line;
}

const char *hear_after(Dialogue *dialogue, const char *prefix) {
    const char *line = hear(dialogue);
    while (!starts_with(line, prefix))
        line = hear(dialogue);
    return line + strlen(prefix);
}

void dialogue_close(Dialogue *dialogue) {
    say(dialogue, "quit");
    while (fgetc(dialogue->from) != EOF)
        continue;
    fclose(dialogue->to);
    fclose(dialogue->from);
    assert_int_equal(wait_for(dialogue->pid), 0);
}

int dialogue_interrupt(Dialogue *dialogue, int signal_number) {
    assert_int_equal(kill(dialogue->pid, signal_number), 0);
    int status = wait_for(dialogue->pid);
    fclose(dialogue->to);
    fclose(dialogue->from);
    return status;
}

bool starts_with(const char *text, const char *prefix) {
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

size_t count_of(const char *text, const char *part) {
    size_t count = 0;
    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}

const char *last_line(const char *text) {
    const char *line = text;
    for (; *text; text++)
        if (text[0] == '\n' && text[1])
            line = text + 1;
    return line;
}

void assert_contains(const char *text, const char *part) {
    if (!strstr(text, part))
        fail_msg("expected '%s' in:\n%s", part, text);
}

char *file_text(const char *path) {
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    char *text = NULL;
    size_t size = 0;
    assert_true(getdelim(&text, &size, '\0', file) > 0);
    fclose(file);
    return text;
}
