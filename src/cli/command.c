// Messages, the clock, and opening the position that the flags name.
#include "command.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

void complain(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fputs("orrery: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
}

void complain_of(const orrery_report *report) {
    const orrery_note *note;
    for (size_t i = 0; (note = orrery_report_note(report, i)); i++)
        complain("%s%s", note->warning ? "warning: " : "", note->sentence);
}

bool may_hold_password(const char *word) {
    return strstr(word, "password=") || (strstr(word, "://") && strchr(word, '@'));
}

const char *quotable(const char *word) {
    return may_hold_password(word) ? "(not shown, as it may hold a password)" : word;
}

int64_t monotonic_ms(void *unused) {
    (void)unused;
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

void must_succeed(orrery_status status) {
    if (status == ORRERY_OK)
        return;
    if (status == ORRERY_NO_MEMORY)
        complain("out of memory");
    else
        complain("internal error: the library answered with status %d", (int)status);
    exit(EXIT_FAILURE);
}

void *allocated(void *pointer) {
    if (!pointer)
        must_succeed(ORRERY_NO_MEMORY);
    return pointer;
}

// Prints and frees the report of a call that read the user's input.
static int conclude(orrery_status status, orrery_report *report) {
    complain_of(report);
    orrery_report_free(report);
    if (status == ORRERY_NO_MEMORY)
        must_succeed(status);
    return status == ORRERY_OK ? EXIT_DONE : EXIT_BAD_INPUT;
}

static int new_rules(orrery_rules **out, const PositionFlags *flags, size_t setting_count) {
    orrery_report *report = NULL;
    must_succeed(orrery_report_new(&report));
    return conclude(orrery_rules_from_settings(out, flags->variant, flags->settings, setting_count, report),
                    report);
}

const orrery_setting *first_given_setting(const PositionFlags *flags) {
    for (size_t i = 0; i < flags->setting_count; i++)
        if (flags->settings[i].value)
            return &flags->settings[i];
    return NULL;
}

int open_rules(orrery_rules **out, const PositionFlags *flags) {
    // The game is tried alone first: naming none of them is bad usage, whereas a refused setting is bad
    // input.
    orrery_rules *plain = NULL;
    if (new_rules(&plain, flags, 0) != EXIT_DONE)
        return EXIT_BAD_USAGE;
    if (!first_given_setting(flags)) {
        *out = plain;
        return EXIT_DONE;
    }
    orrery_rules_free(plain);
    return new_rules(out, flags, flags->setting_count);
}

int open_position(orrery_position **out, const PositionFlags *flags) {
    orrery_rules *rules = NULL;
    int status = open_rules(&rules, flags);
    if (status != EXIT_DONE)
        return status;
    orrery_report *report = NULL;
    must_succeed(orrery_report_new(&report));
    status = conclude(orrery_position_new(out, rules, flags->fen, report), report);
    orrery_rules_free(rules);
    return status;
}

typedef struct {
    char text[MOVE_TEXT_SIZE];
    orrery_move move;
} NamedMove;

static int compare_names(const void *left, const void *right) {
    return strcmp(((const NamedMove *)left)->text, ((const NamedMove *)right)->text);
}

orrery_move *list_moves(size_t *count, const orrery_position *position) {
    size_t total = orrery_position_moves(NULL, 0, position);
    // One spare, because an allocation of nothing may be NULL.
    orrery_move *moves = allocated(calloc(total + 1, sizeof *moves));
    NamedMove *named = allocated(calloc(total + 1, sizeof *named));
    orrery_position_moves(moves, total, position);

    for (size_t i = 0; i < total; i++) {
        named[i].move = moves[i];
        orrery_move_uci(named[i].text, sizeof named[i].text, orrery_position_rules(position), moves[i]);
    }
    qsort(named, total, sizeof *named, compare_names);
    for (size_t i = 0; i < total; i++)
        moves[i] = named[i].move;

    free(named);
    *count = total;
    return moves;
}
