// What each address has used of its limits. An IPv6 client is a /64, since that is what a household is given.
#ifndef ORRERY_SERVER_CLIENTS_H
#define ORRERY_SERVER_CLIENTS_H

#include "address.h"
#include "allowance.h"

#include <libwebsockets.h>

typedef struct {
    char name[INET6_ADDRSTRLEN + sizeof "/64"];
    int connections;
    Allowance requests, messages;
    lws_dll2_t among_idle;
    uint64_t idle_since_ms;
} Client;

// Starts as zero.
typedef struct {
    void *tree;            // unlike a hash table's, its speed does not depend on the addresses chosen
    lws_dll2_owner_t idle; // kept until their allowances are full, or reconnecting would refill them
} Clients;

// Counts one more connection. NULL if memory has run out.
Client *clients_hold(Clients *clients, const Address *address, uint64_t now_ms);
void clients_release(Clients *clients, Client *client, uint64_t now_ms);

// After every client has been released.
void clients_free(Clients *clients);

#endif
