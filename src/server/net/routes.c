#include "routes.h"

#include "negotiation.h"
#include "origin.h"
#include "server/health.h"
#include "server/metrics.h"

#include <string.h>
#include <strings.h>

#define API_PATH "/api/v1/"
#define SOCKET_PATH API_PATH "socket"
#define METRICS_PATH "/metrics"

static const PageFile *find_file(const char *path) {
    if (strcmp(path, "/") == 0)
        path = "/index.html";
    for (size_t index = 0; index < page_file_count; index++)
        if (strcmp(path, page_files[index].path) == 0)
            return &page_files[index];
    return NULL;
}

static HttpReply file_reply(const PageFile *file, const HttpRequest *request) {
    Encoding encoding = choose_encoding(file, http_request_header(request, HEADER_ACCEPT_ENCODING));
    const FileForm *form = &file->forms[encoding];
    HttpReply reply = {.status = HTTP_STATUS_NOT_MODIFIED,
                       .cache_control = file->immutable ? "public, max-age=31536000, immutable" : "no-cache",
                       .etag = form->etag,
                       .vary = "Accept-Encoding",
                       .frameable = file->frameable,
                       // A sandboxed frame has no origin, so even its own scripts come from another.
                       .any_origin = file->frameable || file->immutable};
    reply.any_origin |= strncmp(file->path, PREVIEW_PICTURES, strlen(PREVIEW_PICTURES)) == 0;
    if (etag_matches(form->etag, http_request_header(request, HEADER_IF_NONE_MATCH)))
        return reply;
    reply.status = HTTP_STATUS_OK;
    reply.content_type = file->type;
    reply.content_encoding = encoding == ENCODING_IDENTITY ? NULL : encoding_name(encoding);
    reply.body = form->bytes;
    reply.body_size = form->size;
    return reply;
}

HttpReply document_reply(Document document) {
    if (!document.body)
        return http_text_reply(HTTP_STATUS_SERVICE_UNAVAILABLE, "The server is out of memory.\n");
    return (HttpReply){.status = document.status,
                       .content_type = document.content_type,
                       .cache_control = "no-store",
                       .body = document.body,
                       .body_size = document.size,
                       .allocation = document.body};
}

static HttpReply metrics_reply(const Service *service) {
    char *text = metrics_text(service);
    return document_reply((Document){.status = HTTP_STATUS_OK,
                                     .content_type = METRICS_TYPE,
                                     .body = text,
                                     .size = text ? strlen(text) : 0});
}

static HttpReply health_reply(const Service *service) {
    if (protocol_figures(service->protocol).storage_failing)
        return http_text_reply(HTTP_STATUS_SERVICE_UNAVAILABLE, HEALTH_TEXT ", but cannot save games\n");
    return http_text_reply(HTTP_STATUS_OK, HEALTH_TEXT "\n");
}

static HttpReply busy_reply(llhttp_status_t status, const char *text) {
    HttpReply reply = http_closing_reply(status, text);
    reply.retry_after = "10";
    return reply;
}

static HttpReply refusal_reply(Refusal refusal) {
    switch (refusal) {
    case REFUSAL_CONNECTIONS_PER_ADDRESS:
        return busy_reply(HTTP_STATUS_TOO_MANY_REQUESTS,
                          "Your address has too many connections to this server.\n");
    case REFUSAL_REQUEST_RATE:
        return busy_reply(HTTP_STATUS_TOO_MANY_REQUESTS, "Your address has sent too many requests.\n");
    case REFUSAL_HOST:
        return http_closing_reply(HTTP_STATUS_FORBIDDEN,
                                  "This server does not go by that name. --origin would add it.\n");
    case REFUSAL_ORIGIN:
        return http_closing_reply(HTTP_STATUS_FORBIDDEN,
                                  "Pages of that origin may not connect. --origin would let them.\n");
    default:
        return busy_reply(HTTP_STATUS_SERVICE_UNAVAILABLE, "The server is full.\n");
    }
}

static bool is_at(const HttpRequest *request, const char *path) {
    return strcmp(request->path, path) == 0;
}

static bool is_for_api(const HttpRequest *request) {
    return strncmp(request->path, API_PATH, strlen(API_PATH)) == 0;
}

static bool is_for_post_route(const HttpRequest *request) {
    return is_for_api(request) && protocol_takes_post(request->path + strlen(API_PATH));
}

static Refusal find_refusal(Connection *connection, const HttpRequest *request) {
    const char *const *origins = connection->service->settings.origins;
    const char *host = http_request_header(request, HEADER_HOST);
    Admission *admission = &connection->admission;
    Refusal refusal = admission_of_request(admission, connection->service,
                                           http_request_header(request, HEADER_FORWARDED_FOR));
    bool local = !admission->forwarded && address_is_loopback(&admission->peer);
    // A full server is just when its own machine wants to look at it.
    if (refusal == REFUSAL_CONNECTIONS && local &&
        (is_at(request, HEALTH_PATH) || is_at(request, METRICS_PATH)))
        refusal = REFUSAL_NONE;
    if (refusal)
        return refusal;
    bool gives_data =
        is_for_api(request) || protocol_has_preview(request->path) || is_at(request, METRICS_PATH);
    if (local && gives_data && !host_is_ours(host, origins))
        return REFUSAL_HOST;
    if ((request->asks_for_websocket || is_for_post_route(request)) &&
        !origin_is_allowed(http_request_header(request, HEADER_ORIGIN), host, origins))
        return REFUSAL_ORIGIN;
    return REFUSAL_NONE;
}

static HttpReply handshake_reply(const HttpRequest *request) {
    if (request->method != HTTP_GET || !request->asks_for_websocket)
        return http_closing_reply(HTTP_STATUS_BAD_REQUEST,
                                  "This is a WebSocket. A proxy must pass on the upgrade.\n");
    if (strlen(http_request_header(request, HEADER_WEBSOCKET_KEY)) != WEBSOCKET_KEY_LENGTH ||
        strcmp(http_request_header(request, HEADER_WEBSOCKET_VERSION), "13") != 0)
        return http_closing_reply(HTTP_STATUS_BAD_REQUEST,
                                  "A WebSocket needs version 13, and a key of 16 bytes.\n");
    return (HttpReply){.status = HTTP_STATUS_SWITCHING_PROTOCOLS};
}

// A page of another site can send JSON only after asking, which it is never allowed. So this guards against
// cross-site requests even where the Origin header and the cookie's SameSite would not.
static HttpReply post_reply(const HttpRequest *request) {
    static const char json[] = "application/json";
    const char *type = http_request_header(request, HEADER_CONTENT_TYPE);
    if (request->method != HTTP_POST) {
        HttpReply reply = http_closing_reply(HTTP_STATUS_METHOD_NOT_ALLOWED, "Only POST is allowed.\n");
        reply.allow = "POST";
        return reply;
    }
    if (strcspn(type, "; ") != strlen(json) || strncasecmp(type, json, strlen(json)) != 0)
        return http_closing_reply(HTTP_STATUS_UNSUPPORTED_MEDIA_TYPE, "The body must be application/json.\n");
    if (request->is_chunked)
        return http_closing_reply(HTTP_STATUS_LENGTH_REQUIRED, "The body needs a Content-Length.\n");
    if (request->content_length > LONGEST_REQUEST_BODY)
        return http_closing_reply(HTTP_STATUS_PAYLOAD_TOO_LARGE, "A request's body may have 8 KB.\n");
    return (HttpReply){.document_path = request->path + strlen(API_PATH)};
}

HttpReply route(Connection *connection, const HttpRequest *request) {
    Service *service = connection->service;
    if (request->state == HEAD_TOO_LARGE)
        return http_closing_reply(
            HTTP_STATUS_REQUEST_HEADER_FIELDS_TOO_LARGE,
            "A request's head may have 32 KB. Clearing this host's cookies may help.\n");
    if (request->state == HEAD_MALFORMED)
        return http_closing_reply(HTTP_STATUS_BAD_REQUEST, "That is not a request in HTTP/1.1.\n");
    Refusal refusal = find_refusal(connection, request);
    if (refusal) {
        const char *host = refusal == REFUSAL_HOST ? http_request_header(request, HEADER_HOST) : NULL;
        note_refusal(service, refusal, &connection->admission.visitor,
                     refusal == REFUSAL_ORIGIN ? http_request_header(request, HEADER_ORIGIN) : host);
        return refusal_reply(refusal);
    }
    if (is_for_post_route(request))
        return post_reply(request);
    if (request->method != HTTP_GET && request->method != HTTP_HEAD) {
        HttpReply reply =
            http_closing_reply(HTTP_STATUS_METHOD_NOT_ALLOWED, "Only GET and HEAD are allowed.\n");
        reply.allow = "GET, HEAD";
        return reply;
    }
    if (request->has_body)
        return http_closing_reply(HTTP_STATUS_BAD_REQUEST, "GET and HEAD take no body.\n");
    if (is_at(request, SOCKET_PATH))
        return handshake_reply(request);
    if (request->asks_for_websocket)
        return http_closing_reply(HTTP_STATUS_BAD_REQUEST, "The only WebSocket is at " SOCKET_PATH ".\n");
    if (is_for_api(request))
        return (HttpReply){.document_path = request->path + strlen(API_PATH)};
    if (protocol_has_preview(request->path))
        return (HttpReply){.document_path = request->path};
    if (is_at(request, HEALTH_PATH))
        return health_reply(service);
    if (is_at(request, METRICS_PATH))
        return metrics_reply(service);
    const PageFile *file = find_file(request->path);
    return file ? file_reply(file, request)
                : http_text_reply(HTTP_STATUS_NOT_FOUND, "There is no such page.\n");
}
