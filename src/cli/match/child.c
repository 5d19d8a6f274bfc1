#include "child.h"

#include "command.h"
#include "support/text.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <spawn.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

extern char **environ;

enum { READ_END, WRITE_END, CANCEL_CHECK_MS = 50 };

// A pipe that leaked into another thread's child would hide its own child's death.
static pthread_mutex_t spawning = PTHREAD_MUTEX_INITIALIZER;

int64_t monotonic_us(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000000 + now.tv_nsec / 1000;
}

static bool open_pipe(int ends[2]) {
    return pipe(ends) == 0 && fcntl(ends[READ_END], F_SETFD, FD_CLOEXEC) == 0 &&
           fcntl(ends[WRITE_END], F_SETFD, FD_CLOEXEC) == 0;
}

static void close_if_open(int descriptor) {
    if (descriptor >= 0)
        close(descriptor);
}

static int spawn(pid_t *pid, const char *const *argv, int input, int output) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);

    // In a process group of its own it does not get the terminal's Ctrl-C, which would look like a crash.
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes,
                             POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);
    sigset_t signals;
    sigemptyset(&signals);
    posix_spawnattr_setsigmask(&attributes, &signals);
    sigaddset(&signals, SIGPIPE);
    posix_spawnattr_setsigdefault(&attributes, &signals);

    int error = posix_spawnp(pid, argv[0], &actions, &attributes, (char *const *)argv, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return error;
}

int child_start(Child *child, const char *const *argv, const atomic_bool *cancelled) {
    int input[2] = {-1, -1};
    int output[2] = {-1, -1};
    pid_t pid = 0;
    pthread_mutex_lock(&spawning);
    int error =
        open_pipe(input) && open_pipe(output) ? spawn(&pid, argv, input[READ_END], output[WRITE_END]) : errno;
    pthread_mutex_unlock(&spawning);

    close_if_open(input[READ_END]);
    close_if_open(output[WRITE_END]);
    if (error) {
        close_if_open(input[WRITE_END]);
        close_if_open(output[READ_END]);
        return error;
    }
    fcntl(input[WRITE_END], F_SETFL, O_NONBLOCK);
    *child = (Child){.pid = pid, .to = input[WRITE_END], .from = output[READ_END], .cancelled = cancelled};
    return 0;
}

void child_stop(Child *child, int grace_ms) {
    if (!child->pid)
        return;
    close(child->to);
    // Asking for no event waits for the hang-up alone.
    poll(&(struct pollfd){.fd = child->from}, 1, grace_ms);
    kill(-child->pid, SIGKILL);
    while (waitpid(child->pid, NULL, 0) < 0 && errno == EINTR)
        continue;
    close(child->from);
    child->pid = 0;
}

static ChildStatus wait_until_ready(const Child *child, int descriptor, short event) {
    while (!atomic_load(child->cancelled)) {
        int64_t left_ms = (child->deadline_us - monotonic_us()) / 1000;
        if (left_ms < 0)
            return CHILD_LATE;
        struct pollfd watched = {.fd = descriptor, .events = event};
        if (poll(&watched, 1, left_ms < CANCEL_CHECK_MS ? (int)left_ms + 1 : CANCEL_CHECK_MS) > 0)
            return CHILD_OK;
    }
    return CHILD_CANCELLED;
}

static ChildStatus write_all(const Child *child, const char *text, size_t length) {
    while (length > 0) {
        ChildStatus status = wait_until_ready(child, child->to, POLLOUT);
        if (status != CHILD_OK)
            return status;
        ssize_t written = write(child->to, text, length);
        if (written < 0 && errno != EAGAIN && errno != EINTR)
            return CHILD_GONE;
        if (written > 0) {
            text += written;
            length -= (size_t)written;
        }
    }
    return CHILD_OK;
}

ChildStatus child_write_line(Child *child, const char *format, ...) {
    Text line = {0};
    va_list arguments;
    va_start(arguments, format);
    text_add_list(&line, format, arguments);
    va_end(arguments);
    text_add(&line, "\n");
    ChildStatus status = write_all(child, line.chars, line.length);
    text_free(&line);
    return status;
}

static ChildStatus read_more(Child *child) {
    child->filled -= child->taken;
    memmove(child->buffer, child->buffer + child->taken, child->filled);
    child->taken = 0;
    if (child->filled == sizeof child->buffer - 1) {
        child->buffer[child->filled++] = '\n';
        return CHILD_OK;
    }

    ChildStatus status = wait_until_ready(child, child->from, POLLIN);
    if (status != CHILD_OK)
        return status;
    ssize_t count =
        read(child->from, child->buffer + child->filled, sizeof child->buffer - 1 - child->filled);
    if (count > 0)
        child->filled += (size_t)count;
    return count > 0 || (count < 0 && errno == EINTR) ? CHILD_OK : CHILD_GONE;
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
