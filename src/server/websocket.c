#include "websocket.h"

#include "outbox.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Each socket is checked, and pinged, four times in --timeout. Counting checks instead of time means that a
// stalled server does not blame its peers. The library's own timers are no use here: they share a sorted
// list.
enum { CHECKS_IN_TIMEOUT = 4, CHECKS_TO_CLOSE = 2, TIMER_SLACK_MS = 20 };

// A reader with this much waiting is behind, and is spared droppable messages.
enum { BEHIND_BYTES = 16384 };

enum { REASON_SIZE = 96, NS_IN_MS = 1000000 };

typedef enum { OPEN, CLOSE_WANTED, CLOSE_SENT } Stage;

struct WebSocket {
    Connection *connection;
    Guest *guest; // NULL once it has left the hall
    Outbox outbox;
    char *unfinished; // the pieces of a message so far
    size_t unfinished_size;
    Allowance messages;

    lws_dll2_t among_sockets;
    uint64_t opened_ms, check_due_ms;
    int silent_checks, unfinished_checks, closing_checks;
    bool ping_wanted;
    uint64_t ping_sent_ns; // also the ping's payload; 0 once it is answered

    Stage stage;
    enum lws_close_status close_status;
    char close_reason[REASON_SIZE];
};

static Service *service_of(const WebSocket *socket) {
    return socket->connection->service;
}

static void leave_hall(WebSocket *socket) {
    if (socket->guest)
        hall_leave(socket->guest);
    socket->guest = NULL;
}

// What is queued is sent first. This may be called from within the hall, so leaving it has to wait.
static void begin_closing(WebSocket *socket, enum lws_close_status status, const char *reason) {
    if (socket->stage != OPEN)
        return;
    socket->stage = CLOSE_WANTED;
    socket->close_status = status;
    snprintf(socket->close_reason, sizeof socket->close_reason, "%s", reason);
    lws_callback_on_writable(socket->connection->wire);
}

static void run_out_of_memory(WebSocket *socket) {
    begin_closing(socket, LWS_CLOSE_STATUS_UNEXPECTED_CONDITION, "the server is out of memory");
}

__attribute__((format(printf, 3, 4))) static void refuse(WebSocket *socket, Refusal refusal,
                                                         const char *format, ...) {
    char reason[REASON_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(reason, sizeof reason, format, arguments);
    va_end(arguments);
    note_refusal(service_of(socket), refusal, &socket->connection->visitor, NULL);
    begin_closing(socket,
                  refusal == REFUSAL_BINARY          ? LWS_CLOSE_STATUS_UNACCEPTABLE_OPCODE
                  : refusal == REFUSAL_MESSAGE_BYTES ? LWS_CLOSE_STATUS_MESSAGE_TOO_LARGE
                                                     : LWS_CLOSE_STATUS_POLICY_VIOLATION,
                  reason);
}

static void want_ping(WebSocket *socket) {
    socket->ping_wanted = true;
    lws_callback_on_writable(socket->connection->wire);
}

static void check(WebSocket *socket) {
    int timeout_s = service_of(socket)->settings.limits.timeout_s;
    if (socket->stage != OPEN) {
        if (++socket->closing_checks >= CHECKS_TO_CLOSE)
            connection_drop(socket->connection);
    } else if (socket->unfinished && ++socket->unfinished_checks >= CHECKS_IN_TIMEOUT) {
        refuse(socket, REFUSAL_UNFINISHED_MESSAGE, "a message was not finished within %d s", timeout_s);
    } else if (++socket->silent_checks >= CHECKS_IN_TIMEOUT) {
        refuse(socket, REFUSAL_SILENCE, "no message or pong came within %d s", timeout_s);
    } else {
        want_ping(socket);
    }
    if (socket->stage != OPEN)
        leave_hall(socket);
}

static void queue_for_check(WebSocket *socket) {
    Service *service = service_of(socket);
    socket->check_due_ms =
        uv_now(&service->loop) + (uint64_t)service->settings.limits.timeout_s * 1000 / CHECKS_IN_TIMEOUT;
    lws_dll2_remove(&socket->among_sockets);
    lws_dll2_add_tail(&socket->among_sockets, &service->sockets);
}

static void check_due_sockets(uv_timer_t *timer) {
    // Peers that came back together, as after a restart, must not all be pinged in one turn.
    enum { CHECKS_A_TURN = 128 };
    Service *service = timer->data;
    uint64_t now_ms = uv_now(&service->loop);
    for (int count = 0; service->sockets.head; count++) {
        WebSocket *socket = lws_container_of(service->sockets.head, WebSocket, among_sockets);
        if (socket->check_due_ms > now_ms || count == CHECKS_A_TURN) {
            uint64_t wait_ms = count == CHECKS_A_TURN ? 1 : socket->check_due_ms - now_ms + TIMER_SLACK_MS;
            uv_timer_start(timer, check_due_sockets, wait_ms, 0);
            return;
        }
        queue_for_check(socket);
        check(socket);
    }
}

bool websocket_open(Connection *connection) {
    Service *service = connection->service;
    WebSocket *socket = service->awaiting_farewells ? NULL : calloc(1, sizeof *socket);
    if (!socket)
        return false;
    socket->connection = connection;
    socket->guest = hall_enter(service->hall, socket, connection->client ? connection->client->name : NULL);
    if (!socket->guest) {
        free(socket);
        return false;
    }
    connection->socket = socket;
    socket->opened_ms = uv_now(&service->loop);
    queue_for_check(socket);
    if (!uv_is_active((uv_handle_t *)&service->socket_timer)) {
        service->socket_timer.data = service;
        uv_timer_start(&service->socket_timer, check_due_sockets, TIMER_SLACK_MS, 0);
    }
    want_ping(socket);
    Host host = address_host(&connection->visitor);
    LOG(service->log, "socket-opened", "address", host.text);
    return true;
}

void websocket_free(WebSocket *socket) {
    Service *service = service_of(socket);
    Host host = address_host(&socket->connection->visitor);
    Digits seconds = digits_of((uv_now(&service->loop) - socket->opened_ms) / 1000);
    LOG(service->log, "socket-closed", "address", host.text, "seconds", seconds.text,
        *socket->close_reason ? "reason" : NULL, socket->close_reason);
    socket->stage = CLOSE_SENT;
    leave_hall(socket);
    lws_dll2_remove(&socket->among_sockets);
    outbox_clear(&socket->outbox);
    socket->connection->socket = NULL;
    free(socket->unfinished);
    free(socket);
    if (service->awaiting_farewells && service->sockets.count == 0)
        uv_stop(&service->loop);
}

static void hear(WebSocket *socket, const char *text, size_t size) {
    Service *service = service_of(socket);
    const Limits *limits = &service->settings.limits;
    Client *client = socket->connection->client;
    uint64_t now_ms = uv_now(&service->loop);
    socket->silent_checks = socket->unfinished_checks = 0;
    service->traffic.messages_received++;
    if (client && !allowance_spend(&socket->messages, limits->message_rate, now_ms))
        refuse(socket, REFUSAL_MESSAGE_RATE, "more than %d messages a second", limits->message_rate);
    else if (client && !allowance_spend(&client->messages, limits->message_rate_per_address, now_ms))
        refuse(socket, REFUSAL_MESSAGE_RATE_PER_ADDRESS, "more than %d messages a second from your address",
               limits->message_rate_per_address);
    else
        hall_hear(socket->guest, text, size);
}

static void gather(WebSocket *socket, const char *bytes, size_t size, bool last) {
    char *text = realloc(socket->unfinished, socket->unfinished_size + size + 1);
    if (!text) {
        run_out_of_memory(socket);
        return;
    }
    if (size > 0)
        memcpy(text + socket->unfinished_size, bytes, size);
    socket->unfinished = text;
    socket->unfinished_size += size;
    if (!last)
        return;
    hear(socket, text, socket->unfinished_size);
    free(text);
    socket->unfinished = NULL;
    socket->unfinished_size = 0;
}

void websocket_receive(WebSocket *socket, const char *bytes, size_t size) {
    struct lws *wire = socket->connection->wire;
    int most = service_of(socket)->settings.limits.message_bytes;
    if (socket->stage != OPEN)
        return;
    if (lws_frame_is_binary(wire))
        refuse(socket, REFUSAL_BINARY, "messages must be text");
    else if (socket->unfinished_size + size + lws_remaining_packet_payload(wire) > (size_t)most)
        refuse(socket, REFUSAL_MESSAGE_BYTES, "a message may have up to %d bytes", most);
    else
        gather(socket, bytes, size, lws_is_final_fragment(wire));
}

void websocket_receive_pong(WebSocket *socket, const char *bytes, size_t size) {
    uint64_t sent_ns = socket->ping_sent_ns;
    socket->silent_checks = 0;
    if (!socket->guest || !sent_ns || size != sizeof sent_ns || memcmp(bytes, &sent_ns, size) != 0)
        return;
    socket->ping_sent_ns = 0;
    // A peer can hold back its pong, which gains it no more than the hall allows anyone.
    hall_note_lag(socket->guest, (int)((uv_hrtime() - sent_ns) / NS_IN_MS));
}

void websocket_send(void *connection, const char *text, size_t size, bool droppable) {
    WebSocket *socket = connection;
    Service *service = service_of(socket);
    size_t waiting = socket->outbox.size, most = (size_t)service->settings.limits.queue_bytes;
    if (socket->stage != OPEN)
        return;
    bool overflows = waiting > 0 && waiting + size > most;
    if (droppable && (overflows || waiting > BEHIND_BYTES)) {
        service->traffic.messages_dropped++;
    } else if (overflows) {
        outbox_clear(&socket->outbox);
        refuse(socket, REFUSAL_QUEUE_BYTES, "more than %zu bytes were waiting to be read", most);
    } else if (outbox_add(&socket->outbox, text, size)) {
        service->traffic.messages_sent++;
        if (waiting == 0)
            lws_callback_on_writable(socket->connection->wire);
    } else {
        run_out_of_memory(socket);
    }
}

static bool write_ping(WebSocket *socket) {
    unsigned char frame[LWS_PRE + sizeof socket->ping_sent_ns];
    socket->ping_wanted = false;
    socket->ping_sent_ns = uv_hrtime();
    memcpy(frame + LWS_PRE, &socket->ping_sent_ns, sizeof socket->ping_sent_ns);
    return lws_write(socket->connection->wire, frame + LWS_PRE, sizeof socket->ping_sent_ns,
                     LWS_WRITE_PING) >= 0;
}

// Framed here, because lws_close_reason() is lost in Debian's build: on libuv, it closes everything twice.
static bool write_close(WebSocket *socket) {
    enum { FINAL_CLOSE = 0x88, HEAD_SIZE = 2, STATUS_SIZE = 2 };
    size_t size = STATUS_SIZE + strlen(socket->close_reason);
    unsigned char frame[LWS_PRE + HEAD_SIZE + STATUS_SIZE + REASON_SIZE] = {
        [LWS_PRE] = FINAL_CLOSE, size, socket->close_status >> 8, socket->close_status & 0xFF};
    memcpy(frame + LWS_PRE + HEAD_SIZE + STATUS_SIZE, socket->close_reason, REASON_SIZE);
    socket->stage = CLOSE_SENT;
    leave_hall(socket);
    return lws_write(socket->connection->wire, frame + LWS_PRE, HEAD_SIZE + size, LWS_WRITE_RAW) >= 0;
}

bool websocket_write(WebSocket *socket) {
    struct lws *wire = socket->connection->wire;
    if (socket->stage == CLOSE_SENT)
        return true;
    if (socket->stage == CLOSE_WANTED && !socket->outbox.first)
        return write_close(socket);
    if ((socket->ping_wanted && !write_ping(socket)) || !outbox_write(&socket->outbox, wire))
        return false;
    if (socket->outbox.first || socket->stage == CLOSE_WANTED)
        lws_callback_on_writable(wire);
    return true;
}

bool websocket_receive_close(WebSocket *socket) {
    bool needs_answer = socket->stage != CLOSE_SENT;
    socket->stage = CLOSE_SENT;
    leave_hall(socket);
    return needs_answer;
}

void websockets_go_away(Service *service) {
    for (lws_dll2_t *next = service->sockets.head; next; next = next->next)
        begin_closing(lws_container_of(next, WebSocket, among_sockets), LWS_CLOSE_STATUS_GOINGAWAY,
                      "the server is stopping");
    // Only now, so that nobody hears that an opponent has left.
    for (lws_dll2_t *next = service->sockets.head; next; next = next->next)
        leave_hall(lws_container_of(next, WebSocket, among_sockets));
}
