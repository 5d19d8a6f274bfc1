// The listening socket. It is opened before the server starts, so that a port in use is reported at once.
#ifndef ORRERY_SERVER_NET_LISTENER_H
#define ORRERY_SERVER_NET_LISTENER_H

#include "address.h"

typedef struct {
    bool (*make_room)(void *context); // while it fails, newcomers wait in the kernel's queue
    void (*accepted)(int socket, const Address *peer, void *context); // takes over the socket
    void *context;
} ListenerCallbacks;

typedef struct {
    int socket;
    uv_poll_t poll;
    uv_timer_t pause;
    ListenerCallbacks callbacks;
} Listener;

// Returns a socket, or a negative libuv error. Port 0 in `address` is replaced with the one that was picked.
int listen_on(Address *address);

// Takes over `socket`, unless it returns a libuv error.
int listener_start(Listener *listener, uv_loop_t *loop, int socket, ListenerCallbacks callbacks);

// The listener's memory must last until the loop has ended.
void listener_stop(Listener *listener);

#endif
