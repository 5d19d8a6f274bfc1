#include "routes.h"

#include "health.h"
#include "metrics.h"
#include "negotiation.h"
#include "origin.h"

#include <string.h>
#include <strings.h>

#define API_PATH "/api/v1/"
#define SOCKET_PATH API_PATH "socket"
#define METRICS_PATH "/metrics"

enum {
    STATUS_OK = 200,
    STATUS_NOT_MODIFIED = 304,
    STATUS_BAD_REQUEST = 400,
    STATUS_FORBIDDEN = 403,
    STATUS_NOT_FOUND = 404,
    STATUS_METHOD_NOT_ALLOWED = 405,
    STATUS_TOO_MANY_REQUESTS = 429,
    STATUS_UNAVAILABLE = 503
};

static Reply text_reply(unsigned status, const char *text) {
    return (Reply){.status = status,
                   .content_type = "text/plain; charset=utf-8",
                   .cache_control = "no-store",
                   .body = text,
                   .body_size = strlen(text)};
}

static const PageFile *find_file(const char *path) {
    if (strcmp(path, "/") == 0)
        path = "/index.html";
    for (size_t index = 0; index < page_file_count; index++)
        if (strcmp(path, page_files[index].path) == 0)
            return &page_files[index];
    return NULL;
}

static Reply file_reply(const PageFile *file, const Request *request) {
    Encoding encoding = choose_encoding(file, request->accept_encoding);
    const FileForm *form = &file->forms[encoding];
    Reply reply = {.status = STATUS_NOT_MODIFIED,
                   .cache_control = file->immutable ? "public, max-age=31536000, immutable" : "no-cache",
                   .etag = form->etag,
                   .vary = "Accept-Encoding"};
    if (etag_matches(form->etag, request->if_none_match))
        return reply;
    reply.status = STATUS_OK;
    reply.content_type = file->type;
    reply.content_encoding = encoding == ENCODING_IDENTITY ? NULL : encoding_name(encoding);
    reply.body = form->bytes;
    reply.body_size = form->size;
    return reply;
}

static Reply last_reply(unsigned status, const char *text) {
    Reply reply = text_reply(status, text);
    reply.closes = true;
    return reply;
}

static Reply document_reply(HallDocument document) {
    if (!document.body)
        return text_reply(STATUS_UNAVAILABLE, "The server is out of memory.\n");
    return (Reply){.status = document.status,
                   .content_type = document.content_type,
                   .cache_control = "no-store",
                   .body = document.body,
                   .body_size = document.size,
                   .allocation = document.body};
}

static Reply metrics_reply(const Service *service) {
    char *text = metrics_text(service);
    return document_reply((HallDocument){STATUS_OK, METRICS_TYPE, text, text ? strlen(text) : 0});
}

static Reply health_reply(const Service *service) {
    if (hall_figures(service->hall).storage_failing)
        return text_reply(STATUS_UNAVAILABLE, HEALTH_TEXT ", but cannot save games\n");
    return text_reply(STATUS_OK, HEALTH_TEXT "\n");
}

static Reply busy_reply(unsigned status, const char *text) {
    Reply reply = last_reply(status, text);
    reply.retry_after = "10";
    return reply;
}

static Reply refusal_reply(Refusal refusal) {
    switch (refusal) {
    case REFUSAL_CONNECTIONS_PER_ADDRESS:
        return busy_reply(STATUS_TOO_MANY_REQUESTS,
                          "Your address has too many connections to this server.\n");
    case REFUSAL_REQUEST_RATE:
        return busy_reply(STATUS_TOO_MANY_REQUESTS, "Your address has sent too many requests.\n");
    case REFUSAL_HOST:
        return last_reply(STATUS_FORBIDDEN, "This server does not go by that name. --origin would add it.\n");
    case REFUSAL_ORIGIN:
        return last_reply(STATUS_FORBIDDEN,
                          "Pages of that origin may not connect. --origin would let them.\n");
    default:
        return busy_reply(STATUS_UNAVAILABLE, "The server is full.\n");
    }
}

static bool is_at(const Request *request, const char *path) {
    return strcmp(request->path, path) == 0;
}

static bool is_for_api(const Request *request) {
    return strncmp(request->path, API_PATH, strlen(API_PATH)) == 0;
}

static Refusal judge(Connection *connection, const Request *request) {
    const char *const *origins = connection->service->settings.origins;
    Refusal refusal = connection_admit_request(connection, request->forwarded_for);
    bool local = !connection->forwarded && address_is_loopback(&connection->peer);
    // A full server is just when its own machine wants to look at it.
    if (refusal == REFUSAL_CONNECTIONS && local &&
        (is_at(request, HEALTH_PATH) || is_at(request, METRICS_PATH)))
        refusal = REFUSAL_NONE;
    if (refusal)
        return refusal;
    if (local && (is_for_api(request) || is_at(request, METRICS_PATH)) &&
        !host_is_ours(request->host, origins))
        return REFUSAL_HOST;
    if (*request->upgrade && !origin_is_allowed(request->origin, request->host, origins))
        return REFUSAL_ORIGIN;
    return REFUSAL_NONE;
}

Reply route(Connection *connection, const Request *request) {
    Service *service = connection->service;
    Refusal refusal = judge(connection, request);
    if (refusal) {
        const char *name = refusal == REFUSAL_HOST ? request->host : NULL;
        note_refusal(service, refusal, &connection->visitor,
                     refusal == REFUSAL_ORIGIN ? request->origin : name);
        return refusal_reply(refusal);
    }
    if (request->method == METHOD_OTHER) {
        Reply reply = last_reply(STATUS_METHOD_NOT_ALLOWED, "Only GET and HEAD are allowed.\n");
        reply.allow = "GET, HEAD";
        return reply;
    }
    if (request->has_body)
        return last_reply(STATUS_BAD_REQUEST, "GET and HEAD take no body.\n");
    if (is_at(request, SOCKET_PATH))
        return request->method == METHOD_GET && strcasecmp(request->upgrade, "websocket") == 0
                   ? (Reply){.status = STATUS_SWITCHING_PROTOCOLS}
                   : last_reply(STATUS_BAD_REQUEST,
                                "This is a WebSocket. A proxy must pass on the upgrade.\n");
    if (*request->upgrade)
        return last_reply(STATUS_BAD_REQUEST, "The only upgrade is to the WebSocket at " SOCKET_PATH ".\n");
    if (is_for_api(request))
        return document_reply(hall_get(service->hall, request->path + strlen(API_PATH)));
    if (is_at(request, HEALTH_PATH))
        return health_reply(service);
    if (is_at(request, METRICS_PATH))
        return metrics_reply(service);
    const PageFile *file = find_file(request->path);
    return file ? file_reply(file, request) : text_reply(STATUS_NOT_FOUND, "There is no such page.\n");
}
