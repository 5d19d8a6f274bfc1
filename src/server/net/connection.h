// One TCP connection. What is written to it in a turn of the loop goes out in one system call.
#ifndef ORRERY_SERVER_NET_CONNECTION_H
#define ORRERY_SERVER_NET_CONNECTION_H

#include "admission.h"
#include "server/buffer.h"

// What speaks on a connection: HTTP, and then perhaps a WebSocket. These are called only from the loop, never
// from within the functions below.
typedef struct {
    void (*received)(void *owner, const char *bytes, size_t size);
    void (*drained)(void *owner); // the kernel has taken all that was written
    void (*closed)(void *owner);  // the connection is freed next
} ConnectionHandler;

typedef struct Connection {
    uv_tcp_t tcp;
    Service *service;
    Admission admission;
    const ConnectionHandler *handler;
    void *owner;

    Buffer output;
    struct BlockedWrite *blocked; // what the kernel had no room for
    bool awaits_flush;
    TAILQ_ENTRY(Connection) among_to_flush;
} Connection;

// Takes over the socket. NULL if it was closed at once. The caller sets the handler.
Connection *connection_new(Service *service, int socket, const Address *peer);

// It starts off. The end of the input closes the connection.
void connection_set_reading(Connection *connection, bool reading);

// Closes the connection if memory has run out.
void connection_write(Connection *connection, const void *bytes, size_t size);

size_t connection_unsent(const Connection *connection);

// Drops the writes of which the kernel has been offered nothing.
void connection_discard_output(Connection *connection);

// Once it has drained: tells the peer that nothing more will come.
void connection_end_output(Connection *connection);

// Drops what is unsent. The handler hears of it at the end of this turn.
void connection_close(Connection *connection);
bool connection_is_closing(const Connection *connection);

#endif
