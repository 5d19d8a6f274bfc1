#include "player.h"

#include <fcntl.h>
#include <ftw.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

// The patience only turns a hang into a failure: nothing here measures time.
enum { MOST_TEXT = 1 << 20, MOST_FLAGS = 32, PATIENCE_MS = 120000, CANNOT_RUN = 127 };

static char folder[4096];
static pid_t child;
static int terminal = -1;
static size_t file_size_limit;

int enter_folder(void **state) {
    (void)state;
    const char *parent = getenv("TMPDIR");
    snprintf(folder, sizeof folder, "%s/orrery-play-XXXXXX", parent ? parent : "/tmp");
    return mkdtemp(folder) ? chdir(folder) : -1;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place) {
    (void)status, (void)kind, (void)place;
    return remove(path);
}

int leave_folder(void **state) {
    (void)state;
    if (child > 0) {
        kill(child, SIGKILL);
        waitpid(child, NULL, 0);
    }
    if (terminal >= 0)
        close(terminal);
    child = 0;
    terminal = -1;
    file_size_limit = 0;
    return chdir("/") == 0 ? nftw(folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS) : -1;
}

void limit_file_size(size_t bytes) {
    file_size_limit = bytes;
}

static _Noreturn void become_orrery(const char *const *flags, const char *variable, const char *value) {
    const char *arguments[MOST_FLAGS] = {ORRERY_PROGRAM, "play"};
    for (size_t index = 0; flags[index]; index++)
        arguments[index + 2] = flags[index];
    unsetenv("NO_COLOR");
    setenv("ORRERY_TABLES", "tables", 1); // in the test's own folder
    setenv("TERM", "xterm", 1);
    setenv("LC_ALL", "C.UTF-8", 1);
    if (variable)
        setenv(variable, value, 1);
    if (file_size_limit)
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){file_size_limit, file_size_limit});
    // A test run in the background inherits an ignored Ctrl-C.
    signal(SIGINT, SIG_DFL);
    execv(ORRERY_PROGRAM, (char *const *)arguments);
    _exit(CANNOT_RUN);
}

static int exit_status(void) {
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    child = 0;
    assert_true(WIFEXITED(status));
    return WEXITSTATUS(status);
}

static const char *read_into(char *text, const char *path) {
    int file = open(path, O_RDONLY);
    ssize_t length = read(file, text, MOST_TEXT - 1);
    assert_true(length >= 0);
    text[length > 0 ? length : 0] = '\0';
    close(file);
    return text;
}

const char *contents_of(const char *path) {
    static char text[MOST_TEXT];
    return read_into(text, path);
}

void put_file(const char *path, const char *text) {
    int file = open(path, O_WRONLY | O_CREAT | O_TRUNC, 0644);
    assert_int_equal(write(file, text, strlen(text)), strlen(text));
    close(file);
}

Outcome play_bytes(const char *const *flags, const char *script, size_t length) {
    static char out[MOST_TEXT];
    static char err[MOST_TEXT];
    // Scripts fit in a pipe's buffer, so they can be written before the program starts.
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    assert_int_equal(write(ends[1], script, length), length);
    close(ends[1]);
    child = fork();
    if (child == 0) {
        dup2(ends[0], STDIN_FILENO);
        dup2(open("stdout", O_WRONLY | O_CREAT | O_TRUNC, 0644), STDOUT_FILENO);
        dup2(open("stderr", O_WRONLY | O_CREAT | O_TRUNC, 0644), STDERR_FILENO);
        become_orrery(flags, NULL, NULL);
    }
    close(ends[0]);
    int status = exit_status();
    return (Outcome){status, read_into(out, "stdout"), read_into(err, "stderr")};
}

Outcome play_script(const char *const *flags, const char *script) {
    return play_bytes(flags, script, strlen(script));
}

void sit_down(const char *const *flags, const char *variable, const char *value) {
    if (terminal >= 0)
        close(terminal);
    terminal = posix_openpt(O_RDWR | O_NOCTTY);
    assert_true(terminal >= 0 && grantpt(terminal) == 0 && unlockpt(terminal) == 0);
    ioctl(terminal, TIOCSWINSZ, &(struct winsize){.ws_row = 24, .ws_col = 80});
    child = fork();
    if (child != 0)
        return;
    setsid();
    const char *name = ptsname(terminal);
    int screen = name ? open(name, O_RDWR) : -1;
    close(terminal);
    for (int descriptor = STDIN_FILENO; descriptor <= STDERR_FILENO; descriptor++)
        dup2(screen, descriptor);
    become_orrery(flags, variable, value);
}

void press(const char *keys) {
    assert_int_equal(write(terminal, keys, strlen(keys)), strlen(keys));
}

static bool read_byte(char *byte) {
    if (poll(&(struct pollfd){.fd = terminal, .events = POLLIN}, 1, PATIENCE_MS) != 1)
        fail_msg("the game neither wrote nor ended");
    return read(terminal, byte, 1) == 1;
}

// Some versions of libedit show the prompt before they take over the terminal. Keys pressed in between would
// be edited by the kernel instead.
static void wait_for_editor(void) {
    for (int tries = 0; tries < 100 && terminal_is_restored(); tries++)
        poll(NULL, 0, 5);
}

const char *wait_for(const char *text) {
    static char shown[MOST_TEXT];
    size_t wanted = strlen(text);
    for (size_t length = 0; length < MOST_TEXT - 1 && read_byte(&shown[length]);) {
        shown[++length] = '\0';
        if (length >= wanted && strcmp(shown + length - wanted, text) == 0) {
            if (strstr(text, "> "))
                wait_for_editor();
            return shown;
        }
    }
    fail_msg("the game ended without showing '%s', after:\n%s", text, shown);
    return "";
}

int wait_for_exit(void) {
    for (char byte = 0; read_byte(&byte);)
        continue;
    return exit_status();
}

bool terminal_is_restored(void) {
    struct termios modes;
    return tcgetattr(terminal, &modes) == 0 && (modes.c_lflag & ICANON) && (modes.c_lflag & ECHO);
}

size_t occurrences(const char *text, const char *part) {
    size_t count = 0;
    for (const char *found = strstr(text, part); found; found = strstr(found + 1, part))
        count++;
    return count;
}

void assert_has(const char *text, const char *part) {
    if (!strstr(text, part))
        fail_msg("expected '%s' in:\n%s", part, text);
}

void assert_lacks(const char *text, const char *part) {
    if (strstr(text, part))
        fail_msg("did not expect '%s' in:\n%s", part, text);
}
