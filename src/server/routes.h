// What each request is answered with. Nothing here touches a socket.
#ifndef ORRERY_SERVER_ROUTES_H
#define ORRERY_SERVER_ROUTES_H

#include "connection.h"

typedef enum { METHOD_GET, METHOD_HEAD, METHOD_OTHER } Method;

// A header that was not sent is empty.
typedef struct {
    Method method;
    const char *path;
    const char *host;
    const char *origin;
    const char *upgrade;
    const char *forwarded_for;
    const char *accept_encoding;
    const char *if_none_match;
    bool has_body;
} Request;

enum { STATUS_SWITCHING_PROTOCOLS = 101 };

// A header that is not to be sent is NULL.
typedef struct {
    unsigned status;
    const char *content_type;
    const char *content_encoding;
    const char *cache_control;
    const char *etag;
    const char *vary;
    const char *allow;
    const char *retry_after;
    const char *body; // NULL if the status has none. For HEAD, it is what GET would send.
    size_t body_size;
    char *allocation; // the body again, if the caller is to free it
    bool closes;      // the connection ends, with any body of the request unread. Only for a short reply.
} Reply;

// A request for an upgrade gets STATUS_SWITCHING_PROTOCOLS, or a reply that closes.
Reply route(Connection *connection, const Request *request);

#endif
