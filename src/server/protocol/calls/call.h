// A request that a transaction answers: all about players, events, chat and alerts, by socket or by HTTP. Its
// handler runs on a thread of the store, where it reads the fields, has the work done, and writes the reply.
#ifndef ORRERY_SERVER_PROTOCOL_CALLS_CALL_H
#define ORRERY_SERVER_PROTOCOL_CALLS_CALL_H

#include "server/players/accounts.h"
#include "server/protocol/fields.h"
#include "server/site/site.h"

typedef struct Call Call;

// False with the call's error.
typedef bool CallHandler(Call *call, Transaction *transaction);

typedef enum {
    FOR_ANYONE,
    FOR_PERSONS,  // a member, a bot, or a guest who has sent `identify`
    FOR_ACCOUNTS, // a member or a bot
    FOR_MEMBERS
} Access;

typedef struct {
    const char *name;
    CallHandler *handle;
    Access access;
    Lane lane;
    CallHandler *begin; // may be NULL. It has a transaction of its own, which passwords_work follows.
    bool needs_visitors;
} Route;

struct Call {
    Task task; // first, so that it leads back here
    Hashing hashing;
    const Route *route;
    bool has_begun;
    void (*done)(Call *call); // on the loop, later; it is then freed
    void *context;

    json_t *body;
    Actor actor; // a copy, which each transaction checks again
    Visitors *visitors;
    Credentials credentials;
    bool clears_cookie;

    // A handler gives a reply, or other text, or neither for "ok". In the end there is text, or an error.
    json_t *reply;
    Buffer text;
    const char *content_type; // NULL for JSON
    Error error;
};

// It takes over the body. False with an error, and `done` is then never called.
bool call_start(Site *site, const Route *route, json_t *body, const Actor *actor, void (*done)(Call *call),
                void *context, Error *error);

// For handlers. The first takes over the reply, which is NULL if memory ran out.
bool call_reply(Call *call, json_t *reply);

// Gives a guest the `name` in the request.
bool call_read_guest_name(Call *call);

// NULL if the routes, which run up to one without a name, have no such.
const Route *route_named(const Route *routes, const char *name);

#endif
