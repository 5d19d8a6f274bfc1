#include "server.h"

#include "choked.h"
#include "http.h"
#include "listener.h"
#include "porch.h"
#include "websocket.h"

#include <signal.h>
#include <stdio.h>
#include <sys/resource.h>
#include <unistd.h>

enum { FAREWELL_MS = 2000 };

// For the database, the loop and the like.
enum { OTHER_FILES = 64 };

static const int stop_signals[] = {SIGINT, SIGTERM};
enum { STOP_SIGNAL_COUNT = sizeof stop_signals / sizeof *stop_signals };

typedef struct {
    Service service;
    uv_signal_t signals[STOP_SIGNAL_COUNT];
    uv_check_t turn_end;
    Listener listener;
    struct lws_protocols protocols[2]; // the last stays zero
    struct lws_context *web;           // the library clears this once it has freed everything
    struct lws_vhost *site;
    char *error;
} Server;

static bool fail(Server *server, const char *sentence) {
    snprintf(server->error, HALL_ERROR_SIZE, "%s", sentence);
    return false;
}

// A soft limit that is too high is lowered too: the library sizes a table by it, and reads all of that table
// whenever a connection closes. If the hard limit is too low, fewer connections are served.
static bool fit_open_files(Server *server) {
    const rlim_t spare = SURPLUS_CONNECTIONS + OTHER_FILES;
    int *connections = &server->service.settings.limits.connections;
    struct rlimit files;
    if (getrlimit(RLIMIT_NOFILE, &files) != 0 || files.rlim_max <= spare)
        return fail(server, "the limit on open files (ulimit -Hn) is too low to serve anyone");
    if ((rlim_t)*connections > files.rlim_max - spare)
        *connections = (int)(files.rlim_max - spare);
    files.rlim_cur = (rlim_t)*connections + spare;
    return setrlimit(RLIMIT_NOFILE, &files) == 0 ||
           fail(server, "the system does not allow that many open files; lower --connections");
}

static void log_for_hall(void *log, const char *event, const char *const *fields) {
    log_event(log, event, fields);
}

static bool open_hall(Server *server) {
    Service *service = &server->service;
    service->settings.hall.send = websocket_send;
    service->settings.hall.log = log_for_hall;
    service->settings.hall.context = service->log;
    service->hall = hall_open(&service->loop, &service->settings.hall, server->error);
    return service->hall != NULL;
}

static bool start_web(Server *server) {
    static const lws_retry_bo_t no_pings = {0}; // websocket.c sends its own
    void *loops[] = {&server->service.loop};
    server->protocols[0] = http_protocol;
    struct lws_context_creation_info settings = {
        .options = LWS_SERVER_OPTION_LIBUV | LWS_SERVER_OPTION_EXPLICIT_VHOSTS |
                   LWS_SERVER_OPTION_UV_NO_SIGSEGV_SIGFPE_SPIN,
        .foreign_loops = loops,
        .pcontext = &server->web,
        .port = CONTEXT_PORT_NO_LISTEN_SERVER,
        .protocols = server->protocols,
        // porch.c bounds their number. The library's own bound would let silent clients hold up the rest.
        .max_http_header_data2 = LONGEST_REQUEST_HEAD,
        .timeout_secs_ah_idle = (unsigned)server->service.settings.limits.timeout_s,
        .retry_and_idle_policy = &no_pings,
        .gid = -1,
        .uid = -1,
    };
    // The library's errors explain a failure to start. After that they tell only of clients' mistakes.
    lws_set_log_level(LLL_ERR, NULL);
    server->web = lws_create_context(&settings);
    server->site = server->web ? lws_create_vhost(server->web, &settings) : NULL;
    lws_set_log_level(0, NULL);
    return server->site ||
           fail(server,
                "libwebsockets did not start; is its libuv plug-in (libwebsockets-evlib-uv) installed?");
}

static bool make_room(void *server) {
    return porch_make_room(&((Server *)server)->service);
}

static void welcome(int socket, const Address *peer, void *context) {
    Server *server = context;
    Connection *connection = connection_new(&server->service, peer);
    if (!connection) {
        close(socket);
        return;
    }
    connection->wire = lws_adopt_socket_vhost(server->site, socket); // which closes the socket if it fails
    if (!connection->wire) {
        connection_free(connection);
        return;
    }
    lws_set_opaque_user_data(connection->wire, connection);
    porch_note_progress(connection);
    // The library sets its timer only when it is woken, and a silent client must time out too.
    lws_cancel_service(server->web);
}

static bool start_listening(Server *server, int socket) {
    int error = listener_start(&server->listener, &server->service.loop, socket,
                               (Doorkeeper){make_room, welcome, server});
    return !error || fail(server, uv_strerror(error));
}

static void end_turn(uv_check_t *check) {
    Service *service = check->data;
    service->loop_turns++;
    choked_look_at_one(service);
}

static void on_stop_signal(uv_signal_t *handle, int number) {
    (void)number;
    uv_stop(handle->loop);
}

static void on_farewell_over(uv_timer_t *timer) {
    uv_stop(timer->loop);
}

// Another signal cuts the wait short.
static void bid_farewell(Service *service) {
    websockets_go_away(service);
    if (service->sockets.count == 0)
        return;
    uv_timer_start(&service->socket_timer, on_farewell_over, FAREWELL_MS, 0);
    service->awaiting_farewells = true;
    uv_run(&service->loop, UV_RUN_DEFAULT);
    service->awaiting_farewells = false;
}

static void serve_until_stopped(Server *server, Ready *ready, void *context) {
    Service *service = &server->service;
    for (size_t index = 0; index < STOP_SIGNAL_COUNT; index++) {
        uv_signal_init(&service->loop, &server->signals[index]);
        uv_signal_start(&server->signals[index], on_stop_signal, stop_signals[index]);
    }
    uv_timer_init(&service->loop, &service->socket_timer);
    uv_check_init(&service->loop, &server->turn_end);
    server->turn_end.data = service;
    uv_check_start(&server->turn_end, end_turn);
    if (ready(context)) {
        Digits connections = digits_of((uint64_t)service->settings.limits.connections);
        LOG(service->log, "started", "data", service->settings.hall.folder, "connections", connections.text);
        uv_run(&service->loop, UV_RUN_DEFAULT);
    }
    listener_stop(&server->listener);
    bid_farewell(service);
    uv_close((uv_handle_t *)&service->socket_timer, NULL);
    uv_close((uv_handle_t *)&server->turn_end, NULL);
    for (size_t index = 0; index < STOP_SIGNAL_COUNT; index++)
        uv_close((uv_handle_t *)&server->signals[index], NULL);
}

// On a loop that is not its own, the library closes its handles at the first call, and frees at the second.
static void take_down(Server *server) {
    Service *service = &server->service;
    if (server->web)
        lws_context_destroy(server->web);
    if (service->hall)
        hall_close(service->hall);
    uv_run(&service->loop, UV_RUN_DEFAULT);
    if (server->web)
        lws_context_destroy(server->web);
    uv_loop_close(&service->loop);
    clients_free(&service->clients);
}

bool server_run(int socket, const Settings *settings, Ready *ready, void *context,
                char error[HALL_ERROR_SIZE]) {
    signal(SIGPIPE, SIG_IGN);
    Server server = {.service = {.settings = *settings, .log = log_open(settings->log_level)}};
    server.error = error;
    Log *log = server.service.log;
    int loop_error = log ? uv_loop_init(&server.service.loop) : UV_ENOMEM;
    bool started = loop_error ? fail(&server, uv_strerror(loop_error))
                              : fit_open_files(&server) && open_hall(&server) && start_web(&server) &&
                                    start_listening(&server, socket);
    if (started)
        serve_until_stopped(&server, ready, context);
    else
        close(socket);
    if (!loop_error)
        take_down(&server);
    if (started)
        log_event(log, "stopped", NULL);
    if (log)
        log_close(log);
    return started;
}
