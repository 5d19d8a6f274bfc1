// Listens for the notices of other nodes, on a connection of its own.
#ifndef ORRERY_SERVER_STORE_SUBSCRIBER_H
#define ORRERY_SERVER_STORE_SUBSCRIBER_H

#include "store.h"

typedef struct Subscriber Subscriber;

// NULL if memory or threads have run out. `url` and `node` must outlast it.
Subscriber *subscriber_start(uv_loop_t *loop, const char *url, const char *node, NoticeHandler *handler,
                             void *context);

// `subscriber` may be NULL.
void subscriber_stop(Subscriber *subscriber);

#endif
