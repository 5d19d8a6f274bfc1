#include "http.h"

#include "routes.h"
#include "websocket.h"

#include <stdlib.h>
#include <string.h>

enum { CHUNK_SIZE = 32768, KEEP_ALIVE_MS = 5000, LINGER_MS = 2000 };
enum { CONNECTIONS_A_PLACE = 8, FEWEST_PLACES = 256 };

// When a crowd comes at once, as after a restart, each of them gets this long before it counts as stalled.
enum { GRACE_MS = 1000 };

// Closing a socket with unread input resets it, which can destroy the last reply. So the input is first read
// to its end.
typedef enum { IDLE, READING, REPLYING, LINGERING } Stage;

typedef struct HttpConnection {
    Connection *connection; // NULL once it has closed, or been upgraded
    int holds;              // by its timer, and by a document that is awaited
    Stage stage;
    HttpRequest request;
    const char *document_path; // set while the body of its request is read
    HttpReply reply;           // its body is what has still to be sent
    Buffer unread;             // what came after the request
    uv_timer_t timeout;
    uint64_t progress_ms;
    TAILQ_ENTRY(HttpConnection) among_http;
} HttpConnection;

static void on_timeout(uv_timer_t *timer) {
    connection_close(((HttpConnection *)timer->data)->connection);
}

static void enter_stage(HttpConnection *http, Stage stage) {
    Service *service = http->connection->service;
    uint64_t limit_ms = (uint64_t)service->settings.limits.timeout_s * 1000;
    http->stage = stage;
    http->progress_ms = uv_now(&service->loop);
    uv_timer_start(&http->timeout, on_timeout,
                   stage == IDLE        ? KEEP_ALIVE_MS
                   : stage == LINGERING ? LINGER_MS
                                        : limit_ms,
                   0);
    connection_set_reading(http->connection, stage != REPLYING);
    TAILQ_REMOVE(&service->http, http, among_http);
    TAILQ_INSERT_TAIL(&service->http, http, among_http);
}

static void release(HttpConnection *http) {
    if (--http->holds > 0)
        return;
    http_request_clear(&http->request);
    buffer_clear(&http->unread);
    free(http->reply.allocation);
    free(http);
}

static void on_timer_closed(uv_handle_t *timer) {
    release(timer->data);
}

// It is not freed before the end of the turn.
static void leave_connection(void *owner) {
    HttpConnection *http = owner;
    Service *service = http->connection->service;
    http->connection->handler = NULL;
    http->connection = NULL;
    TAILQ_REMOVE(&service->http, http, among_http);
    service->http_count--;
    uv_close((uv_handle_t *)&http->timeout, on_timer_closed);
}

// A chunk at a time, so that a slow reader holds no copy of the file.
static void write_chunk(HttpConnection *http) {
    HttpReply *reply = &http->reply;
    size_t size = reply->body_size < CHUNK_SIZE ? reply->body_size : CHUNK_SIZE;
    enter_stage(http, REPLYING);
    if (size == 0)
        return;
    connection_write(http->connection, reply->body, size);
    reply->body += size;
    reply->body_size -= size;
}

static void send_reply(HttpConnection *http, HttpReply reply) {
    reply.closes |= !http->request.keeps_alive;
    http_write_head(http->connection, &reply);
    if (http->request.method == HTTP_HEAD)
        reply.body_size = 0;
    http->reply = reply;
    write_chunk(http);
}

static void on_document(void *context, Document document) {
    HttpConnection *http = context;
    HttpReply reply = document_reply(document);
    reply.set_cookie = *document.set_cookie ? document.set_cookie : NULL;
    if (http->connection)
        send_reply(http, reply);
    else
        free(document.body);
    release(http);
}

// A visitor who lies about HTTPS only gets a cookie that their browser will not keep.
static void ask_protocol(HttpConnection *http) {
    const HttpRequest *request = &http->request;
    const Client *client = http->connection->admission.client;
    ApiRequest asked = {
        .path = http->document_path,
        .query = request->query,
        .host = http_request_header(request, HEADER_HOST),
        .cookies = http_request_header(request, HEADER_COOKIE),
        .client = client ? client->name : NULL,
        .is_secure = strncmp(http_request_header(request, HEADER_ORIGIN), "https:", strlen("https:")) == 0 ||
                     strcmp(http_request_header(request, HEADER_FORWARDED_PROTO), "https") == 0,
        .body = request->method == HTTP_POST ? buffer_text(&request->body) : NULL,
        .body_size = request->body.size};
    http->document_path = NULL;
    enter_stage(http, REPLYING);
    http->holds++;
    protocol_answer(http->connection->service->protocol, &asked, on_document, http);
}

static void keep_unread(HttpConnection *http, const char *bytes, size_t size) {
    if (!buffer_add(&http->unread, bytes, size))
        http->request.keeps_alive = false;
}

static void receive_body(HttpConnection *http, const char *bytes, size_t size) {
    size_t taken = http_request_read_body(&http->request, bytes, size);
    if (http->request.state != HEAD_COMPLETE) {
        connection_close(http->connection);
    } else if (http->request.body.size == http->request.content_length) {
        keep_unread(http, bytes + taken, size - taken);
        ask_protocol(http);
    }
}

static void on_received(void *owner, const char *bytes, size_t size) {
    HttpConnection *http = owner;
    Connection *connection = http->connection;
    if (http->stage == LINGERING)
        return;
    if (http->document_path) {
        receive_body(http, bytes, size);
        return;
    }
    if (http->stage == IDLE)
        enter_stage(http, READING);
    size_t taken = http_request_read(&http->request, bytes, size);
    if (http->request.state == HEAD_UNFINISHED)
        return;
    HttpReply reply = route(connection, &http->request);
    if (reply.status == HTTP_STATUS_SWITCHING_PROTOCOLS) {
        http_write_handshake(connection, http_request_header(&http->request, HEADER_WEBSOCKET_KEY));
        leave_connection(http);
        websocket_start(connection, http_request_header(&http->request, HEADER_COOKIE), bytes + taken,
                        size - taken);
        return;
    }
    http->document_path = reply.document_path;
    if (reply.document_path) {
        receive_body(http, bytes + taken, size - taken);
        return;
    }
    keep_unread(http, bytes + taken, size - taken);
    send_reply(http, reply);
}

static void on_drained(void *owner) {
    HttpConnection *http = owner;
    if (http->reply.body_size > 0) {
        write_chunk(http);
        return;
    }
    if (http->reply.closes) {
        connection_end_output(http->connection);
        enter_stage(http, LINGERING);
        return;
    }
    free(http->reply.allocation);
    http->reply = (HttpReply){0};
    http_request_clear(&http->request);
    enter_stage(http, IDLE);
    Buffer next = http->unread;
    http->unread = (Buffer){0};
    if (next.size > 0)
        on_received(http, next.bytes, next.size);
    buffer_clear(&next);
}

void http_start(Connection *connection) {
    static const ConnectionHandler handler = {on_received, on_drained, leave_connection};
    Service *service = connection->service;
    HttpConnection *http = calloc(1, sizeof *http);
    if (!http) {
        connection_close(connection);
        return;
    }
    connection->handler = &handler;
    connection->owner = http;
    http->connection = connection;
    http->holds = 1;
    http_request_init(&http->request);
    uv_timer_init(&service->loop, &http->timeout);
    http->timeout.data = http;
    TAILQ_INSERT_TAIL(&service->http, http, among_http);
    service->http_count++;
    enter_stage(http, READING);
}

static void close_now(HttpConnection *http) {
    connection_close(http->connection);
    leave_connection(http);
}

bool http_make_room(Service *service) {
    int present = service->http_count;
    if (present < FEWEST_PLACES || present < service->settings.limits.connections / CONNECTIONS_A_PLACE)
        return true;
    HttpConnection *stalled = TAILQ_FIRST(&service->http);
    if (uv_now(&service->loop) - stalled->progress_ms < GRACE_MS)
        return false;
    note_refusal(service, REFUSAL_STALLED, &stalled->connection->admission.peer, NULL);
    close_now(stalled);
    return true;
}

void http_close_all(Service *service) {
    while (!TAILQ_EMPTY(&service->http))
        close_now(TAILQ_FIRST(&service->http));
}
