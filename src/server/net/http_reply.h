// An HTTP reply, and how its head is written.
#ifndef ORRERY_SERVER_NET_HTTP_REPLY_H
#define ORRERY_SERVER_NET_HTTP_REPLY_H

#include "connection.h"

#include <llhttp.h>

// A header that is not to be sent is NULL.
typedef struct {
    const char *document_path; // if set, the reply is to come from protocol_answer, and the rest is unset
    llhttp_status_t status;
    const char *content_type;
    const char *content_encoding;
    const char *cache_control;
    const char *etag;
    const char *vary;
    const char *allow;
    const char *retry_after;
    const char *set_cookie;
    const char *body; // NULL if the status has none. For HEAD, it is what GET would send.
    size_t body_size;
    char *allocation; // the body again, if it is to be freed
    bool closes;      // the connection then ends, with any body of the request ignored
    bool frameable;   // any site may show it in a frame
    bool any_origin;  // any site may load and read it
} HttpReply;

// `text` must outlive the reply.
HttpReply http_text_reply(llhttp_status_t status, const char *text);
HttpReply http_closing_reply(llhttp_status_t status, const char *text);

void http_write_head(Connection *connection, const HttpReply *reply);

// Accepts a WebSocket whose Sec-WebSocket-Key was `key`.
enum { WEBSOCKET_KEY_LENGTH = 24 };
void http_write_handshake(Connection *connection, const char *key);

#endif
