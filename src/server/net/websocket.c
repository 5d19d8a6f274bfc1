#include "websocket.h"

#include "frames.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Each socket is checked, and pinged, four times in --timeout. Counting checks instead of time means that a
// stalled server does not blame its peers.
enum { CHECKS_IN_TIMEOUT = 4, CHECKS_TO_CLOSE = 2, TIMER_SLACK_MS = 20 };

// A reader with this much waiting is behind, and is spared droppable messages.
enum { BEHIND_BYTES = 16384 };

enum { REASON_SIZE = 96, NS_IN_MS = 1000000 };

typedef struct WebSocket {
    Connection *connection;
    Session *session; // NULL once it has closed
    Framer framer;
    RateLimit messages;

    TAILQ_ENTRY(WebSocket) among_sockets;
    uint64_t opened_ms, check_due_ms;
    int silent_checks, unfinished_checks, closing_checks;
    uint64_t ping_sent_ns; // also the ping's payload; 0 once it is answered

    bool closing; // our close frame is written, and input is ignored
    char close_reason[REASON_SIZE];
} WebSocket;

static Service *service_of(const WebSocket *socket) {
    return socket->connection->service;
}

static void close_session(WebSocket *socket) {
    if (socket->session)
        session_close(socket->session);
    socket->session = NULL;
}

static void write_close(WebSocket *socket, const void *payload, size_t size) {
    socket->closing = true;
    framer_write(&socket->framer, WSLAY_CONNECTION_CLOSE, payload, size);
}

// What is queued is sent first. This may be called from within the protocol, so closing the session has to
// wait.
static void begin_closing(WebSocket *socket, enum wslay_status_code status, const char *reason) {
    if (socket->closing)
        return;
    snprintf(socket->close_reason, sizeof socket->close_reason, "%s", reason);
    unsigned char payload[2 + REASON_SIZE] = {status >> 8, status & 0xFF};
    memcpy(payload + 2, socket->close_reason, REASON_SIZE);
    write_close(socket, payload, 2 + strlen(socket->close_reason));
}

__attribute__((format(printf, 3, 4))) static void turn_away(WebSocket *socket, Refusal refusal,
                                                            const char *format, ...) {
    char reason[REASON_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(reason, sizeof reason, format, arguments);
    va_end(arguments);
    note_refusal(service_of(socket), refusal, &socket->connection->admission.visitor, NULL);
    begin_closing(socket,
                  refusal == REFUSAL_BINARY          ? WSLAY_CODE_UNSUPPORTED_DATA
                  : refusal == REFUSAL_MESSAGE_BYTES ? WSLAY_CODE_MESSAGE_TOO_BIG
                                                     : WSLAY_CODE_POLICY_VIOLATION,
                  reason);
}

static void ping(WebSocket *socket) {
    socket->ping_sent_ns = uv_hrtime();
    framer_write(&socket->framer, WSLAY_PING, &socket->ping_sent_ns, sizeof socket->ping_sent_ns);
}

static void check(WebSocket *socket) {
    int timeout_s = service_of(socket)->settings.limits.timeout_s;
    if (socket->closing) {
        if (++socket->closing_checks >= CHECKS_TO_CLOSE)
            connection_close(socket->connection);
    } else if (socket->framer.in_message && ++socket->unfinished_checks >= CHECKS_IN_TIMEOUT) {
        turn_away(socket, REFUSAL_UNFINISHED_MESSAGE, "a message was not finished within %d s", timeout_s);
    } else if (++socket->silent_checks >= CHECKS_IN_TIMEOUT) {
        turn_away(socket, REFUSAL_SILENCE, "no message or pong came within %d s", timeout_s);
    } else {
        ping(socket);
    }
    if (socket->closing)
        close_session(socket);
}

static void queue_for_check(WebSocket *socket) {
    Service *service = service_of(socket);
    socket->check_due_ms =
        uv_now(&service->loop) + (uint64_t)service->settings.limits.timeout_s * 1000 / CHECKS_IN_TIMEOUT;
    TAILQ_INSERT_TAIL(&service->sockets, socket, among_sockets);
}

static void check_due_sockets(uv_timer_t *timer) {
    // Peers that came back together, as after a restart, must not all be pinged in one turn.
    enum { CHECKS_A_TURN = 128 };
    Service *service = timer->data;
    uint64_t now_ms = uv_now(&service->loop);
    for (int count = 0; !TAILQ_EMPTY(&service->sockets); count++) {
        WebSocket *socket = TAILQ_FIRST(&service->sockets);
        if (socket->check_due_ms > now_ms || count == CHECKS_A_TURN) {
            uint64_t wait_ms = count == CHECKS_A_TURN ? 1 : socket->check_due_ms - now_ms + TIMER_SLACK_MS;
            uv_timer_start(timer, check_due_sockets, wait_ms, 0);
            return;
        }
        TAILQ_REMOVE(&service->sockets, socket, among_sockets);
        queue_for_check(socket);
        check(socket);
    }
}

static void receive_text(WebSocket *socket, Frame frame) {
    Service *service = service_of(socket);
    const Limits *limits = &service->settings.limits;
    Client *client = socket->connection->admission.client;
    uint64_t now_ms = uv_now(&service->loop);
    socket->silent_checks = socket->unfinished_checks = 0;
    service->traffic.messages_received++;
    if (client && !rate_limit_spend(&socket->messages, limits->message_rate, now_ms))
        turn_away(socket, REFUSAL_MESSAGE_RATE, "more than %d messages a second", limits->message_rate);
    else if (client && !rate_limit_spend(&client->messages, limits->message_rate_per_address, now_ms))
        turn_away(socket, REFUSAL_MESSAGE_RATE_PER_ADDRESS,
                  "more than %d messages a second from your address", limits->message_rate_per_address);
    else
        session_receive(socket->session, frame.bytes, frame.size);
}

static void receive_pong(WebSocket *socket, Frame frame) {
    uint64_t sent_ns = socket->ping_sent_ns;
    socket->silent_checks = 0;
    if (!sent_ns || frame.size != sizeof sent_ns || memcmp(frame.bytes, &sent_ns, frame.size) != 0)
        return;
    socket->ping_sent_ns = 0;
    // A peer can hold back its pong, which gains it no more than --lag-allowance.
    session_note_lag(socket->session, (int)((uv_hrtime() - sent_ns) / NS_IN_MS));
}

static void on_received(void *owner, const char *bytes, size_t size) {
    WebSocket *socket = owner;
    framer_feed(&socket->framer, bytes, size);
    while (!socket->closing) {
        Frame frame = framer_read(&socket->framer);
        switch (frame.kind) {
        case FRAME_NONE:
            return;
        case FRAME_TEXT:
            receive_text(socket, frame);
            break;
        case FRAME_PING:
            if (connection_unsent(socket->connection) <=
                (size_t)service_of(socket)->settings.limits.queue_bytes)
                framer_write(&socket->framer, WSLAY_PONG, frame.bytes, frame.size);
            break;
        case FRAME_PONG:
            receive_pong(socket, frame);
            break;
        case FRAME_CLOSE:
            write_close(socket, frame.bytes, frame.size);
            break;
        case FRAME_BINARY:
            turn_away(socket, REFUSAL_BINARY, "messages must be text");
            break;
        case FRAME_TOO_LARGE:
            turn_away(socket, REFUSAL_MESSAGE_BYTES, "a message may have up to %zu bytes",
                      socket->framer.longest_message);
            break;
        case FRAME_MALFORMED:
            begin_closing(socket, WSLAY_CODE_PROTOCOL_ERROR, "a frame broke the rules of RFC 6455");
            break;
        }
    }
    close_session(socket);
}

// The peer closes the connection when it has read to the end.
static void on_drained(void *owner) {
    WebSocket *socket = owner;
    if (!socket->closing)
        return;
    connection_end_output(socket->connection);
    close_session(socket);
}

static void on_closed(void *owner) {
    WebSocket *socket = owner;
    Service *service = service_of(socket);
    Host host = address_host(&socket->connection->admission.visitor);
    Digits seconds = digits_of((uv_now(&service->loop) - socket->opened_ms) / 1000);
    LOG(service->log, "socket-closed", "address", host.text, "seconds", seconds.text,
        *socket->close_reason ? "reason" : NULL, socket->close_reason);
    socket->closing = true;
    close_session(socket);
    TAILQ_REMOVE(&service->sockets, socket, among_sockets);
    framer_clear(&socket->framer);
    free(socket);
    if (--service->socket_count == 0 && service->stopping)
        uv_stop(&service->loop);
}

static void write_to_connection(void *connection, const void *bytes, size_t size) {
    connection_write(connection, bytes, size);
}

static WebSocket *websocket_new(Connection *connection) {
    Service *service = connection->service;
    const Client *client = connection->admission.client;
    WebSocket *socket = malloc(sizeof *socket);
    if (!socket)
        return NULL;
    *socket = (WebSocket){.connection = connection,
                          .opened_ms = uv_now(&service->loop),
                          .framer = {.longest_message = (size_t)service->settings.limits.message_bytes,
                                     .write = write_to_connection,
                                     .context = connection}};
    if (framer_start(&socket->framer))
        socket->session = session_open(service->protocol, socket, client ? client->name : NULL);
    if (socket->session)
        return socket;
    framer_clear(&socket->framer);
    free(socket);
    return NULL;
}

void websocket_start(Connection *connection, const char *cookies, const char *bytes, size_t size) {
    static const ConnectionHandler handler = {on_received, on_drained, on_closed};
    Service *service = connection->service;
    WebSocket *socket = websocket_new(connection);
    if (!socket) {
        connection_close(connection);
        return;
    }
    connection->handler = &handler;
    connection->owner = socket;
    service->socket_count++;
    queue_for_check(socket);
    if (!uv_is_active((uv_handle_t *)&service->socket_timer))
        uv_timer_start(&service->socket_timer, check_due_sockets, TIMER_SLACK_MS, 0);
    ping(socket);
    Host host = address_host(&connection->admission.visitor);
    LOG(service->log, "socket-opened", "address", host.text);
    session_take_cookies(socket->session, cookies);
    on_received(socket, bytes, size);
}

void websocket_send(void *connection, const char *text, size_t size, bool droppable) {
    WebSocket *socket = connection;
    Service *service = service_of(socket);
    size_t waiting = connection_unsent(socket->connection),
           most = (size_t)service->settings.limits.queue_bytes;
    if (socket->closing)
        return;
    bool overflows = waiting > 0 && waiting + size > most;
    if (droppable && (overflows || waiting > BEHIND_BYTES)) {
        service->traffic.messages_dropped++;
    } else if (overflows) {
        connection_discard_output(socket->connection);
        turn_away(socket, REFUSAL_QUEUE_BYTES, "more than %zu bytes were waiting to be read", most);
    } else {
        service->traffic.messages_sent++;
        framer_write(&socket->framer, WSLAY_TEXT_FRAME, text, size);
    }
}

void websockets_go_away(Service *service) {
    WebSocket *socket;
    TAILQ_FOREACH(socket, &service->sockets, among_sockets) {
        begin_closing(socket, WSLAY_CODE_GOING_AWAY, "the server is stopping");
    }
    // Only now, so that nobody hears that an opponent has left.
    TAILQ_FOREACH(socket, &service->sockets, among_sockets) {
        close_session(socket);
    }
}

void websockets_close_all(Service *service) {
    WebSocket *socket;
    TAILQ_FOREACH(socket, &service->sockets, among_sockets) {
        connection_close(socket->connection);
    }
}
