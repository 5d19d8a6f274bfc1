// What each request is answered with. Nothing here touches a socket.
#ifndef ORRERY_SERVER_NET_ROUTES_H
#define ORRERY_SERVER_NET_ROUTES_H

#include "http_reply.h"
#include "http_request.h"

// For a head that is no longer unfinished. A WebSocket is accepted with HTTP_STATUS_SWITCHING_PROTOCOLS.
HttpReply route(Connection *connection, const HttpRequest *request);

HttpReply document_reply(Document document);

#endif
