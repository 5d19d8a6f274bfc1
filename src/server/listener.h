// The listening socket. libwebsockets could own it, but would not say why an address cannot be had.
#ifndef ORRERY_SERVER_LISTENER_H
#define ORRERY_SERVER_LISTENER_H

#include "address.h"

// The function takes over the socket.
typedef void Welcome(int socket, const Address *peer, void *context);

typedef struct {
    int socket;
    uv_poll_t poll;
    uv_timer_t pause;
    Welcome *welcome;
    void *context;
} Listener;

// Returns a socket, or a negative libuv error. Port 0 in `address` is replaced with the one that was picked.
int listen_on(Address *address);

// Takes over `socket`, unless it returns a libuv error.
int listener_start(Listener *listener, uv_loop_t *loop, int socket, Welcome *welcome, void *context);

// The listener's memory must last until the loop has ended.
void listener_stop(Listener *listener);

#endif
