// Carries requests from libwebsockets to the routes, and their replies back.
#ifndef ORRERY_SERVER_HTTP_H
#define ORRERY_SERVER_HTTP_H

#include <libwebsockets.h>

extern const struct lws_protocols http_protocol;

#endif
