// Carries requests from libwebsockets to the routes, and their replies back. A connection that is upgraded
// goes to websocket.c.
#ifndef ORRERY_SERVER_HTTP_H
#define ORRERY_SERVER_HTTP_H

#include <libwebsockets.h>

// Browsers add long client hints, and every program on localhost shares its cookies with us.
enum { LONGEST_REQUEST_HEAD = 32768 };

// Each connection's opaque user data is to be its Connection, which this frees.
extern const struct lws_protocols http_protocol;

#endif
