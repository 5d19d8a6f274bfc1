#include "routes.h"

#include "negotiation.h"

#include <string.h>

enum {
    STATUS_OK = 200,
    STATUS_NOT_MODIFIED = 304,
    STATUS_BAD_REQUEST = 400,
    STATUS_NOT_FOUND = 404,
    STATUS_METHOD_NOT_ALLOWED = 405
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

Reply route(const Request *request) {
    if (request->method == METHOD_OTHER) {
        Reply reply = text_reply(STATUS_METHOD_NOT_ALLOWED, "Only GET and HEAD are allowed.\n");
        reply.allow = "GET, HEAD";
        reply.closes = true;
        return reply;
    }
    if (request->has_body) {
        Reply reply = text_reply(STATUS_BAD_REQUEST, "GET and HEAD take no body.\n");
        reply.closes = true;
        return reply;
    }
    if (strcmp(request->path, HEALTH_PATH) == 0)
        return text_reply(STATUS_OK, HEALTH_TEXT);
    const PageFile *file = find_file(request->path);
    return file ? file_reply(file, request) : text_reply(STATUS_NOT_FOUND, "There is no such page.\n");
}
