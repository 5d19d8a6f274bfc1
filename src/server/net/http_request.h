// Reads an HTTP request, as its bytes arrive.
#ifndef ORRERY_SERVER_NET_HTTP_REQUEST_H
#define ORRERY_SERVER_NET_HTTP_REQUEST_H

#include "server/buffer.h"

#include <llhttp.h>

// Browsers add long client hints, and every program on localhost shares its cookies with us.
enum { LONGEST_REQUEST_HEAD = 32768, LONGEST_REQUEST_BODY = 8192 };

// The headers that are kept.
typedef enum {
    HEADER_HOST,
    HEADER_ORIGIN,
    HEADER_UPGRADE,
    HEADER_FORWARDED_FOR,
    HEADER_ACCEPT_ENCODING,
    HEADER_IF_NONE_MATCH,
    HEADER_WEBSOCKET_KEY,
    HEADER_WEBSOCKET_VERSION,
    HEADER_COOKIE,
    HEADER_CONTENT_TYPE,
    HEADER_FORWARDED_PROTO,
    HEADER_COUNT
} HeaderName;

typedef enum { HEAD_UNFINISHED, HEAD_COMPLETE, HEAD_MALFORMED, HEAD_TOO_LARGE } HeadState;

typedef struct {
    HeadState state;
    size_t size; // of the head so far

    // Once it is complete.
    llhttp_method_t method;
    const char *path;  // decoded, and without the query
    const char *query; // as it was sent, without the question mark
    uint64_t content_length;
    Buffer body; // as much as has been read
    bool has_body, is_chunked, keeps_alive, asks_for_websocket;

    llhttp_t parser;
    Buffer target, header_name, headers[HEADER_COUNT];
    Buffer *header_value; // NULL in a header that is not kept
} HttpRequest;

// The request must then stay where it is, until it is cleared.
void http_request_init(HttpRequest *request);
void http_request_clear(HttpRequest *request);

// Returns how many of the bytes belonged to the head.
size_t http_request_read(HttpRequest *request, const char *bytes, size_t size);

// The same for the body, which is read only when it is wanted. It is whole once it has `content_length`.
size_t http_request_read_body(HttpRequest *request, const char *bytes, size_t size);

// Empty if it was not sent. The values of one that was sent several times are joined with commas.
const char *http_request_header(const HttpRequest *request, HeaderName name);

#endif
