#include "log.h"

#include <errno.h>
#include <inttypes.h>
#include <poll.h>
#include <pthread.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>
#include <utf8proc.h>
#include <uv.h>

enum { BATCH_SIZE = 1 << 19, LINE_SIZE = 4096, LONGEST_VALUE = 512, CLOSING_WAIT_NS = 1000000000 };

typedef struct {
    char bytes[BATCH_SIZE];
    size_t size;
} Batch;

struct Log {
    LogLevel level;
    uint64_t lost, lost_and_told;
    pthread_t writer;

    uv_mutex_t lock; // guards the rest
    uv_cond_t changed;
    Batch batches[2];
    int filling; // the other batch is the writer's
    bool closing, finished;
};

typedef struct {
    char text[LINE_SIZE];
    size_t size;
} Line;

Digits digits_of(uint64_t number) {
    Digits digits;
    snprintf(digits.text, sizeof digits.text, "%" PRIu64, number);
    return digits;
}

static void put(Line *line, const char *text) {
    size_t size = strnlen(text, sizeof line->text - line->size);
    memcpy(line->text + line->size, text, size);
    line->size += size;
}

// As a JSON string in ASCII, so that nobody's text can start a line, add a field or steer a terminal.
static void put_character(Line *line, unsigned character) {
    char escaped[24];
    if (character == '"' || character == '\\')
        snprintf(escaped, sizeof escaped, "\\%c", character);
    else if (character >= ' ' && character <= '~')
        snprintf(escaped, sizeof escaped, "%c", character);
    else if (character <= 0xFFFF)
        snprintf(escaped, sizeof escaped, "\\u%04x", character);
    else
        snprintf(escaped, sizeof escaped, "\\u%04x\\u%04x", 0xD7C0 + (character >> 10),
                 0xDC00 + (character & 0x3FF));
    put(line, escaped);
}

// Moves past one character. A byte that starts none stands for U+FFFD.
static unsigned next_character(const char **text) {
    utf8proc_int32_t character = 0;
    utf8proc_ssize_t length =
        utf8proc_iterate((const utf8proc_uint8_t *)*text, (utf8proc_ssize_t)strnlen(*text, 4), &character);
    *text += length > 0 ? length : 1;
    return length > 0 ? (unsigned)character : 0xFFFD;
}

static bool needs_quotes(const char *value) {
    for (const char *next = value; *next; next++)
        if (*next <= ' ' || *next > '~' || strchr("\"\\=", *next))
            return true;
    return !*value || strlen(value) > LONGEST_VALUE;
}

static void put_field(Line *line, const char *name, const char *value) {
    enum { PUNCTUATION_ROOM = 32 };
    if (line->size + strlen(name) + LONGEST_VALUE + PUNCTUATION_ROOM > sizeof line->text)
        return;
    put(line, " ");
    put(line, name);
    put(line, "=");
    if (!needs_quotes(value)) {
        put(line, value);
        return;
    }
    put(line, "\"");
    const char *next = value;
    for (size_t end = line->size + LONGEST_VALUE; *next && line->size < end;)
        put_character(line, next_character(&next));
    put(line, *next ? "...\"" : "\"");
}

static void compose(Line *line, const char *event, const char *const *fields) {
    struct timespec now;
    struct tm parts;
    clock_gettime(CLOCK_REALTIME, &now);
    line->size = strftime(line->text, sizeof line->text, "time=%FT%T", gmtime_r(&now.tv_sec, &parts));
    line->size += (size_t)snprintf(line->text + line->size, sizeof line->text - line->size, ".%03ldZ",
                                   now.tv_nsec / 1000000);
    put_field(line, "event", event);
    for (; fields && fields[0]; fields += 2)
        put_field(line, fields[0], fields[1] ? fields[1] : "");
    put(line, "\n");
}

static bool enqueue(Log *log, const char *event, const char *const *fields) {
    Line line;
    compose(&line, event, fields);
    uv_mutex_lock(&log->lock);
    Batch *batch = &log->batches[log->filling];
    bool fits = line.size <= sizeof batch->bytes - batch->size;
    if (fits) {
        memcpy(batch->bytes + batch->size, line.text, line.size);
        batch->size += line.size;
        uv_cond_broadcast(&log->changed);
    }
    uv_mutex_unlock(&log->lock);
    return fits;
}

static void tell_of_losses(Log *log) {
    if (log->lost == log->lost_and_told)
        return;
    Digits lines = digits_of(log->lost - log->lost_and_told);
    if (enqueue(log, "lines-lost", (const char *const[]){"lines", lines.text, NULL}))
        log->lost_and_told = log->lost;
}

static LogLevel level_of(const char *event) {
    bool of_failure = strncmp(event, "storage-", strlen("storage-")) == 0 ||
                      strcmp(event, "game-unreadable") == 0 || strcmp(event, "request-failed") == 0 ||
                      strcmp(event, "alert-failed") == 0;
    return of_failure ? LOG_FAILURES : LOG_ALL;
}

void log_event(Log *log, const char *event, const char *const *fields) {
    if (log->level < level_of(event))
        return;
    tell_of_losses(log);
    if (!enqueue(log, event, fields))
        log->lost++;
}

uint64_t log_lost_lines(const Log *log) {
    return log->lost;
}

static void write_out(const Batch *batch) {
    for (size_t done = 0; done < batch->size;) {
        ssize_t written = write(STDERR_FILENO, batch->bytes + done, batch->size - done);
        if (written > 0)
            done += (size_t)written;
        else if (errno == EAGAIN)
            poll(&(struct pollfd){.fd = STDERR_FILENO, .events = POLLOUT}, 1, -1);
        else if (errno != EINTR)
            return;
    }
}

static void *keep_writing(void *context) {
    Log *log = context;
    uv_mutex_lock(&log->lock);
    while (!log->closing || log->batches[log->filling].size > 0) {
        Batch *batch = &log->batches[log->filling];
        if (batch->size == 0) {
            uv_cond_wait(&log->changed, &log->lock);
            continue;
        }
        log->filling = 1 - log->filling;
        uv_mutex_unlock(&log->lock);
        write_out(batch);
        uv_mutex_lock(&log->lock);
        batch->size = 0;
    }
    log->finished = true;
    uv_cond_broadcast(&log->changed);
    uv_mutex_unlock(&log->lock);
    return NULL;
}

Log *log_open(LogLevel level) {
    Log *log = calloc(1, sizeof *log);
    if (!log)
        return NULL;
    log->level = level;
    if (uv_mutex_init(&log->lock) == 0 && uv_cond_init(&log->changed) == 0 &&
        pthread_create(&log->writer, NULL, keep_writing, log) == 0)
        return log;
    free(log);
    return NULL;
}

void log_close(Log *log) {
    tell_of_losses(log);
    uv_mutex_lock(&log->lock);
    log->closing = true;
    uv_cond_broadcast(&log->changed);
    while (!log->finished && uv_cond_timedwait(&log->changed, &log->lock, CLOSING_WAIT_NS) == 0)
        continue;
    bool stuck = !log->finished;
    uv_mutex_unlock(&log->lock);
    if (stuck) {
        pthread_detach(log->writer); // which keeps the log until the program ends
        return;
    }
    pthread_join(log->writer, NULL);
    uv_cond_destroy(&log->changed);
    uv_mutex_destroy(&log->lock);
    free(log);
}
