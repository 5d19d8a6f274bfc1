#include "server.h"

#include "net/http.h"
#include "net/listener.h"
#include "net/websocket.h"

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
    char *error;
} Server;

static bool fail(Server *server, const char *sentence) {
    snprintf(server->error, ERROR_SIZE, "%s", sentence);
    return false;
}

// If the hard limit is too low, fewer connections are served.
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

static void log_for_games(void *log, const char *event, const char *const *fields) {
    log_event(log, event, fields);
}

static bool open_protocol(Server *server) {
    Service *service = &server->service;
    service->settings.protocol.send = websocket_send;
    service->settings.protocol.games.log = log_for_games;
    service->settings.protocol.games.context = service->log;
    service->protocol = protocol_open(&service->loop, &service->settings.protocol, server->error);
    return service->protocol != NULL;
}

static bool make_room(void *service) {
    return http_make_room(service);
}

static void on_accepted(int socket, const Address *peer, void *service) {
    Connection *connection = connection_new(service, socket, peer);
    if (connection)
        http_start(connection);
}

static bool start_listening(Server *server, int socket) {
    int error = listener_start(&server->listener, &server->service.loop, socket,
                               (ListenerCallbacks){make_room, on_accepted, &server->service});
    return !error || fail(server, uv_strerror(error));
}

static void end_turn(uv_check_t *check) {
    Service *service = check->data;
    service->loop_turns++;
}

static void on_stop_signal(uv_signal_t *handle, int number) {
    (void)number;
    uv_stop(handle->loop);
}

static void on_farewell_over(uv_timer_t *timer) {
    uv_stop(timer->loop);
}

// Another signal cuts the wait short.
static void close_connections(Service *service) {
    http_close_all(service);
    websockets_go_away(service);
    if (service->socket_count == 0)
        return;
    uv_timer_start(&service->socket_timer, on_farewell_over, FAREWELL_MS, 0);
    service->stopping = true;
    uv_run(&service->loop, UV_RUN_DEFAULT);
    service->stopping = false;
    websockets_close_all(service);
}

static void serve_until_stopped(Server *server, Ready *ready, void *context) {
    Service *service = &server->service;
    for (size_t index = 0; index < STOP_SIGNAL_COUNT; index++) {
        uv_signal_init(&service->loop, &server->signals[index]);
        uv_signal_start(&server->signals[index], on_stop_signal, stop_signals[index]);
    }
    uv_timer_init(&service->loop, &service->socket_timer);
    uv_check_init(&service->loop, &server->turn_end);
    uv_idle_init(&service->loop, &service->flusher);
    server->turn_end.data = service->socket_timer.data = service->flusher.data = service;
    uv_check_start(&server->turn_end, end_turn);
    if (ready(context)) {
        Digits connections = digits_of((uint64_t)service->settings.limits.connections);
        LOG(service->log, "started", "data", protocol_figures(service->protocol).store_name, "connections",
            connections.text);
        uv_run(&service->loop, UV_RUN_DEFAULT);
    }
    listener_stop(&server->listener);
    close_connections(service);
    uv_close((uv_handle_t *)&service->flusher, NULL);
    uv_close((uv_handle_t *)&service->socket_timer, NULL);
    uv_close((uv_handle_t *)&server->turn_end, NULL);
    for (size_t index = 0; index < STOP_SIGNAL_COUNT; index++)
        uv_close((uv_handle_t *)&server->signals[index], NULL);
}

static void take_down(Server *server) {
    Service *service = &server->service;
    if (service->protocol)
        protocol_close(service->protocol);
    uv_run(&service->loop, UV_RUN_DEFAULT);
    uv_loop_close(&service->loop);
    clients_free(&service->clients);
}

bool server_run(int socket, const Settings *settings, Ready *ready, void *context, char error[ERROR_SIZE]) {
    signal(SIGPIPE, SIG_IGN);
    Server server = {.service = {.settings = *settings, .log = log_open(settings->log_level)}};
    server.error = error;
    clients_init(&server.service.clients);
    TAILQ_INIT(&server.service.to_flush);
    TAILQ_INIT(&server.service.http);
    TAILQ_INIT(&server.service.sockets);
    Log *log = server.service.log;
    int loop_error = log ? uv_loop_init(&server.service.loop) : UV_ENOMEM;
    bool started =
        loop_error ? fail(&server, uv_strerror(loop_error))
                   : fit_open_files(&server) && open_protocol(&server) && start_listening(&server, socket);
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
