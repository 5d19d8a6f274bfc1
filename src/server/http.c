#include "http.h"

#include "choked.h"
#include "page.h"
#include "porch.h"
#include "routes.h"
#include "websocket.h"

#include <stdlib.h>
#include <string.h>

enum { HEAD_SIZE = 2048, CHUNK_SIZE = 16384, FIELD_SIZE = 1024 };

// Every WebSocket has a buffer of this size, and is read once a turn of the loop.
enum { READ_SIZE = 1024 };

// What a libwebsockets callback returns.
enum { KEEP_OPEN = 0, HANG_UP = -1 };

typedef struct {
    const char *name; // libwebsockets wants the colon
    const char *value;
} Header;

static bool write_head(struct lws *wire, const Reply *reply) {
    const Header headers[] = {
        {"content-type:", reply->content_type},
        {"content-encoding:", reply->content_encoding},
        {"cache-control:", reply->cache_control},
        {"etag:", reply->etag},
        {"vary:", reply->vary},
        {"allow:", reply->allow},
        {"retry-after:", reply->retry_after},
        {"connection:", reply->closes ? "close" : NULL},
        {"content-security-policy:", page_security_policy},
        {"x-content-type-options:", "nosniff"},
        {"referrer-policy:", "no-referrer"},
        {"cross-origin-resource-policy:", "same-origin"},
    };
    unsigned char buffer[LWS_PRE + HEAD_SIZE];
    unsigned char *start = buffer + LWS_PRE, *next = start, *end = buffer + sizeof buffer;
    if (lws_add_http_header_status(wire, reply->status, &next, end))
        return false;
    for (const Header *header = headers; header < headers + sizeof headers / sizeof *headers; header++)
        if (header->value && lws_add_http_header_by_name(wire, (const unsigned char *)header->name,
                                                         (const unsigned char *)header->value,
                                                         (int)strlen(header->value), &next, end))
            return false;
    if (reply->body && lws_add_http_header_content_length(wire, reply->body_size, &next, end))
        return false;
    return lws_finalize_write_http_header(wire, start, &next, end) == 0;
}

static int finish(Connection *connection) {
    free(connection->exchange.allocation);
    connection->exchange = (Exchange){0};
    choked_note(connection);
    return lws_http_transaction_completed(connection->wire) ? HANG_UP : KEEP_OPEN;
}

static int proceed(Connection *connection) {
    porch_note_progress(connection);
    if (connection->exchange.rest_size == 0 && !lws_partial_buffered(connection->wire))
        return finish(connection);
    choked_note(connection);
    lws_set_timeout(connection->wire, PENDING_TIMEOUT_HTTP_CONTENT,
                    connection->service->settings.limits.timeout_s);
    lws_callback_on_writable(connection->wire);
    return KEEP_OPEN;
}

// A chunk at a time, so that a slow reader holds neither the loop nor a copy of the file.
static bool write_chunk(struct lws *wire, Exchange *exchange) {
    unsigned char buffer[LWS_PRE + CHUNK_SIZE];
    size_t size = exchange->rest_size < CHUNK_SIZE ? exchange->rest_size : CHUNK_SIZE;
    memcpy(buffer + LWS_PRE, exchange->rest, size);
    exchange->rest += size;
    exchange->rest_size -= size;
    return lws_write(wire, buffer + LWS_PRE, size,
                     exchange->rest_size > 0 ? LWS_WRITE_HTTP : LWS_WRITE_HTTP_FINAL) >= 0;
}

static int carry_on(Connection *connection) {
    Exchange *exchange = &connection->exchange;
    if (!exchange->under_way)
        return KEEP_OPEN;
    if (exchange->rest_size > 0 && !write_chunk(connection->wire, exchange))
        return HANG_UP;
    return proceed(connection);
}

static void read_request_line(Request *request, struct lws *wire) {
    char *target = NULL;
    int target_length = 0;
    int method = lws_http_get_uri_and_method(wire, &target, &target_length);
    request->method = method == LWSHUMETH_GET    ? METHOD_GET
                      : method == LWSHUMETH_HEAD ? METHOD_HEAD
                                                 : METHOD_OTHER;
    request->path = target ? target : "";
}

// A header that is too long must not pass for one that is absent. It becomes a name that matches nothing.
static const char *read_long_header(char *out, int size, struct lws *wire, enum lws_token_indexes header) {
    *out = '\0';
    return lws_hdr_copy(wire, out, size, header) >= 0 ? out : "too-long.invalid";
}

static const char *read_header(char *out, struct lws *wire, enum lws_token_indexes header) {
    return read_long_header(out, FIELD_SIZE, wire, header);
}

static bool has_body(struct lws *wire) {
    char length[FIELD_SIZE];
    int digits = lws_hdr_total_length(wire, WSI_TOKEN_HTTP_CONTENT_LENGTH);
    return lws_hdr_total_length(wire, WSI_TOKEN_HTTP_TRANSFER_ENCODING) > 0 ||
           (digits > 0 && strcmp(read_header(length, wire, WSI_TOKEN_HTTP_CONTENT_LENGTH), "0") != 0);
}

static int send_reply(Connection *connection, const Reply *reply, Method method) {
    Exchange *exchange = &connection->exchange;
    free(exchange->allocation);
    *exchange =
        (Exchange){reply->body, method == METHOD_HEAD ? 0 : reply->body_size, reply->allocation, true};
    if (!write_head(connection->wire, reply))
        return HANG_UP;
    // This cannot wait for a later turn: libwebsockets 4.1 spins for ever on the body of a pipelined request.
    if (reply->closes) {
        write_chunk(connection->wire, exchange);
        if (lws_partial_buffered(connection->wire))
            connection_drop(connection);
        return HANG_UP;
    }
    return proceed(connection);
}

static int answer(Connection *connection) {
    struct lws *wire = connection->wire;
    char host[FIELD_SIZE], origin[FIELD_SIZE], upgrade[FIELD_SIZE], encodings[FIELD_SIZE], etags[FIELD_SIZE];
    char hops[LONGEST_REQUEST_HEAD]; // or padding would hide the hop that the proxy added
    Request request = {.host = read_header(host, wire, WSI_TOKEN_HOST),
                       .origin = read_header(origin, wire, WSI_TOKEN_ORIGIN),
                       .upgrade = read_header(upgrade, wire, WSI_TOKEN_UPGRADE),
                       .forwarded_for = read_long_header(hops, sizeof hops, wire, WSI_TOKEN_X_FORWARDED_FOR),
                       .accept_encoding = read_header(encodings, wire, WSI_TOKEN_HTTP_ACCEPT_ENCODING),
                       .if_none_match = read_header(etags, wire, WSI_TOKEN_HTTP_IF_NONE_MATCH),
                       .has_body = has_body(wire)};
    read_request_line(&request, wire);
    Reply reply = route(connection, &request);
    if (reply.status == STATUS_SWITCHING_PROTOCOLS)
        return KEEP_OPEN; // and the library shakes hands
    return send_reply(connection, &reply, request.method);
}

// The library itself refuses an upgrade to a protocol that it does not know, discards the request, and then
// asks us all the same.
static int confirm_upgrade(Connection *connection) {
    return lws_hdr_total_length(connection->wire, WSI_TOKEN_UPGRADE) > 0 ? answer(connection) : HANG_UP;
}

static int write_to_socket(Connection *connection) {
    bool written = websocket_write(connection->socket);
    choked_note(connection);
    return written ? KEEP_OPEN : HANG_UP;
}

static int on_socket_event(Connection *connection, enum lws_callback_reasons reason, void *data,
                           size_t size) {
    WebSocket *socket = connection->socket;
    if (reason == LWS_CALLBACK_SERVER_WRITEABLE)
        return write_to_socket(connection);
    if (reason == LWS_CALLBACK_WS_PEER_INITIATED_CLOSE)
        return websocket_receive_close(socket) ? KEEP_OPEN : HANG_UP;
    if (reason == LWS_CALLBACK_RECEIVE)
        websocket_receive(socket, data, size);
    else if (reason == LWS_CALLBACK_RECEIVE_PONG)
        websocket_receive_pong(socket, data, size);
    else if (reason == LWS_CALLBACK_CLOSED)
        websocket_free(socket);
    return KEEP_OPEN;
}

static int on_event(struct lws *wire, enum lws_callback_reasons reason, void *unused, void *data,
                    size_t size) {
    (void)unused;
    // Events of the library as a whole come with a mock connection, or none.
    Connection *connection = wire ? lws_get_opaque_user_data(wire) : NULL;
    if (!connection)
        return KEEP_OPEN;
    switch (reason) {
    case LWS_CALLBACK_HTTP:
        return answer(connection);
    case LWS_CALLBACK_HTTP_WRITEABLE:
        return carry_on(connection);
    case LWS_CALLBACK_HTTP_CONFIRM_UPGRADE:
        return confirm_upgrade(connection);
    case LWS_CALLBACK_ESTABLISHED:
        porch_leave(connection);
        return websocket_open(connection) ? KEEP_OPEN : HANG_UP;
    case LWS_CALLBACK_WSI_DESTROY:
        if (connection->socket)
            websocket_free(connection->socket);
        connection_free(connection);
        return KEEP_OPEN;
    default:
        return connection->socket ? on_socket_event(connection, reason, data, size) : KEEP_OPEN;
    }
}

const struct lws_protocols http_protocol = {
    .name = "orrery",
    .callback = on_event,
    .rx_buffer_size = READ_SIZE,
    .tx_packet_size = CHUNK_SIZE,
};
