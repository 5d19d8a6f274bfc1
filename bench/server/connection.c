#include "connection.h"

#include "support.h"

#include "server/net/frames.h"

#include <llhttp.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <uv.h>

enum { SPARE_FILES = 64 };

typedef struct Socket {
    uv_tcp_t tcp;
    uv_connect_t connecting;
    Connection *connection;
    llhttp_t handshake;
    Framer framer;
} Socket;

static int counts[CONNECTION_OPEN + 1];

// Requests are short and one at a time, so the kernel takes each whole.
static Buffer output;

int connections_count(ConnectionState state) {
    return counts[state];
}

static void become(Connection *connection, ConnectionState state) {
    counts[connection->state]--;
    counts[state]++;
    connection->state = state;
}

static void free_socket(uv_handle_t *handle) {
    Socket *socket = handle->data;
    framer_clear(&socket->framer);
    free(socket);
}

static void on_closed(Socket *socket) {
    Connection *connection = socket->connection;
    uv_close((uv_handle_t *)&socket->tcp, free_socket);
    connection->socket = NULL;
    become(connection, CONNECTION_CLOSED);
    connection->changed(connection->owner);
}

static void add_output(void *context, const void *bytes, size_t size) {
    (void)context;
    if (!buffer_add(&output, bytes, size))
        give_up("memory has run out");
}

// A connection that is broken is noticed when it is read.
static void flush(Socket *socket) {
    int written =
        uv_try_write((uv_stream_t *)&socket->tcp, &(uv_buf_t){.base = output.bytes, .len = output.size}, 1);
    if (written == UV_EAGAIN || (written >= 0 && (size_t)written < output.size))
        give_up("the server has stopped reading");
    output.size = 0;
}

static void read_frames(Socket *socket, const char *bytes, size_t size) {
    framer_feed(&socket->framer, bytes, size);
    for (Frame frame; (frame = framer_read(&socket->framer)).kind != FRAME_NONE;) {
        if (frame.kind == FRAME_PING) {
            framer_write(&socket->framer, WSLAY_PONG, frame.bytes, frame.size);
            flush(socket);
        } else if (frame.kind == FRAME_TEXT) {
            socket->connection->on_message(socket->connection->owner, frame.bytes, frame.size);
            if (uv_is_closing((uv_handle_t *)&socket->tcp))
                return;
        } else {
            on_closed(socket);
            return;
        }
    }
}

static void read_handshake(Socket *socket, const char *bytes, size_t size) {
    llhttp_errno_t outcome = llhttp_execute(&socket->handshake, bytes, size);
    if (outcome == HPE_PAUSED_UPGRADE) {
        const char *rest = llhttp_get_error_pos(&socket->handshake);
        become(socket->connection, CONNECTION_OPEN);
        socket->connection->changed(socket->connection->owner);
        read_frames(socket, rest, size - (size_t)(rest - bytes));
    } else if (outcome != HPE_OK || socket->handshake.status_code >= HTTP_STATUS_OK) {
        on_closed(socket);
    }
}

static void lend_buffer(uv_handle_t *handle, size_t wanted, uv_buf_t *buffer) {
    static char shared[1 << 16];
    (void)handle;
    (void)wanted;
    *buffer = uv_buf_init(shared, sizeof shared);
}

static void on_read(uv_stream_t *stream, ssize_t size, const uv_buf_t *buffer) {
    Socket *socket = stream->data;
    if (size < 0)
        on_closed(socket);
    else
        (socket->connection->state == CONNECTION_OPEN ? read_frames : read_handshake)(socket, buffer->base,
                                                                                      (size_t)size);
}

static void on_connected(uv_connect_t *request, int status) {
    static const char handshake[] =
        "GET /api/v1/socket HTTP/1.1\r\nHost: 127.0.0.1\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
        "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n";
    Socket *socket = request->handle->data;
    if (status == UV_ECANCELED)
        return;
    if (status < 0 || uv_read_start(request->handle, lend_buffer, on_read) != 0) {
        on_closed(socket);
        return;
    }
    add_output(NULL, handshake, strlen(handshake));
    flush(socket);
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
    signal(SIGPIPE, SIG_IGN);
    allow_open_files((rlim_t)most + SPARE_FILES);
}

static void close_if_socket(uv_handle_t *handle, void *context) {
    (void)context;
    if (handle->type == UV_TCP && !uv_is_closing(handle))
        on_closed(handle->data);
}

void connections_stop(void) {
    uv_walk(uv_default_loop(), close_if_socket, NULL);
    run_for(MILLISECOND);
}

void connection_open(Connection *connection, int port) {
    static const llhttp_settings_t no_callbacks;
    Socket *socket = connection->socket = allocated(malloc(sizeof *socket));
    *socket = (Socket){.connection = connection,
                       .framer = {.is_client = true, .longest_message = INT32_MAX, .write = add_output}};
    if (!framer_start(&socket->framer))
        give_up("memory has run out");
    llhttp_init(&socket->handshake, HTTP_RESPONSE, &no_callbacks);
    become(connection, CONNECTION_OPENING);
    struct sockaddr_in address;
    uv_ip4_addr("127.0.0.1", port, &address);
    uv_tcp_init(uv_default_loop(), &socket->tcp);
    socket->tcp.data = socket;
    uv_tcp_nodelay(&socket->tcp, true);
    if (uv_tcp_connect(&socket->connecting, &socket->tcp, (const struct sockaddr *)&address, on_connected) !=
        0)
        on_closed(socket);
}

void connection_close(Connection *connection) {
    if (connection->socket)
        on_closed(connection->socket);
}

void connection_send(Connection *connection, json_t *request) {
    char *text = allocated(json_dumps(request, JSON_COMPACT));
    framer_write(&connection->socket->framer, WSLAY_TEXT_FRAME, text, strlen(text));
    flush(connection->socket);
    free(text);
    json_decref(request);
}
