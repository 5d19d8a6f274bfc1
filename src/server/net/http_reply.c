#include "http_reply.h"

#include "server/page.h"

#include <openssl/evp.h>
#include <openssl/sha.h>
#include <stdio.h>
#include <string.h>

HttpReply http_text_reply(llhttp_status_t status, const char *text) {
    return (HttpReply){.status = status,
                       .content_type = "text/plain; charset=utf-8",
                       .cache_control = "no-store",
                       .body = text,
                       .body_size = strlen(text)};
}

HttpReply http_closing_reply(llhttp_status_t status, const char *text) {
    HttpReply reply = http_text_reply(status, text);
    reply.closes = true;
    return reply;
}

static void write_text(Connection *connection, const char *text) {
    connection_write(connection, text, strlen(text));
}

static void write_header(Connection *connection, const char *name, const char *value) {
    if (!value)
        return;
    write_text(connection, name);
    write_text(connection, ": ");
    write_text(connection, value);
    write_text(connection, "\r\n");
}

// The reason may be empty (RFC 9112, section 4), but people read it in `curl -i` and some programs in errors.
static const char *reason_of(llhttp_status_t status) {
    switch (status) {
    case HTTP_STATUS_OK:
        return "OK";
    case HTTP_STATUS_NOT_MODIFIED:
        return "Not Modified";
    case HTTP_STATUS_FORBIDDEN:
        return "Forbidden";
    case HTTP_STATUS_NOT_FOUND:
        return "Not Found";
    case HTTP_STATUS_METHOD_NOT_ALLOWED:
        return "Method Not Allowed";
    case HTTP_STATUS_CONFLICT:
        return "Conflict";
    case HTTP_STATUS_LENGTH_REQUIRED:
        return "Length Required";
    case HTTP_STATUS_PAYLOAD_TOO_LARGE:
        return "Content Too Large";
    case HTTP_STATUS_UNSUPPORTED_MEDIA_TYPE:
        return "Unsupported Media Type";
    case HTTP_STATUS_TOO_MANY_REQUESTS:
        return "Too Many Requests";
    case HTTP_STATUS_REQUEST_HEADER_FIELDS_TOO_LARGE:
        return "Request Header Fields Too Large";
    default:
        return status < HTTP_STATUS_INTERNAL_SERVER_ERROR ? "Bad Request" : "Service Unavailable";
    }
}

void http_write_head(Connection *connection, const HttpReply *reply) {
    char status_line[64];
    snprintf(status_line, sizeof status_line, "HTTP/1.1 %d %s\r\n", reply->status, reason_of(reply->status));
    write_text(connection, status_line);
    Digits length = digits_of(reply->body_size);
    write_header(connection, "content-type", reply->content_type);
    write_header(connection, "content-encoding", reply->content_encoding);
    write_header(connection, "content-length", reply->body ? length.text : NULL);
    write_header(connection, "cache-control", reply->cache_control);
    write_header(connection, "etag", reply->etag);
    write_header(connection, "vary", reply->vary);
    write_header(connection, "allow", reply->allow);
    write_header(connection, "retry-after", reply->retry_after);
    write_header(connection, "set-cookie", reply->set_cookie);
    write_header(connection, "connection", reply->closes ? "close" : NULL);
    write_header(connection, "content-security-policy",
                 reply->frameable ? page_frameable_security_policy : page_security_policy);
    write_header(connection, "x-content-type-options", "nosniff");
    write_header(connection, "referrer-policy", "no-referrer");
    write_header(connection, "cross-origin-resource-policy",
                 reply->any_origin ? "cross-origin" : "same-origin");
    write_header(connection, "access-control-allow-origin", reply->any_origin ? "*" : NULL);
    write_text(connection, "\r\n");
}

// RFC 6455, section 4.2.2.
void http_write_handshake(Connection *connection, const char *key) {
    static const char suffix[] = "258EAFA5-E914-47DA-95CA-C5AB0DC85B11";
    char challenge[WEBSOCKET_KEY_LENGTH + sizeof suffix];
    unsigned char digest[SHA_DIGEST_LENGTH], answer[2 * SHA_DIGEST_LENGTH];
    snprintf(challenge, sizeof challenge, "%s%s", key, suffix);
    SHA1((const unsigned char *)challenge, strlen(challenge), digest);
    EVP_EncodeBlock(answer, digest, sizeof digest);
    write_text(connection,
               "HTTP/1.1 101 Switching Protocols\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n");
    write_header(connection, "Sec-WebSocket-Accept", (const char *)answer);
    write_text(connection, "\r\n");
}
