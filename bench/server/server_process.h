// The server under test, as a child process. It does not outlive this program's exit.
#ifndef ORRERY_BENCH_SERVER_SERVER_PROCESS_H
#define ORRERY_BENCH_SERVER_SERVER_PROCESS_H

#include <stdbool.h>
#include <stdint.h>

// Waits until it listens on loopback, and returns the port. A command that wraps the server must `exec` it.
int server_start(char **command);

// Sends a signal and waits, without running the loop. True if the server exited with status 0.
bool server_stop(int signal_number);

// Of all its threads, since it started.
int64_t server_cpu_ns(void);

// Resident, from Linux's /proc. The kernel's socket buffers are not part of it.
int64_t server_peak_bytes(void);

#endif
