// One TCP connection: whose it is, and whether the limits let it in.
#ifndef ORRERY_SERVER_CONNECTION_H
#define ORRERY_SERVER_CONNECTION_H

#include "service.h"

// So many connections beyond the limit are kept for long enough to be told why they are refused.
enum { SURPLUS_CONNECTIONS = 64 };

typedef struct WebSocket WebSocket;

// The part of an HTTP reply that has still to be sent.
typedef struct {
    const char *rest;
    size_t rest_size;
    char *allocation; // NULL if the body is static
    bool under_way;
} Exchange;

typedef struct {
    Service *service;
    struct lws *wire;
    Address peer;
    Address visitor; // the peer, or whoever it forwards for
    bool forwarded;
    Client *client;  // NULL for a visitor that is spared the limits, and for a proxy that has named none
    Refusal surplus; // the limit on connections that it is over
    Exchange exchange;
    WebSocket *socket; // while it is one
    lws_dll2_t in_porch, among_choked;
    uint64_t progress_ms;
} Connection;

// NULL if it is to be closed without a word.
Connection *connection_new(Service *service, const Address *peer);
void connection_free(Connection *connection);

// Ends it without a word. It is freed in a later turn, when the library notices.
void connection_drop(Connection *connection);

// Decides whose request this is, and charges them for it. `forwarded_for` is empty if it was not sent.
Refusal connection_admit_request(Connection *connection, const char *forwarded_for);

#endif
