// The server: the network, the protocol and the games, on one libuv loop.
#ifndef ORRERY_SERVER_SERVER_H
#define ORRERY_SERVER_SERVER_H

#include "settings.h"

// Called once requests and signals are both being handled. Returning false stops the server.
typedef bool Ready(void *context);

// Takes over a socket from listen_on(), and serves on it until SIGINT or SIGTERM. If it cannot start, it
// returns false with a sentence in `error`.
bool server_run(int socket, const Settings *settings, Ready *ready, void *context, char error[ERROR_SIZE]);

#endif
