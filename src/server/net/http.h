// A connection while it speaks HTTP: one request at a time goes to the routes, and its reply comes back. One
// that is upgraded goes to websocket.c.
#ifndef ORRERY_SERVER_NET_HTTP_H
#define ORRERY_SERVER_NET_HTTP_H

#include "connection.h"

// Whether another connection may be accepted now. Each may hold a request's head, which is far more than a
// WebSocket costs, so only a share of the limit on connections may speak HTTP at once. To make room, this
// closes the one that has stalled for longest.
bool http_make_room(Service *service);

void http_start(Connection *connection);
void http_close_all(Service *service);

#endif
