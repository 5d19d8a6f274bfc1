#include "server.h"

#include "http.h"
#include "listener.h"

#include <signal.h>
#include <unistd.h>

// Browsers add long client hints, and every program on localhost shares its cookies with us.
enum { LONGEST_REQUEST_HEAD = 32768 };

static const int stop_signals[] = {SIGINT, SIGTERM};
enum { STOP_SIGNAL_COUNT = sizeof stop_signals / sizeof *stop_signals };

typedef struct {
    uv_loop_t loop;
    uv_signal_t signals[STOP_SIGNAL_COUNT];
    Listener listener;
    struct lws_protocols protocols[2]; // the last stays zero
    struct lws_context *web;           // the library clears this once it has freed everything
    struct lws_vhost *site;
} Server;

static bool start_web(Server *server) {
    void *loops[] = {&server->loop};
    server->protocols[0] = http_protocol;
    struct lws_context_creation_info settings = {
        .options = LWS_SERVER_OPTION_LIBUV | LWS_SERVER_OPTION_EXPLICIT_VHOSTS |
                   LWS_SERVER_OPTION_UV_NO_SIGSEGV_SIGFPE_SPIN,
        .foreign_loops = loops,
        .pcontext = &server->web,
        .port = CONTEXT_PORT_NO_LISTEN_SERVER,
        .protocols = server->protocols,
        .max_http_header_data2 = LONGEST_REQUEST_HEAD,
        .gid = -1,
        .uid = -1,
    };
    // The library's errors explain a failure to start. After that they tell only of clients' mistakes.
    lws_set_log_level(LLL_ERR, NULL);
    server->web = lws_create_context(&settings);
    server->site = server->web ? lws_create_vhost(server->web, &settings) : NULL;
    lws_set_log_level(0, NULL);
    return server->site != NULL;
}

// On a loop that is not its own, the library closes its handles at the first call, and frees at the second.
static void stop_web(Server *server) {
    if (server->web)
        lws_context_destroy(server->web);
    uv_run(&server->loop, UV_RUN_DEFAULT);
    if (server->web)
        lws_context_destroy(server->web);
}

static void welcome(int socket, void *context) {
    Server *server = context;
    lws_adopt_socket_vhost(server->site, socket); // which closes the socket if it fails
    // The library sets its timer only when it is woken, and a silent client must time out too.
    lws_cancel_service(server->web);
}

static void on_stop_signal(uv_signal_t *handle, int number) {
    (void)number;
    uv_stop(handle->loop);
}

static void serve_until_stopped(Server *server, Ready *ready, void *context) {
    for (size_t index = 0; index < STOP_SIGNAL_COUNT; index++) {
        uv_signal_init(&server->loop, &server->signals[index]);
        uv_signal_start(&server->signals[index], on_stop_signal, stop_signals[index]);
    }
    if (ready(context))
        uv_run(&server->loop, UV_RUN_DEFAULT);
    for (size_t index = 0; index < STOP_SIGNAL_COUNT; index++)
        uv_close((uv_handle_t *)&server->signals[index], NULL);
}

static const char *start(Server *server, int socket) {
    if (!start_web(server))
        return "libwebsockets did not start; is its libuv plug-in (libwebsockets-evlib-uv) installed?";
    int error = listener_start(&server->listener, &server->loop, socket, welcome, server);
    return error ? uv_strerror(error) : NULL;
}

const char *server_run(int socket, Ready *ready, void *context) {
    signal(SIGPIPE, SIG_IGN);
    Server server = {0};
    int error = uv_loop_init(&server.loop);
    if (error) {
        close(socket);
        return uv_strerror(error);
    }
    const char *failure = start(&server, socket);
    if (failure) {
        close(socket);
    } else {
        serve_until_stopped(&server, ready, context);
        listener_stop(&server.listener);
    }
    stop_web(&server);
    uv_loop_close(&server.loop);
    return failure;
}
