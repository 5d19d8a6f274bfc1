#include "interrupt.h"

#include <errno.h>
#include <signal.h>
#include <stddef.h>
#include <sys/select.h>
#include <unistd.h>

static const int ending_signals[] = {SIGINT, SIGTERM, SIGHUP};
enum { ENDING_SIGNAL_COUNT = sizeof ending_signals / sizeof *ending_signals };

static volatile sig_atomic_t was_interrupted;

static void note_interrupt(int number) {
    (void)number;
    was_interrupted = 1;
}

// Having any handler at all is what ends the wait.
static void wake(int number) {
    (void)number;
}

void catch_interrupts(void) {
    struct sigaction action = {.sa_handler = note_interrupt};
    sigemptyset(&action.sa_mask);
    for (size_t index = 0; index < ENDING_SIGNAL_COUNT; index++) {
        // A signal that the parent chose to ignore, as nohup does, stays ignored.
        struct sigaction earlier;
        if (sigaction(ending_signals[index], NULL, &earlier) == 0 && earlier.sa_handler != SIG_IGN)
            sigaction(ending_signals[index], &action, NULL);
    }
    action.sa_handler = wake;
    action.sa_flags = SA_RESTART;
    sigaction(SIGCONT, &action, NULL);

    // A limit on file sizes should fail the save, as a full disk does, and not end the game.
    signal(SIGXFSZ, SIG_IGN);
}

bool interrupted(void) {
    return was_interrupted;
}

WaitOutcome wait_for_input(void) {
    // The signals are held back until pselect sleeps: one that came just after the test would be missed.
    sigset_t held;
    sigset_t usual;
    sigemptyset(&held);
    for (size_t index = 0; index < ENDING_SIGNAL_COUNT; index++)
        sigaddset(&held, ending_signals[index]);
    sigprocmask(SIG_BLOCK, &held, &usual);

    fd_set readable;
    FD_ZERO(&readable);
    FD_SET(STDIN_FILENO, &readable);
    bool woken = !was_interrupted && pselect(STDIN_FILENO + 1, &readable, NULL, NULL, NULL, &usual) < 0 &&
                 errno == EINTR;
    sigprocmask(SIG_SETMASK, &usual, NULL);
    if (was_interrupted)
        return WAIT_INTERRUPTED;
    return woken ? WAIT_RESUMED : WAIT_READY;
}
