// What the fuzz targets share.
#ifndef TESTS_FUZZ_SUPPORT_H
#define TESTS_FUZZ_SUPPORT_H

#include <orrery/orrery.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#define require(condition)                                                                                   \
    do {                                                                                                     \
        if (!(condition)) {                                                                                  \
            fprintf(stderr, "%s:%d: does not hold: %s\n", __FILE__, __LINE__, #condition);                   \
            abort();                                                                                         \
        }                                                                                                    \
    } while (0)

enum { FEN_ROOM = 512, MOVE_ROOM = 32, MOVES_ROOM = 2048 };

// The input with a terminator, for the caller to free.
char *text_of(const uint8_t *data, size_t size);

// Each game, and Space with other settings, from index 0 until NULL.
const orrery_rules *ruleset(size_t index);

// One report for every call.
orrery_report *shared_report(void);

// Whether it is UTF-8 without control characters, and so safe to show.
bool is_showable(const char *text);

// A failure must have a cause, a success none, and every note must be fit to show.
void check_report(orrery_status status);

#endif
