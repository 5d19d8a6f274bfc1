#include "clients.h"

#include <search.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int compare_names(const void *left, const void *right) {
    return strcmp(((const Client *)left)->name, ((const Client *)right)->name);
}

static void name_after(Client *client, const Address *address) {
    Address block = address_unmapped(address);
    bool is_v6 = block.any.sa_family == AF_INET6;
    if (is_v6)
        memset(block.v6.sin6_addr.s6_addr + 8, 0, 8);
    snprintf(client->name, sizeof client->name, "%s%s", address_host(&block).text, is_v6 ? "/64" : "");
}

static void forget_idle(Clients *clients, uint64_t now_ms) {
    for (Client *client; (client = TAILQ_FIRST(&clients->idle));) {
        if (now_ms - client->idle_since_ms < BURST_SECONDS * UINT64_C(1000))
            return;
        TAILQ_REMOVE(&clients->idle, client, among_idle);
        tdelete(client, &clients->tree, compare_names);
        free(client);
    }
}

void clients_init(Clients *clients) {
    clients->tree = NULL;
    TAILQ_INIT(&clients->idle);
}

Client *clients_hold(Clients *clients, const Address *address, uint64_t now_ms) {
    forget_idle(clients, now_ms);
    Client *fresh = calloc(1, sizeof *fresh);
    if (!fresh)
        return NULL;
    name_after(fresh, address);
    Client **found = tsearch(fresh, &clients->tree, compare_names);
    Client *client = found ? *found : NULL;
    if (client && client != fresh && client->connections == 0)
        TAILQ_REMOVE(&clients->idle, client, among_idle);
    if (client != fresh)
        free(fresh);
    if (client)
        client->connections++;
    return client;
}

void clients_release(Clients *clients, Client *client, uint64_t now_ms) {
    if (--client->connections > 0)
        return;
    client->idle_since_ms = now_ms;
    TAILQ_INSERT_TAIL(&clients->idle, client, among_idle);
}

void clients_free(Clients *clients) {
    forget_idle(clients, UINT64_MAX);
}
