// WebSocket connections to the server on loopback, each of which has one request under way at a time.
#ifndef ORRERY_BENCH_SERVER_CONNECTION_H
#define ORRERY_BENCH_SERVER_CONNECTION_H

#include <jansson.h>
#include <stddef.h>

typedef enum { CONNECTION_CLOSED, CONNECTION_OPENING, CONNECTION_OPEN } ConnectionState;

typedef struct {
    void (*changed)(void *owner);                                   // it opened, closed or failed to open
    void (*on_message)(void *owner, const char *text, size_t size); // the text ends in a null
    void *owner;

    ConnectionState state;
    struct Socket *socket; // NULL while it is closed
} Connection;

void connections_start(int most);
void connections_stop(void);

// How many are in a state other than CONNECTION_CLOSED.
int connections_count(ConnectionState state);

void connection_open(Connection *connection, int port);

// Drops it, as a lost network would.
void connection_close(Connection *connection);

// Takes over `request`.
void connection_send(Connection *connection, json_t *request);

#endif
