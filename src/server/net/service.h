// What all the connections of one server share.
#ifndef ORRERY_SERVER_NET_SERVICE_H
#define ORRERY_SERVER_NET_SERVICE_H

#include "clients.h"
#include "server/settings.h"

// Why a connection or a request was turned away.
typedef enum {
    REFUSAL_NONE,
    REFUSAL_CONNECTIONS,
    REFUSAL_CONNECTIONS_PER_ADDRESS,
    REFUSAL_REQUEST_RATE,
    REFUSAL_HOST,
    REFUSAL_ORIGIN,
    REFUSAL_BINARY,
    REFUSAL_MESSAGE_BYTES,
    REFUSAL_MESSAGE_RATE,
    REFUSAL_MESSAGE_RATE_PER_ADDRESS,
    REFUSAL_QUEUE_BYTES,
    REFUSAL_UNFINISHED_MESSAGE,
    REFUSAL_SILENCE,
    REFUSAL_STALLED,
    REFUSAL_COUNT
} Refusal;

// Since the start.
typedef struct {
    uint64_t requests, messages_received, messages_sent, messages_dropped;
    uint64_t refusals[REFUSAL_COUNT];
} Traffic;

typedef struct {
    Settings settings;
    uv_loop_t loop;
    Log *log;
    Protocol *protocol;

    int connections;
    Clients clients;
    TAILQ_HEAD(, Connection) to_flush;
    uv_idle_t flusher;
    TAILQ_HEAD(, HttpConnection) http; // the longest stalled first
    TAILQ_HEAD(, WebSocket) sockets;   // in the order in which they are due to be checked
    int http_count, socket_count;
    uv_timer_t socket_timer;
    bool stopping; // the last socket to close then ends the loop

    Traffic traffic;
    uint64_t loop_turns;
    RateLimit refusal_lines;
    bool told_of_untrusted_proxy;
} Service;

// As the log and the metrics have it.
const char *refusal_name(Refusal refusal);

// Counts it, and logs it unless there is a flood of them. `detail` may be NULL.
void note_refusal(Service *service, Refusal refusal, const Address *from, const char *detail);

#endif
