// Runs programs as a script or a GUI would. Whatever goes wrong here fails the test.
#ifndef ORRERY_TESTS_CLI_PROCESS_H
#define ORRERY_TESTS_CLI_PROCESS_H

#include <setjmp.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <sys/types.h>

#include <cmocka.h>

#define ARGUMENTS(...) ((const char *[]){ORRERY, __VA_ARGS__, NULL})

typedef struct {
    int status; // -1 after a signal
    char out[1 << 16];
    char err[1 << 14];
} Outcome;

// Runs `argv` to its end. The outcome lasts until the next run.
const Outcome *run(const char *input, const char *const *argv);

// The same with its output sent to `out`, and not read back.
const Outcome *run_into(FILE *out, const char *input, const char *const *argv);

// A program whose input stays open.
typedef struct {
    pid_t pid;
    FILE *to, *from;
    char line[4096];
} Dialogue;

void dialogue_open(Dialogue *dialogue, const char *program);
void dialogue_open_with(Dialogue *dialogue, const char *const *argv);
__attribute__((format(printf, 2, 3))) void say(Dialogue *dialogue, const char *format, ...);

// The next line, without its newline. It lasts until the one after is read.
const char *hear(Dialogue *dialogue);

// Skips to the next line that starts with `prefix`, and returns the rest of it.
const char *hear_after(Dialogue *dialogue, const char *prefix);

// Says `quit`, and expects a clean exit.
void dialogue_close(Dialogue *dialogue);

// Sends a signal, and returns the exit status.
int dialogue_interrupt(Dialogue *dialogue, int signal_number);

// The caller frees it.
char *file_text(const char *path);

bool starts_with(const char *text, const char *prefix);
size_t count_of(const char *text, const char *part);
const char *last_line(const char *text);
void assert_contains(const char *text, const char *part);

#endif
