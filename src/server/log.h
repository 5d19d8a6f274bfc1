// A line of logfmt an event, on stderr. A thread does the writing, so a stuck pipe costs lines and no time.
#ifndef ORRERY_SERVER_LOG_H
#define ORRERY_SERVER_LOG_H

#include <stdint.h>

typedef enum { LOG_NONE, LOG_FAILURES, LOG_ALL } LogLevel;

typedef struct Log Log;

// NULL if memory or threads have run out.
Log *log_open(LogLevel level);

// Waits up to a second for what is unwritten.
void log_close(Log *log);

// `fields` are names and values in turn, up to a NULL name.
void log_event(Log *log, const char *event, const char *const *fields);
#define LOG(log, event, ...) log_event(log, event, (const char *const[]){__VA_ARGS__, NULL})

// The lines for which there was no room, since the start.
uint64_t log_lost_lines(const Log *log);

typedef struct {
    char text[sizeof "18446744073709551615"];
} Digits;

Digits digits_of(uint64_t number);

#endif
