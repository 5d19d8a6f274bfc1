#include "connection.h"

#include "support.h"

#include <libwebsockets.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <uv.h>

enum { LONGEST_REQUEST = 4096, SPARE_FILES = 64, HANDSHAKE_LIMIT_S = 60 };

static struct lws_context *web;
static int counts[CONNECTION_OPEN + 1];

int connections_count(ConnectionState state) {
    return counts[state];
}

static void become(Connection *connection, ConnectionState state) {
    counts[connection->state]--;
    counts[state]++;
    connection->state = state;
}

static void forget_incoming(Connection *connection) {
    free(connection->incoming);
    connection->incoming = NULL;
    connection->incoming_size = 0;
}

static void on_closed(Connection *connection) {
    if (connection->state == CONNECTION_CLOSED)
        return;
    json_decref(connection->outgoing);
    connection->outgoing = NULL;
    connection->socket = NULL;
    forget_incoming(connection);
    become(connection, CONNECTION_CLOSED);
    connection->changed(connection->owner);
}

static void on_piece(Connection *connection, const char *piece, size_t size) {
    connection->incoming = allocated(realloc(connection->incoming, connection->incoming_size + size + 1));
    memcpy(connection->incoming + connection->incoming_size, piece, size);
    connection->incoming_size += size;
    if (!lws_is_final_fragment(connection->socket))
        return;
    json_t *message = json_loadb(connection->incoming, connection->incoming_size, 0, NULL);
    forget_incoming(connection);
    connection->on_message(connection->owner, message);
    json_decref(message);
}

static bool write_outgoing(Connection *connection) {
    if (!connection->outgoing)
        return true;
    unsigned char frame[LWS_PRE + LONGEST_REQUEST];
    size_t size = json_dumpb(connection->outgoing, (char *)frame + LWS_PRE, LONGEST_REQUEST, JSON_COMPACT);
    if (size > LONGEST_REQUEST)
        give_up("a request is longer than %d bytes", LONGEST_REQUEST);
    json_decref(connection->outgoing);
    connection->outgoing = NULL;
    return lws_write(connection->socket, frame + LWS_PRE, size, LWS_WRITE_TEXT) >= 0;
}

static int on_event(struct lws *socket, enum lws_callback_reasons event, void *user, void *data,
                    size_t size) {
    Connection *connection = user;
    switch (event) {
    case LWS_CALLBACK_CLIENT_ESTABLISHED:
        connection->socket = socket;
        become(connection, CONNECTION_OPEN);
        connection->changed(connection->owner);
        return 0;
    case LWS_CALLBACK_CLIENT_RECEIVE:
        on_piece(connection, data, size);
        return 0;
    case LWS_CALLBACK_CLIENT_WRITEABLE:
        return write_outgoing(connection) ? 0 : -1;
    case LWS_CALLBACK_CLIENT_CONNECTION_ERROR:
    case LWS_CALLBACK_CLIENT_CLOSED:
    case LWS_CALLBACK_CLOSED_CLIENT_HTTP:
        on_closed(connection);
        return 0;
    default:
        return 0;
    }
}

static void allow_open_files(rlim_t needed) {
    struct rlimit limit = {0};
    getrlimit(RLIMIT_NOFILE, &limit);
    limit.rlim_cur = limit.rlim_cur > needed ? limit.rlim_cur : needed;
    if (setrlimit(RLIMIT_NOFILE, &limit) != 0)
        give_up("this needs %ju open files, but `ulimit -Hn` is %ju", (uintmax_t)needed,
                (uintmax_t)limit.rlim_max);
}

void connections_start(int most) {
    static const struct lws_protocols protocols[] = {{.name = "orrery", .callback = on_event}, {0}};
    signal(SIGPIPE, SIG_IGN);
    unsetenv("http_proxy"); // which the library would obey even for loopback
    allow_open_files((rlim_t)most + SPARE_FILES);
    lws_set_log_level(LLL_ERR, NULL);
    web = lws_create_context(&(struct lws_context_creation_info){
        .options = LWS_SERVER_OPTION_LIBUV | LWS_SERVER_OPTION_UV_NO_SIGSEGV_SIGFPE_SPIN,
        .foreign_loops = (void *[]){uv_default_loop()},
        .pcontext = &web,
        .port = CONTEXT_PORT_NO_LISTEN,
        .protocols = protocols,
        .timeout_secs = HANDSHAKE_LIMIT_S,
        .gid = -1,
        .uid = -1,
    });
    if (!web)
        give_up("libwebsockets did not start; is its libuv plug-in installed?");
    lws_set_log_level(0, NULL);
}

// On a loop that is not its own, the library closes its handles at the first call, and frees at the second.
void connections_stop(void) {
    lws_context_destroy(web);
    uv_run(uv_default_loop(), UV_RUN_DEFAULT);
    if (web)
        lws_context_destroy(web);
}

void connection_open(Connection *connection, int port) {
    become(connection, CONNECTION_OPENING);
    struct lws_client_connect_info target = {
        .context = web,
        .address = "127.0.0.1",
        .host = "127.0.0.1",
        .port = port,
        .path = "/api/v1/socket",
        .userdata = connection,
    };
    if (!lws_client_connect_via_info(&target))
        on_closed(connection);
}

void connection_send(Connection *connection, json_t *request) {
    connection->outgoing = allocated(request);
    lws_callback_on_writable(connection->socket);
}
