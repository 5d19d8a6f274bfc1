#include "server_process.h"

#include "support.h"

#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

extern char **environ;

static struct Node {
    pid_t pid;
    FILE *output;
    int port;
} nodes[MOST_NODES];

// The number after `prefix` if the line starts with that, or else 0.
static int64_t number_after(const char *line, const char *prefix) {
    return strncmp(line, prefix, strlen(prefix)) == 0 ? strtoll(line + strlen(prefix), NULL, 10) : 0;
}

static void kill_at_exit(void) {
    for (int node = 0; node < MOST_NODES; node++)
        if (nodes[node].pid)
            server_stop(node, SIGKILL);
}

static pid_t spawn(char **command, int output) {
    pid_t child = 0;
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
    int error = posix_spawnp(&child, command[0], &actions, NULL, command, environ);
    posix_spawn_file_actions_destroy(&actions);
    if (error)
        give_up("cannot start %s: %s", command[0], strerror(error));
    return child;
}

void server_start(int node, char **command) {
    static bool will_kill;
    will_kill = will_kill || atexit(kill_at_exit) == 0;
    int ends[2];
    if (pipe(ends) != 0)
        give_up("cannot open a pipe");
    struct Node *started = &nodes[node];
    started->pid = spawn(command, ends[1]);
    close(ends[1]);
    started->output = allocated(fdopen(ends[0], "r"));
    while (poll(&(struct pollfd){.fd = ends[0], .events = POLLIN}, 1, 0) == 0)
        run_for(MILLISECOND);
    char line[128];
    if (fgets(line, sizeof line, started->output))
        started->port = (int)number_after(line, "listening on http://127.0.0.1:");
    if (started->port == 0)
        give_up("%s did not say that it listens on 127.0.0.1", command[0]);
}

bool server_stop(int node, int signal_number) {
    int status = -1;
    kill(nodes[node].pid, signal_number);
    waitpid(nodes[node].pid, &status, 0);
    fclose(nodes[node].output);
    nodes[node] = (struct Node){0};
    return WIFEXITED(status) && WEXITSTATUS(status) == 0;
}

int server_port(int node) {
    return nodes[node].port;
}

pid_t server_pid(int node) {
    return nodes[node].pid;
}

void run_shell(const char *format, ...) {
    char script[4096];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(script, sizeof script, format, arguments);
    va_end(arguments);
    fflush(stdout);
    pid_t shell = spawn((char *[]){(char[]){"sh"}, (char[]){"-c"}, script, NULL}, STDOUT_FILENO);
    int status = -1;
    while (waitpid(shell, &status, WNOHANG) == 0)
        run_for(MILLISECOND);
    if (status != 0)
        give_up("this failed: %s", script);
}

// A child may have ended since it was listed.
static int64_t own_cpu_ns(pid_t process) {
    clockid_t clock;
    struct timespec used;
    if (clock_getcpuclockid(process, &clock) != 0 || clock_gettime(clock, &used) != 0)
        return 0;
    return (int64_t)used.tv_sec * SECOND + used.tv_nsec;
}

int64_t process_cpu_ns(pid_t process) {
    char text[64];
    snprintf(text, sizeof text, "pgrep --parent %d", (int)process);
    FILE *children = allocated(popen(text, "r")); // NOLINT(cert-env33-c): the command is fixed
    int64_t total = own_cpu_ns(process);
    while (fgets(text, sizeof text, children))
        total += own_cpu_ns((pid_t)number_after(text, ""));
    pclose(children);
    return total;
}

int64_t process_peak_bytes(pid_t process) {
    char text[256];
    snprintf(text, sizeof text, "/proc/%d/status", (int)process);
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
