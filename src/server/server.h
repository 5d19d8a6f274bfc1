// The web server: libwebsockets on one libuv loop.
#ifndef ORRERY_SERVER_SERVER_H
#define ORRERY_SERVER_SERVER_H

#include <stdbool.h>

// Called once requests and signals are both being handled. Returning false stops the server.
typedef bool Ready(void *context);

// Takes over a socket from listen_on(), and serves on it until SIGINT or SIGTERM. Returns NULL after a clean
// stop, and otherwise a static sentence that says why it could not start.
const char *server_run(int socket, Ready *ready, void *context);

#endif
