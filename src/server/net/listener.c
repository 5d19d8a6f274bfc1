#include "listener.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

enum { ACCEPTS_A_TURN = 64, PAUSE_MS = 100, UNSENT_BYTES = 65536 };

static bool set_option(int socket, int level, int option, int value) {
    return setsockopt(socket, level, option, &value, sizeof value) == 0;
}

static bool prepare(int socket) {
    return fcntl(socket, F_SETFD, FD_CLOEXEC) == 0 && fcntl(socket, F_SETFL, O_NONBLOCK) == 0;
}

int listen_on(Address *address) {
    int listening = socket(address->any.sa_family, SOCK_STREAM, 0);
    if (listening < 0)
        return uv_translate_sys_error(errno);
    socklen_t size = address_size(address);
    // Without SO_REUSEADDR a restart would have to wait for the last run's connections to fade.
    if (prepare(listening) && set_option(listening, SOL_SOCKET, SO_REUSEADDR, 1) &&
        (address->any.sa_family != AF_INET6 || set_option(listening, IPPROTO_IPV6, IPV6_V6ONLY, 0)) &&
        bind(listening, &address->any, size) == 0 && listen(listening, SOMAXCONN) == 0 &&
        getsockname(listening, &address->any, &size) == 0)
        return listening;
    int error = uv_translate_sys_error(errno);
    close(listening);
    return error;
}

static void on_readable(uv_poll_t *poll, int status, int events);

static void resume(uv_timer_t *pause) {
    Listener *listener = pause->data;
    uv_poll_start(&listener->poll, UV_READABLE, on_readable);
}

// While nobody can be accepted the socket stays readable, and the loop would spin.
static void pause_accepting(Listener *listener) {
    uv_poll_stop(&listener->poll);
    uv_timer_start(&listener->pause, resume, PAUSE_MS, 0);
}

static void on_readable(uv_poll_t *poll, int status, int events) {
    (void)status;
    (void)events;
    Listener *listener = poll->data;
    for (int count = 0; count < ACCEPTS_A_TURN; count++) {
        if (!listener->callbacks.make_room(listener->callbacks.context)) {
            pause_accepting(listener);
            return;
        }
        Address peer;
        socklen_t size = sizeof peer;
        int client = accept(listener->socket, &peer.any, &size);
        if (client < 0) {
            if (errno == EMFILE || errno == ENFILE || errno == ENOBUFS || errno == ENOMEM)
                pause_accepting(listener);
            return;
        }
#ifdef TCP_NOTSENT_LOWAT
        // Left alone, the kernel would hold megabytes for a slow reader before our own limit came into play.
        set_option(client, IPPROTO_TCP, TCP_NOTSENT_LOWAT, UNSENT_BYTES);
#endif
        if (prepare(client) && set_option(client, IPPROTO_TCP, TCP_NODELAY, 1))
            listener->callbacks.accepted(client, &peer, listener->callbacks.context);
        else
            close(client);
    }
}

int listener_start(Listener *listener, uv_loop_t *loop, int socket, ListenerCallbacks callbacks) {
    *listener = (Listener){.socket = socket, .callbacks = callbacks};
    int error = uv_poll_init_socket(loop, &listener->poll, socket);
    if (error)
        return error;
    uv_timer_init(loop, &listener->pause);
    listener->poll.data = listener->pause.data = listener;
    resume(&listener->pause);
    return 0;
}

void listener_stop(Listener *listener) {
    uv_close((uv_handle_t *)&listener->poll, NULL);
    uv_close((uv_handle_t *)&listener->pause, NULL);
    close(listener->socket);
}
