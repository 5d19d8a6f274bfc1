// The server under test, as a child process. It does not outlive this program's exit.
#ifndef ORRERY_BENCH_SERVER_SERVER_PROCESS_H
#define ORRERY_BENCH_SERVER_SERVER_PROCESS_H

#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>

enum { MOST_NODES = 2 };

// Starts a node, and runs the loop until it listens on loopback. A command that wraps it must `exec` it.
void server_start(int node, char **command);

// Sends a signal and waits, without running the loop. True if the node exited with status 0.
bool server_stop(int node, int signal_number);

// 0 unless it listens.
int server_port(int node);

pid_t server_pid(int node);

// Runs the loop until a shell command has ended, and gives up if that fails.
__attribute__((format(printf, 1, 2))) void run_shell(const char *format, ...);

// Of all its threads, and of the children that it has now.
int64_t process_cpu_ns(pid_t process);

// Resident, from Linux's /proc. The kernel's socket buffers are not part of it.
int64_t process_peak_bytes(pid_t process);

#endif
