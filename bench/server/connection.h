// WebSocket connections to the server on loopback, each of which has one request under way at a time.
#ifndef ORRERY_BENCH_SERVER_CONNECTION_H
#define ORRERY_BENCH_SERVER_CONNECTION_H

#include <jansson.h>

typedef enum { LINK_CLOSED, LINK_OPENING, LINK_OPEN } LinkState;

typedef struct {
    void (*changed)(void *owner);                      // it opened, closed or failed to open
    void (*heard)(void *owner, const json_t *message); // NULL for one that is not JSON
    void *owner;

    LinkState state;
    struct lws *socket;
    json_t *outgoing;
    char *incoming;
    size_t incoming_size;
} Link;

void links_start(int most);
void links_stop(void);

// How many are in a state other than LINK_CLOSED.
int links_count(LinkState state);

void link_open(Link *link, int port);

// Takes over `request`.
void link_send(Link *link, json_t *request);

#endif
