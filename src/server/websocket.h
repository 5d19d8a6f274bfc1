// Carries messages between a WebSocket and the hall, within the limits, and finds out whether its peer lives.
#ifndef ORRERY_SERVER_WEBSOCKET_H
#define ORRERY_SERVER_WEBSOCKET_H

#include "connection.h"

// Those of these that return false want the connection closed.
bool websocket_open(Connection *connection);
void websocket_receive(WebSocket *socket, const char *bytes, size_t size);
void websocket_receive_pong(WebSocket *socket, const char *bytes, size_t size);
bool websocket_receive_close(WebSocket *socket);
bool websocket_write(WebSocket *socket);
void websocket_free(WebSocket *socket);

// The hall's `send`, whose `connection` is a WebSocket.
void websocket_send(void *connection, const char *text, size_t size, bool droppable);

// Tells every peer that the server is going away. All have then left the hall.
void websockets_go_away(Service *service);

#endif
