#include "child.h"

#include "support/text.h"

#include <signal.h>
#include <stdarg.h>
#include <string.h>
#include <unistd.h>

enum { READ_END, WRITE_END };
enum { TICK_MS = 50 }; // how often a wait looks at its deadline and at `cancelled`

int64_t monotonic_us(void) {
    return (int64_t)(uv_hrtime() / 1000);
}

static void on_tick(uv_timer_t *timer) {
    (void)timer;
}

static void on_process_exit(uv_process_t *process, int64_t status, int signal_number) {
    (void)status;
    (void)signal_number;
    ((Child *)process->loop->data)->exited = true;
}

static void close_handle(uv_handle_t *handle, void *unused) {
    (void)unused;
    if (!uv_is_closing(handle))
        uv_close(handle, NULL);
}

static void close_loop(Child *child) {
    uv_walk(&child->loop, close_handle, NULL);
    uv_run(&child->loop, UV_RUN_DEFAULT);
    uv_loop_close(&child->loop);
}

// UV_CREATE_PIPE would give a socket, which a script cannot open again as /dev/stdin or /dev/stdout.
static int open_pipe(uv_file *childs_end, uv_pipe_t *stream, int our_end) {
    uv_file ends[2];
    int error = uv_pipe(ends, 0, 0);
    if (error)
        return error;
    *childs_end = ends[our_end == READ_END ? WRITE_END : READ_END];
    return uv_pipe_open(stream, ends[our_end]);
}

static int spawn(Child *child, const char *const *argv) {
    uv_stdio_container_t stdio[] = {
        {UV_INHERIT_FD, {.fd = -1}}, {UV_INHERIT_FD, {.fd = -1}}, {UV_INHERIT_FD, {.fd = STDERR_FILENO}}};
    // Detached, it does not get the terminal's Ctrl-C, which would look like a crash.
    uv_process_options_t options = {.file = argv[0],
                                    .args = (char **)argv,
                                    .flags = UV_PROCESS_DETACHED,
                                    .exit_cb = on_process_exit,
                                    .stdio = stdio,
                                    .stdio_count = sizeof stdio / sizeof *stdio};
    int error = open_pipe(&stdio[STDIN_FILENO].data.fd, &child->to, WRITE_END);
    if (!error)
        error = open_pipe(&stdio[STDOUT_FILENO].data.fd, &child->from, READ_END);
    if (!error)
        error = uv_spawn(&child->loop, &child->process, &options);
    for (int stream = STDIN_FILENO; stream <= STDOUT_FILENO; stream++)
        if (stdio[stream].data.fd >= 0)
            close(stdio[stream].data.fd);
    return error;
}

int child_start(Child *child, const char *const *argv, const atomic_bool *cancelled) {
    *child = (Child){.cancelled = cancelled};
    int error = uv_loop_init(&child->loop);
    if (error)
        return error;
    child->loop.data = child;
    uv_pipe_init(&child->loop, &child->to, false);
    uv_pipe_init(&child->loop, &child->from, false);
    uv_timer_init(&child->loop, &child->tick);
    uv_timer_start(&child->tick, on_tick, TICK_MS, TICK_MS);
    error = spawn(child, argv);
    if (error)
        close_loop(child);
    child->started = !error;
    return error;
}

void child_stop(Child *child, int grace_ms) {
    if (!child->started)
        return;
    uv_close((uv_handle_t *)&child->to, NULL);
    int64_t deadline_us = monotonic_us() + (int64_t)grace_ms * 1000;
    while (!child->exited && monotonic_us() < deadline_us)
        uv_run(&child->loop, UV_RUN_ONCE);
    uv_kill(-child->process.pid, SIGKILL);
    while (!child->exited)
        uv_run(&child->loop, UV_RUN_ONCE);
    close_loop(child);
    child->started = false;
}

// Returns at the next event, which is at most a tick away.
static ChildStatus wait_for_event(Child *child) {
    if (atomic_load(child->cancelled))
        return CHILD_CANCELLED;
    if (monotonic_us() > child->deadline_us)
        return CHILD_LATE;
    uv_run(&child->loop, UV_RUN_ONCE);
    return CHILD_OK;
}

static ChildStatus write_all(Child *child, uv_buf_t rest) {
    ChildStatus status = CHILD_OK;
    while (status == CHILD_OK && rest.len > 0) {
        int written = uv_try_write((uv_stream_t *)&child->to, &rest, 1);
        if (written < 0)
            status = written == UV_EAGAIN ? wait_for_event(child) : CHILD_GONE;
        else
            rest = (uv_buf_t){.base = rest.base + written, .len = rest.len - (size_t)written};
    }
    return status;
}

ChildStatus child_write_line(Child *child, const char *format, ...) {
    Text line = {0};
    va_list arguments;
    va_start(arguments, format);
    text_add_list(&line, format, arguments);
    va_end(arguments);
    text_add(&line, "\n");
    ChildStatus status = write_all(child, (uv_buf_t){.base = line.chars, .len = line.length});
    text_free(&line);
    return status;
}

// One byte is kept for the newline that cuts an overlong line.
static void lend_buffer(uv_handle_t *stream, size_t suggested, uv_buf_t *room) {
    (void)suggested;
    Child *child = stream->loop->data;
    *room =
        (uv_buf_t){.base = child->buffer + child->filled, .len = sizeof child->buffer - 1 - child->filled};
}

static void on_read(uv_stream_t *stream, ssize_t count, const uv_buf_t *room) {
    (void)room;
    Child *child = stream->loop->data;
    if (count < 0)
        child->output_ended = true;
    else
        child->filled += (size_t)count;
    uv_read_stop(stream);
}

static ChildStatus read_more(Child *child) {
    child->filled -= child->taken;
    memmove(child->buffer, child->buffer + child->taken, child->filled);
    child->taken = 0;
    if (child->filled == sizeof child->buffer - 1) {
        child->buffer[child->filled++] = '\n';
        return CHILD_OK;
    }

    if (child->output_ended || uv_read_start((uv_stream_t *)&child->from, lend_buffer, on_read) != 0)
        return CHILD_GONE;
    ChildStatus status = wait_for_event(child);
    uv_read_stop((uv_stream_t *)&child->from);
    return status;
}

ChildStatus child_read_line(char **line, Child *child) {
    char *end;
    while (!(end = memchr(child->buffer + child->taken, '\n', child->filled - child->taken))) {
        ChildStatus status = read_more(child);
        if (status != CHILD_OK)
            return status;
    }
    *line = child->buffer + child->taken;
    child->taken = (size_t)(end + 1 - child->buffer);
    *end = '\0';
    if (end > *line && end[-1] == '\r')
        end[-1] = '\0';
    return CHILD_OK;
}
