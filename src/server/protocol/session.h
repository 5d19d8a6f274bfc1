// A session from the inside, and how it is answered.
#ifndef ORRERY_SERVER_PROTOCOL_SESSION_H
#define ORRERY_SERVER_PROTOCOL_SESSION_H

#include "protocol.h"
#include "server/buffer.h"
#include "server/site/site.h"

#include <jansson.h>

struct Protocol {
    ProtocolSettings settings;
    Games *games;
    Site *site;
    uv_loop_t *loop;
    LIST_HEAD(, Feed) feeds;
    void *subjects;                  // a tree of <search.h>: what is followed, by id
    LIST_HEAD(, Session) identified; // the latest first
    struct Lobby *lobby;
    size_t pending_bytes; // that unanswered requests hold
    uint64_t error_replies;
};

struct Session {
    Protocol *protocol;
    void *connection; // NULL once it has closed
    Actor actor;
    int holds;  // it is freed once it has closed and none of its requests is pending
    int queued; // requests that came while their game was busy
    int watch_count;
    LIST_HEAD(, Watch) watches;
    bool follows_lobby;
    LIST_ENTRY(Session) among_followers;
    int follow_count;
    LIST_HEAD(, Follow) follows;

    // Until a sign-in has been checked, requests wait.
    struct {
        bool is_due, is_running;
        json_t *waiting; // an array of requests, or NULL
        size_t waiting_bytes;
    } check;
    char guest[ID_SIZE]; // who it is while it is signed out
    bool is_identified;
    LIST_ENTRY(Session) among_identified;
};

// Where a reply goes.
typedef struct {
    Session *session;
    bool has_ref;
    json_int_t ref;
} ReplyTo;

// A request, with its JSON, which lasts only for the call.
typedef void RequestHandler(const ReplyTo *to, const json_t *body);

enum { MAX_QUEUED_PER_SESSION = 64 };
#define TOO_MANY_WAITING "too many requests are waiting: let the replies come first"

// Hands a request, which it takes over, to its handler. A `refusal` that is not NULL is the reply instead.
void session_dispatch(Session *session, json_t *body, const Error *refusal);

// Keeps the session for a request that holds so many bytes until it is answered.
bool session_hold(Session *session, size_t bytes, Error *error);
void session_release(Session *session, size_t bytes);

bool session_afford(Session *session, int effort, Error *error);

// Empty text, for which memory ran out, is not sent.
void session_send(Session *session, const Buffer *text, bool droppable);

// Each takes a JSON object. The second takes it over. If memory ran out for it, the reply is an error.
void reply_with_text(const ReplyTo *to, const Buffer *text);
void reply_with(const ReplyTo *to, json_t *reply);

void reply_ok(const ReplyTo *to);
void reply_error(const ReplyTo *to, const Error *error);

#endif
