// What each address has used of its limits. An IPv6 client is a /64, since that is what a household is given.
#ifndef ORRERY_SERVER_NET_CLIENTS_H
#define ORRERY_SERVER_NET_CLIENTS_H

#include "address.h"
#include "rate_limit.h"

#include <sys/queue.h>

typedef struct Client {
    char name[INET6_ADDRSTRLEN + sizeof "/64"];
    int connections;
    RateLimit requests, messages;
    TAILQ_ENTRY(Client) among_idle;
    uint64_t idle_since_ms;
} Client;

typedef struct {
    void *tree; // unlike a hash table's, its speed does not depend on the addresses chosen
    TAILQ_HEAD(, Client)
    idle; // kept until their rate limits have recovered, or reconnecting would reset them
} Clients;

void clients_init(Clients *clients);

// Counts one more connection. NULL if memory has run out.
Client *clients_hold(Clients *clients, const Address *address, uint64_t now_ms);
void clients_release(Clients *clients, Client *client, uint64_t now_ms);

// After every client has been released.
void clients_free(Clients *clients);

#endif
