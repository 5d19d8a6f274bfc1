#include "http.h"

#include "page.h"
#include "routes.h"

#include <string.h>

enum { HEAD_SIZE = 2048, CHUNK_SIZE = 16384, FIELD_SIZE = 1024, STALLED_READER_SECONDS = 30 };

// What a libwebsockets callback returns.
enum { KEEP_OPEN = 0, HANG_UP = -1 };

// The part of a reply that has still to be sent.
typedef struct {
    const char *rest;
    size_t rest_size;
} Exchange;

typedef struct {
    const char *name; // libwebsockets wants the colon
    const char *value;
} Header;

static bool write_head(struct lws *connection, const Reply *reply) {
    const Header headers[] = {
        {"content-type:", reply->content_type},
        {"content-encoding:", reply->content_encoding},
        {"cache-control:", reply->cache_control},
        {"etag:", reply->etag},
        {"vary:", reply->vary},
        {"allow:", reply->allow},
        {"connection:", reply->closes ? "close" : NULL},
        {"content-security-policy:", page_security_policy},
        {"x-content-type-options:", "nosniff"},
        {"referrer-policy:", "no-referrer"},
        {"cross-origin-resource-policy:", "same-origin"},
    };
    unsigned char buffer[LWS_PRE + HEAD_SIZE];
    unsigned char *start = buffer + LWS_PRE, *next = start, *end = buffer + sizeof buffer;
    if (lws_add_http_header_status(connection, reply->status, &next, end))
        return false;
    for (const Header *header = headers; header < headers + sizeof headers / sizeof *headers; header++)
        if (header->value && lws_add_http_header_by_name(connection, (const unsigned char *)header->name,
                                                         (const unsigned char *)header->value,
                                                         (int)strlen(header->value), &next, end))
            return false;
    if (reply->body && lws_add_http_header_content_length(connection, reply->body_size, &next, end))
        return false;
    return lws_finalize_write_http_header(connection, start, &next, end) == 0;
}

static int finish(struct lws *connection) {
    return lws_http_transaction_completed(connection) ? HANG_UP : KEEP_OPEN;
}

static int await_reader(struct lws *connection) {
    lws_set_timeout(connection, PENDING_TIMEOUT_HTTP_CONTENT, STALLED_READER_SECONDS);
    lws_callback_on_writable(connection);
    return KEEP_OPEN;
}

// A chunk at a time, so that a slow reader holds neither the loop nor a copy of the file.
static bool write_chunk(struct lws *connection, Exchange *exchange) {
    unsigned char buffer[LWS_PRE + CHUNK_SIZE];
    size_t size = exchange->rest_size < CHUNK_SIZE ? exchange->rest_size : CHUNK_SIZE;
    memcpy(buffer + LWS_PRE, exchange->rest, size);
    exchange->rest += size;
    exchange->rest_size -= size;
    return lws_write(connection, buffer + LWS_PRE, size,
                     exchange->rest_size > 0 ? LWS_WRITE_HTTP : LWS_WRITE_HTTP_FINAL) >= 0;
}

static int carry_on(struct lws *connection, Exchange *exchange) {
    if (!exchange || exchange->rest_size == 0)
        return KEEP_OPEN;
    if (!write_chunk(connection, exchange))
        return HANG_UP;
    return exchange->rest_size > 0 ? await_reader(connection) : finish(connection);
}

static Method method_of(struct lws *connection) {
    char *target = NULL;
    int target_length = 0;
    switch (lws_http_get_uri_and_method(connection, &target, &target_length)) {
    case LWSHUMETH_GET:
        return METHOD_GET;
    case LWSHUMETH_HEAD:
        return METHOD_HEAD;
    default:
        return METHOD_OTHER;
    }
}

// Ignoring an overlong header is safe: the client gets the whole file, uncompressed.
static const char *read_header(char *out, struct lws *connection, enum lws_token_indexes header) {
    return lws_hdr_copy(connection, out, FIELD_SIZE, header) > 0 ? out : "";
}

static bool has_body(struct lws *connection) {
    char length[FIELD_SIZE];
    int digits = lws_hdr_total_length(connection, WSI_TOKEN_HTTP_CONTENT_LENGTH);
    return lws_hdr_total_length(connection, WSI_TOKEN_HTTP_TRANSFER_ENCODING) > 0 ||
           (digits > 0 && strcmp(read_header(length, connection, WSI_TOKEN_HTTP_CONTENT_LENGTH), "0") != 0);
}

static int answer(struct lws *connection, Exchange *exchange, const char *path) {
    char encodings[FIELD_SIZE], etags[FIELD_SIZE];
    Request request = {.method = method_of(connection),
                       .path = path,
                       .has_body = has_body(connection),
                       .accept_encoding = read_header(encodings, connection, WSI_TOKEN_HTTP_ACCEPT_ENCODING),
                       .if_none_match = read_header(etags, connection, WSI_TOKEN_HTTP_IF_NONE_MATCH)};
    Reply reply = route(&request);
    *exchange = (Exchange){reply.body, request.method == METHOD_HEAD ? 0 : reply.body_size};
    if (!write_head(connection, &reply))
        return HANG_UP;
    // This cannot wait for a later turn: libwebsockets 4.1 spins for ever on the body of a pipelined request.
    if (reply.closes) {
        write_chunk(connection, exchange);
        return HANG_UP;
    }
    return exchange->rest_size > 0 ? await_reader(connection) : finish(connection);
}

static int on_event(struct lws *connection, enum lws_callback_reasons reason, void *exchange, void *data,
                    size_t size) {
    (void)size;
    switch (reason) {
    case LWS_CALLBACK_HTTP:
        return answer(connection, exchange, data);
    case LWS_CALLBACK_HTTP_WRITEABLE:
        return carry_on(connection, exchange);
    case LWS_CALLBACK_HTTP_CONFIRM_UPGRADE:
        // Left alone, the library would accept a WebSocket on any path.
        lws_return_http_status(connection, HTTP_STATUS_BAD_REQUEST, "This server speaks only HTTP/1.");
        return HANG_UP;
    default:
        return KEEP_OPEN;
    }
}

const struct lws_protocols http_protocol = {
    .name = "http",
    .callback = on_event,
    .per_session_data_size = sizeof(Exchange),
    .tx_packet_size = CHUNK_SIZE,
};
