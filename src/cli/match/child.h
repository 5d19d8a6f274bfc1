// A child process that reads and writes lines. No call waits past its deadline, or for long once `cancelled`
// is set.
#ifndef ORRERY_CLI_MATCH_CHILD_H
#define ORRERY_CLI_MATCH_CHILD_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <uv.h>

typedef enum { CHILD_OK, CHILD_GONE, CHILD_LATE, CHILD_CANCELLED } ChildStatus;

// Each has an event loop of its own, which runs only while a call waits. It must not be moved once started.
typedef struct {
    bool started, exited, output_ended;
    uv_loop_t loop;
    uv_process_t process;
    uv_pipe_t to, from;
    uv_timer_t tick;
    const atomic_bool *cancelled;
    int64_t deadline_us;  // by monotonic_us; the owner sets it before each exchange
    size_t taken, filled; // buffer[taken..filled) has yet to be handed out
    char buffer[1 << 14];
} Child;

// Moves of a few milliseconds need a finer clock than the engine's.
int64_t monotonic_us(void);

// Returns 0, or an error of libuv's.
int child_start(Child *child, const char *const *argv, const atomic_bool *cancelled);

// Closes its input, gives it `grace_ms` to leave, and then kills it and whatever it started.
void child_stop(Child *child, int grace_ms);

// Adds the newline.
__attribute__((format(printf, 2, 3))) ChildStatus child_write_line(Child *child, const char *format, ...);

// The line lasts until the next is read. One that overflows the buffer comes in pieces.
ChildStatus child_read_line(char **line, Child *child);

#endif
