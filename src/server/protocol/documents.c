// The routes under /api/v1/. The previews of links are handed on.
#include "calls/routes.h"
#include "cookie.h"
#include "lobby.h"
#include "messages.h"
#include "pgn.h"
#include "previews.h"

#include <curl/curl.h>
#include <stdlib.h>
#include <string.h>

#define JSON_TYPE "application/json"

enum { MOST_PARAMETERS = 16 };

typedef struct {
    GameCommand look;
    Games *games;
    bool as_pgn, is_secure;
    DocumentReceiver *receive;
    void *context;
} Exchange;

static unsigned status_of(ErrorCode code) {
    switch (code) {
    case ERROR_MALFORMED:
    case ERROR_INVALID:
        return 400;
    case ERROR_FORBIDDEN:
    case ERROR_SIGNED_OUT:
        return 403;
    case ERROR_NOT_FOUND:
        return 404;
    case ERROR_TAKEN:
        return 409;
    case ERROR_LIMIT:
        return 429;
    default:
        return 503;
    }
}

static Document document_of(unsigned status, const char *content_type, Buffer text) {
    return (Document){.status = status, .content_type = content_type, .body = text.bytes, .size = text.size};
}

static Document error_document(const Error *error) {
    return document_of(status_of(error->code), JSON_TYPE, error_message(error));
}

static Document found(const char *content_type, Buffer text) {
    return text.bytes ? document_of(200, content_type, text) : error_document(&storage_error);
}

static Buffer pgn_of(Games *games, const GameRow *row) {
    Buffer text = {0};
    pgn_add(&text, games_replay(games, row), row, NULL);
    return text;
}

static void finish(Exchange *exchange, Document document) {
    exchange->receive(exchange->context, document);
    free(exchange);
}

static void on_game(GameCommand *look, LiveGame *game, const Error *error) {
    Exchange *exchange = look->context;
    finish(exchange, error              ? error_document(error)
                     : exchange->as_pgn ? found(PGN_TYPE, pgn_of(exchange->games, game_row(game)))
                                        : found(JSON_TYPE, game_message(game, 0)));
}

static void on_lobby(void *exchange, const Buffer *text) {
    Buffer copy = {0};
    if (text)
        buffer_add(&copy, text->bytes, text->size);
    finish(exchange, found(JSON_TYPE, copy));
}

static void get_game(Exchange *exchange, const char *name) {
    // One more character keeps too long a name from passing for an id.
    char id[ID_LENGTH + 2];
    exchange->as_pgn = strlen(name) > ID_LENGTH && strcmp(name + ID_LENGTH, ".pgn") == 0;
    snprintf(id, sizeof id, "%.*s", ID_LENGTH + !exchange->as_pgn, name);
    exchange->look = (GameCommand){.kind = COMMAND_LOOK, .done = on_game, .context = exchange};
    if (!games_submit(exchange->games, id, &exchange->look))
        finish(exchange, error_document(&storage_error));
}

static void on_called(Call *call) {
    Exchange *exchange = call->context;
    if (call->error.code) {
        finish(exchange, error_document(&call->error));
        return;
    }
    Document document = found(call->content_type ? call->content_type : JSON_TYPE, call->text);
    call->text = (Buffer){0};
    if (call->clears_cookie || *call->credentials.cookie.text)
        cookie_write(document.set_cookie, sizeof document.set_cookie, call->credentials.cookie.text,
                     exchange->is_secure);
    finish(exchange, document);
}

// `pair` is NAME=VALUE. An empty value, as a form sends it, counts as none. Only `limit` is a number.
static bool add_parameter(json_t *object, const char *pair, size_t length) {
    size_t name_length = strcspn(pair, "=&");
    if (name_length + 1 >= length)
        return true;
    int size = 0;
    char *name = curl_easy_unescape(NULL, pair, (int)name_length, NULL);
    char *value = curl_easy_unescape(NULL, pair + name_length + 1, (int)(length - name_length - 1), &size);
    bool is_number =
        name && value && strcmp(name, "limit") == 0 && strspn(value, "0123456789") == (size_t)size;
    bool is_added = name && value && !json_object_get(object, name) &&
                    json_object_set_new(object, name,
                                        is_number ? json_integer(strtoll(value, NULL, 10))
                                                  : json_stringn(value, (size_t)size)) == 0;
    curl_free(name);
    curl_free(value);
    return is_added;
}

// NULL if one is given twice or is not UTF-8, or if there are too many.
static json_t *read_parameters(const char *query) {
    json_t *object = json_object();
    for (int count = 0; query && *query; count++) {
        size_t length = strcspn(query, "&");
        if (count == MOST_PARAMETERS || !add_parameter(object, query, length)) {
            json_decref(object);
            return NULL;
        }
        query += length + (query[length] == '&');
    }
    return object;
}

// "events/abc.pgn" is the route "events/ID.pgn", whose `id` is "abc".
static const Route *find_get_route(const char *path, json_t *parameters) {
    const char *slash = strchr(path, '/');
    if (!slash)
        return route_named(get_routes, path);
    size_t length = strcspn(slash + 1, "./");
    char name[64];
    snprintf(name, sizeof name, "%.*s/ID%s", (int)(slash - path), path, slash + 1 + length);
    return json_object_set_new(parameters, "id", json_stringn(slash + 1, length)) == 0
               ? route_named(get_routes, name)
               : NULL;
}

static bool start_call(Exchange *exchange, Protocol *protocol, const ApiRequest *request, Error *error) {
    json_t *body = request->body ? json_loadb(request->body, request->body_size, JSON_REJECT_DUPLICATES, NULL)
                                 : read_parameters(request->query);
    const Route *route =
        request->body ? route_named(post_routes, request->path) : find_get_route(request->path, body);
    if (!json_is_object(body))
        reject(error, ERROR_MALFORMED,
               request->body ? "the body must be one JSON object, in UTF-8, with each field once"
                             : "the query must be in UTF-8, with each parameter once");
    else if (!route)
        reject(error, ERROR_NOT_FOUND, "there is no such route");
    if (!json_is_object(body) || !route) {
        json_decref(body);
        return false;
    }
    Actor actor = {.client_hash = request->client ? token_hash(request->client) : (Token){""},
                   .sign_in = cookie_sign_in(request->cookies)};
    return call_start(protocol->site, route, body, &actor, on_called, exchange, error);
}

bool protocol_takes_post(const char *path) {
    return route_named(post_routes, path);
}

void protocol_answer(Protocol *protocol, const ApiRequest *request, DocumentReceiver *receive,
                     void *context) {
    static const char games[] = "games/";
    if (preview_answer(protocol, request, receive, context))
        return;
    Exchange *exchange = malloc(sizeof *exchange);
    if (!exchange) {
        receive(context, (Document){0});
        return;
    }
    *exchange = (Exchange){
        .games = protocol->games, .is_secure = request->is_secure, .receive = receive, .context = context};
    Error error;
    if (strncmp(request->path, games, strlen(games)) == 0)
        get_game(exchange, request->path + strlen(games));
    else if (strcmp(request->path, "lobby") == 0)
        lobby_read(protocol->lobby, on_lobby, exchange);
    else if (!start_call(exchange, protocol, request, &error))
        finish(exchange, error_document(&error));
}
