// What each request is answered with. Nothing here touches a socket.
#ifndef ORRERY_SERVER_ROUTES_H
#define ORRERY_SERVER_ROUTES_H

#include <stdbool.h>
#include <stddef.h>

#define HEALTH_PATH "/healthz"
#define HEALTH_TEXT "orrery is running\n"

typedef enum { METHOD_GET, METHOD_HEAD, METHOD_OTHER } Method;

// A header that was not sent is empty.
typedef struct {
    Method method;
    const char *path;
    const char *accept_encoding;
    const char *if_none_match;
    bool has_body;
} Request;

// A header that is not to be sent is NULL. The body is static.
typedef struct {
    unsigned status;
    const char *content_type;
    const char *content_encoding;
    const char *cache_control;
    const char *etag;
    const char *vary;
    const char *allow;
    const char *body; // NULL if the status has none. For HEAD, it is what GET would send.
    size_t body_size;
    bool closes; // the request's body is left unread, so the connection ends. Only for a short reply.
} Reply;

Reply route(const Request *request);

#endif
