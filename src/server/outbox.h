// The messages that wait for one WebSocket's reader.
#ifndef ORRERY_SERVER_OUTBOX_H
#define ORRERY_SERVER_OUTBOX_H

#include <libwebsockets.h>
#include <stdbool.h>

typedef struct Letter Letter;

// Starts as zero.
typedef struct {
    Letter *first, *last;
    size_t size; // of all their texts
} Outbox;

// False if memory has run out.
bool outbox_add(Outbox *outbox, const char *text, size_t size);

// Writes what the connection takes, up to its share of one turn of the loop. False if it is broken.
bool outbox_write(Outbox *outbox, struct lws *wire);

void outbox_clear(Outbox *outbox);

#endif
