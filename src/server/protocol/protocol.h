// The protocol (docs/program/protocol.md): JSON in becomes commands for the games, and what happened goes out
// as JSON. Nothing here touches a socket. All calls are made on the loop's thread.
#ifndef ORRERY_SERVER_PROTOCOL_PROTOCOL_H
#define ORRERY_SERVER_PROTOCOL_PROTOCOL_H

#include "server/games/games.h"

typedef struct Protocol Protocol;

// One connection.
typedef struct Session Session;

typedef struct {
    GamesSettings games;
    SiteSettings site;
    int watches_per_connection;

    // Queues a copy of a message for the `connection` given to session_open. It never calls back. One that is
    // `droppable` may be left out if the reader is behind.
    void (*send)(void *connection, const char *text, size_t size, bool droppable);
} ProtocolSettings;

// Opens the games too. NULL on failure, with a sentence in `error`.
Protocol *protocol_open(uv_loop_t *loop, const ProtocolSettings *settings, char error[ERROR_SIZE]);

// After every session has closed. What is pending is saved, and all is freed once the loop has run out.
void protocol_close(Protocol *protocol);

// `client` is the address by which limits are counted, or NULL for one that is spared them. NULL if memory
// has run out.
Session *session_open(Protocol *protocol, void *connection, const char *client);

// The Cookie header of its handshake, before any message.
void session_take_cookies(Session *session, const char *cookies);

void session_receive(Session *session, const char *text, size_t size);

// The round trip that the transport has last measured on this connection.
void session_note_lag(Session *session, int round_trip_ms);

// Nothing is sent to its connection afterwards.
void session_close(Session *session);

typedef struct {
    unsigned status;
    const char *content_type; // static
    char *body;               // the receiver frees it; NULL if memory has run out
    size_t size;
    char set_cookie[160]; // empty for none
} Document;

typedef void DocumentReceiver(void *context, Document document);

// Text that was not sent may be NULL. It need last only for the call.
typedef struct {
    const char *path;  // decoded: what follows "/api/v1/", or the whole path of a preview
    const char *query; // as it was sent
    const char *host, *cookies;
    const char *client; // as for a session
    bool is_secure;     // the visitor's own connection is HTTPS
    const char *body;   // JSON; NULL but in a POST
    size_t body_size;
} ApiRequest;

bool protocol_takes_post(const char *path);

// Whether a whole path is that of a link to a game or an event, which chat apps preview.
bool protocol_has_preview(const char *path);

// Now or later.
void protocol_answer(Protocol *protocol, const ApiRequest *request, DocumentReceiver *receive, void *context);

GamesFigures protocol_figures(const Protocol *protocol);
uint64_t protocol_error_replies(const Protocol *protocol);

#endif
