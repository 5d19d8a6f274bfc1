#include "server_process.h"

#include "support.h"

#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

extern char **environ;

static pid_t server;
static FILE *server_output;

// The number after `prefix` if the line starts with that, or else 0.
static int64_t number_after(const char *line, const char *prefix) {
    return strncmp(line, prefix, strlen(prefix)) == 0 ? strtoll(line + strlen(prefix), NULL, 10) : 0;
}

static void kill_at_exit(void) {
    if (server)
        server_stop(SIGKILL);
}

static void spawn(char **command) {
    int ends[2];
    if (pipe(ends) != 0)
        give_up("cannot open a pipe");
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
    int error = posix_spawnp(&server, command[0], &actions, NULL, command, environ);
    posix_spawn_file_actions_destroy(&actions);
    if (error)
        give_up("cannot start %s: %s", command[0], strerror(error));
    close(ends[1]);
    server_output = allocated(fdopen(ends[0], "r"));
}

int server_start(char **command) {
    static bool will_kill;
    will_kill = will_kill || atexit(kill_at_exit) == 0;
    spawn(command);
    char line[128];
    int64_t port =
        fgets(line, sizeof line, server_output) ? number_after(line, "listening on http://127.0.0.1:") : 0;
    if (port == 0)
        give_up("%s did not say that it listens on 127.0.0.1", command[0]);
    return (int)port;
}

bool server_stop(int signal_number) {
    int status = -1;
    kill(server, signal_number);
    waitpid(server, &status, 0);
    fclose(server_output);
    server = 0;
    return WIFEXITED(status) && WEXITSTATUS(status) == 0;
}

int64_t server_cpu_ns(void) {
    clockid_t clock;
    struct timespec used;
    if (clock_getcpuclockid(server, &clock) != 0 || clock_gettime(clock, &used) != 0)
        give_up("cannot read the server's CPU time");
    return (int64_t)used.tv_sec * SECOND + used.tv_nsec;
}

int64_t server_peak_bytes(void) {
    char text[256];
    snprintf(text, sizeof text, "/proc/%d/status", (int)server);
    FILE *status = fopen(text, "r");
    if (!status)
        give_up("cannot read %s", text);
    int64_t kibibytes = 0;
    while (kibibytes == 0 && fgets(text, sizeof text, status))
        kibibytes = number_after(text, "VmHWM:");
    fclose(status);
    if (kibibytes == 0)
        give_up("the server has gone");
    return kibibytes * 1024;
}
