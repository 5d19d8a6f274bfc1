#include "connection.h"

#include <stdlib.h>
#include <unistd.h>

// libuv reads a connection up to 32 times in a turn of the loop, so this bounds one peer's share of a turn.
enum { READ_SIZE = 2048 };

typedef struct BlockedWrite {
    uv_write_t request;
    Buffer bytes;
} BlockedWrite;

static uv_stream_t *stream_of(Connection *connection) {
    return (uv_stream_t *)&connection->tcp;
}

static void on_closed(uv_handle_t *handle) {
    Connection *connection = handle->data;
    if (connection->handler)
        connection->handler->closed(connection->owner);
    admission_end(&connection->admission, connection->service);
    buffer_clear(&connection->output);
    free(connection);
}

bool connection_is_closing(const Connection *connection) {
    return uv_is_closing((const uv_handle_t *)&connection->tcp);
}

static void cancel_flush(Connection *connection) {
    if (connection->awaits_flush)
        TAILQ_REMOVE(&connection->service->to_flush, connection, among_to_flush);
    connection->awaits_flush = false;
}

void connection_close(Connection *connection) {
    cancel_flush(connection);
    if (!connection_is_closing(connection))
        uv_close((uv_handle_t *)&connection->tcp, on_closed);
}

Connection *connection_new(Service *service, int socket, const Address *peer) {
    Connection *connection = calloc(1, sizeof *connection);
    if (!connection || !admission_begin(&connection->admission, service, peer)) {
        free(connection);
        close(socket);
        return NULL;
    }
    connection->service = service;
    uv_tcp_init(&service->loop, &connection->tcp);
    connection->tcp.data = connection;
    if (uv_tcp_open(&connection->tcp, socket) == 0)
        return connection;
    close(socket);
    connection_close(connection);
    return NULL;
}

static void lend_buffer(uv_handle_t *handle, size_t wanted, uv_buf_t *buffer) {
    static char shared[READ_SIZE];
    (void)handle;
    (void)wanted;
    *buffer = uv_buf_init(shared, sizeof shared);
}

static void on_read(uv_stream_t *stream, ssize_t size, const uv_buf_t *buffer) {
    Connection *connection = stream->data;
    if (size < 0)
        connection_close(connection);
    else if (size > 0)
        connection->handler->received(connection->owner, buffer->base, (size_t)size);
}

void connection_set_reading(Connection *connection, bool reading) {
    if (reading)
        uv_read_start(stream_of(connection), lend_buffer, on_read);
    else
        uv_read_stop(stream_of(connection));
}

static void flush(Connection *connection);

static void on_unblocked(uv_write_t *request, int status) {
    Connection *connection = request->handle->data;
    buffer_clear(&connection->blocked->bytes);
    free(connection->blocked);
    connection->blocked = NULL;
    if (status < 0 || connection_is_closing(connection))
        connection_close(connection);
    else
        flush(connection);
}

static bool wait_for_room(Connection *connection, size_t written) {
    BlockedWrite *blocked = malloc(sizeof *blocked);
    uv_buf_t rest = {.base = connection->output.bytes + written, .len = connection->output.size - written};
    if (!blocked || uv_write(&blocked->request, stream_of(connection), &rest, 1, on_unblocked) != 0) {
        free(blocked);
        return false;
    }
    blocked->bytes = connection->output;
    connection->output = (Buffer){0};
    connection->blocked = blocked;
    return true;
}

static void flush(Connection *connection) {
    uv_buf_t all = {.base = connection->output.bytes, .len = connection->output.size};
    int written = all.len > 0 ? uv_try_write(stream_of(connection), &all, 1) : 0;
    if (written == UV_EAGAIN)
        written = 0;
    if (written >= 0 && (size_t)written == all.len) {
        buffer_clear(&connection->output);
        connection->handler->drained(connection->owner);
    } else if (written < 0 || !wait_for_room(connection, (size_t)written)) {
        connection_close(connection);
    }
}

// A connection that writes again when it has drained, as a download does, waits for the next turn.
static void flush_all(uv_idle_t *flusher) {
    Service *service = flusher->data;
    size_t count = 0;
    Connection *connection;
    TAILQ_FOREACH(connection, &service->to_flush, among_to_flush) {
        count++;
    }
    for (; count > 0 && (connection = TAILQ_FIRST(&service->to_flush)); count--) {
        cancel_flush(connection);
        flush(connection);
    }
    if (TAILQ_EMPTY(&service->to_flush))
        uv_idle_stop(flusher);
}

void connection_write(Connection *connection, const void *bytes, size_t size) {
    Service *service = connection->service;
    if (connection_is_closing(connection) || !buffer_add(&connection->output, bytes, size)) {
        connection_close(connection);
    } else if (!connection->awaits_flush && !connection->blocked) {
        connection->awaits_flush = true;
        TAILQ_INSERT_TAIL(&service->to_flush, connection, among_to_flush);
        uv_idle_start(&service->flusher, flush_all);
    }
}

size_t connection_unsent(const Connection *connection) {
    return connection->output.size + uv_stream_get_write_queue_size((const uv_stream_t *)&connection->tcp);
}

void connection_discard_output(Connection *connection) {
    buffer_clear(&connection->output);
}

void connection_end_output(Connection *connection) {
    uv_os_fd_t socket;
    if (uv_fileno((uv_handle_t *)&connection->tcp, &socket) == 0)
        shutdown(socket, SHUT_WR);
}
