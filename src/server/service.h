// What all the connections of one server share.
#ifndef ORRERY_SERVER_SERVICE_H
#define ORRERY_SERVER_SERVICE_H

#include "clients.h"
#include "settings.h"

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
    Hall *hall;

    int connections;
    Clients clients;
    lws_dll2_owner_t sockets; // in the order in which they are due to be checked
    lws_dll2_owner_t porch;   // the longest stalled first
    lws_dll2_owner_t choked;
    uv_timer_t socket_timer;
    bool awaiting_farewells; // the server is stopping, and the last socket to close ends the loop

    Traffic traffic;
    uint64_t loop_turns;
    Allowance refusal_lines;
    bool told_of_untrusted_proxy;
} Service;

// As the log and the metrics have it.
const char *refusal_name(Refusal refusal);

// Counts it, and logs it unless there is a flood of them. `detail` may be NULL.
void note_refusal(Service *service, Refusal refusal, const Address *from, const char *detail);

#endif
