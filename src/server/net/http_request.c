#include "http_request.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const char *const header_names[HEADER_COUNT] = {
    [HEADER_HOST] = "Host",
    [HEADER_ORIGIN] = "Origin",
    [HEADER_UPGRADE] = "Upgrade",
    [HEADER_FORWARDED_FOR] = "X-Forwarded-For",
    [HEADER_ACCEPT_ENCODING] = "Accept-Encoding",
    [HEADER_IF_NONE_MATCH] = "If-None-Match",
    [HEADER_WEBSOCKET_KEY] = "Sec-WebSocket-Key",
    [HEADER_WEBSOCKET_VERSION] = "Sec-WebSocket-Version",
    [HEADER_COOKIE] = "Cookie",
    [HEADER_CONTENT_TYPE] = "Content-Type",
    [HEADER_FORWARDED_PROTO] = "X-Forwarded-Proto",
};

static int add_to(Buffer *buffer, const char *bytes, size_t size) {
    return !buffer || buffer_add(buffer, bytes, size) ? HPE_OK : HPE_USER;
}

static int on_target(llhttp_t *parser, const char *bytes, size_t size) {
    return add_to(&((HttpRequest *)parser->data)->target, bytes, size);
}

static int on_name(llhttp_t *parser, const char *bytes, size_t size) {
    return add_to(&((HttpRequest *)parser->data)->header_name, bytes, size);
}

static int on_name_complete(llhttp_t *parser) {
    HttpRequest *request = parser->data;
    Buffer *value = NULL;
    for (HeaderName name = 0; name < HEADER_COUNT; name++)
        if (strcasecmp(buffer_text(&request->header_name), header_names[name]) == 0)
            value = &request->headers[name];
    buffer_clear(&request->header_name);
    request->header_value = value;
    return value && value->size > 0 ? add_to(value, ", ", 2) : HPE_OK;
}

static int on_value(llhttp_t *parser, const char *bytes, size_t size) {
    return add_to(((HttpRequest *)parser->data)->header_value, bytes, size);
}

static int on_value_complete(llhttp_t *parser) {
    Buffer *value = ((HttpRequest *)parser->data)->header_value;
    while (value && value->size > 0 && isblank((unsigned char)value->bytes[value->size - 1]))
        value->bytes[--value->size] = '\0';
    return HPE_OK;
}

// In place. A doubled slash, which comes of joining addresses carelessly, counts as one.
static const char *path_of(char *target) {
    char *scheme_end = *target == '/' ? NULL : strstr(target, "://");
    char *path = scheme_end ? scheme_end + 3 + strcspn(scheme_end + 3, "/?") : target, *out = path;
    for (const char *next = path; *next && *next != '?'; next++) {
        char byte = *next;
        if (byte == '%' && isxdigit((unsigned char)next[1]) && isxdigit((unsigned char)next[2]) &&
            strncmp(next, "%00", 3) != 0) {
            byte = (char)strtol((char[]){next[1], next[2], '\0'}, NULL, 16);
            next += 2;
        }
        if (byte != '/' || out == path || out[-1] != '/')
            *out++ = byte;
    }
    *out = '\0';
    return *path ? path : "/";
}

// The parser stops here, so that it never acts on an offer to upgrade.
static int on_head_complete(llhttp_t *parser) {
    HttpRequest *request = parser->data;
    request->method = parser->method;
    const char *question_mark = strchr(buffer_text(&request->target), '?');
    request->query = question_mark ? question_mark + 1 : "";
    request->path = request->target.bytes ? path_of(request->target.bytes) : "/";
    request->content_length = parser->content_length;
    request->is_chunked = parser->flags & F_TRANSFER_ENCODING;
    request->has_body = request->content_length > 0 || request->is_chunked;
    request->keeps_alive =
        parser->http_major == 1 && parser->http_minor > 0 && llhttp_should_keep_alive(parser);
    request->asks_for_websocket =
        parser->upgrade && strcasecmp(http_request_header(request, HEADER_UPGRADE), "websocket") == 0;
    return HPE_PAUSED;
}

void http_request_init(HttpRequest *request) {
    static const llhttp_settings_t callbacks = {
        .on_url = on_target,
        .on_header_field = on_name,
        .on_header_field_complete = on_name_complete,
        .on_header_value = on_value,
        .on_header_value_complete = on_value_complete,
        .on_headers_complete = on_head_complete,
    };
    *request = (HttpRequest){0};
    llhttp_init(&request->parser, HTTP_REQUEST, &callbacks);
    request->parser.data = request;
}

void http_request_clear(HttpRequest *request) {
    buffer_clear(&request->target);
    buffer_clear(&request->body);
    buffer_clear(&request->header_name);
    for (HeaderName name = 0; name < HEADER_COUNT; name++)
        buffer_clear(&request->headers[name]);
    http_request_init(request);
}

size_t http_request_read(HttpRequest *request, const char *bytes, size_t size) {
    size_t room = LONGEST_REQUEST_HEAD - request->size, taken = size < room ? size : room;
    llhttp_errno_t outcome = llhttp_execute(&request->parser, bytes, taken);
    if (outcome == HPE_PAUSED) {
        request->state = HEAD_COMPLETE;
        taken = (size_t)(llhttp_get_error_pos(&request->parser) - bytes);
    } else if (outcome != HPE_OK) {
        request->state = HEAD_MALFORMED;
    } else if (taken == room) {
        request->state = HEAD_TOO_LARGE;
    }
    request->size += taken;
    return taken;
}

size_t http_request_read_body(HttpRequest *request, const char *bytes, size_t size) {
    size_t missing = request->content_length - request->body.size, taken = size < missing ? size : missing;
    if (!buffer_add(&request->body, bytes, taken))
        request->state = HEAD_TOO_LARGE;
    return taken;
}

const char *http_request_header(const HttpRequest *request, HeaderName name) {
    return buffer_text(&request->headers[name]);
}
