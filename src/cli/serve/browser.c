#include "browser.h"

#include <fcntl.h>
#include <signal.h>
#include <stdbool.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

static bool is_set(const char *variable) {
    const char *value = getenv(variable);
    return value && *value;
}

static const char *opener(void) {
    if (is_set("BROWSER"))
        return getenv("BROWSER");
#ifdef __APPLE__
    return "open";
#else
    if (is_set("WSL_DISTRO_NAME"))
        return "explorer.exe";
    // Without a desktop, xdg-open would start a text browser.
    return is_set("DISPLAY") || is_set("WAYLAND_DISPLAY") ? "xdg-open" : NULL;
#endif
}

// In a session of its own, the browser outlives the Ctrl-C that stops the server.
static void become_browser(const char *program, const char *url) {
    setsid();
    signal(SIGPIPE, SIG_DFL);
    int nowhere = open("/dev/null", O_RDWR | O_CLOEXEC);
    for (int stream = STDIN_FILENO; nowhere >= 0 && stream <= STDERR_FILENO; stream++)
        dup2(nowhere, stream);
    execlp(program, program, url, (char *)NULL);
}

void open_browser(const char *url) {
    const char *program = opener();
    if (!program)
        return;
    // The child leaves at once, so that its own child is never ours to wait for.
    pid_t child = fork();
    if (child == 0) {
        if (fork() == 0)
            become_browser(program, url);
        _exit(EXIT_SUCCESS);
    }
    if (child > 0)
        waitpid(child, NULL, 0);
}
