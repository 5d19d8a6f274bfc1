// What every part of these clients needs. They run on libuv's default loop.
#ifndef ORRERY_BENCH_SERVER_SUPPORT_H
#define ORRERY_BENCH_SERVER_SUPPORT_H

#include <jansson.h>
#include <popt.h>
#include <stdbool.h>
#include <stdint.h>

enum { MILLISECOND = 1000000, SECOND = 1000 * MILLISECOND };

// Monotonic.
int64_t now_ns(void);

// As the server gives `now`.
int64_t date_ms(void);

// Runs the loop for at least that long.
void run_for(int64_t duration_ns);

// For what leaves nothing to measure. It exits with status 2: 1 is kept for faults found in the server.
__attribute__((format(printf, 1, 2))) _Noreturn void give_up(const char *format, ...);

void *allocated(void *memory);

// From 0 to `bound` - 1, in the same order on every run.
int random_below(int bound);

// Reads the flags, of which every number must be positive, and returns the server's command that follows.
char **read_flags(int argc, char **argv, const struct poptOption *options);

// "" and 0 for a field that is missing or of another type.
const char *text_field(const json_t *object, const char *name);
int64_t number_field(const json_t *object, const char *name);
bool field_is(const json_t *object, const char *name, const char *text);

#endif
