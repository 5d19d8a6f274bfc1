// Carries messages between a WebSocket and its session, within the limits, and finds out whether its peer
// lives.
#ifndef ORRERY_SERVER_NET_WEBSOCKET_H
#define ORRERY_SERVER_NET_WEBSOCKET_H

#include "connection.h"

// Takes over a connection whose handshake has been answered. `bytes` came after the request.
void websocket_start(Connection *connection, const char *cookies, const char *bytes, size_t size);

// The protocol's `send`, whose `connection` is a WebSocket.
void websocket_send(void *connection, const char *text, size_t size, bool droppable);

// Tells every peer that the server is going away. Their sessions are then closed.
void websockets_go_away(Service *service);
void websockets_close_all(Service *service);

#endif
