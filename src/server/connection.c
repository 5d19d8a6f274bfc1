#include "connection.h"

#include <stdlib.h>

// One address may not take all of the surplus.
enum { SURPLUS_PER_ADDRESS = 8 };

static void release_client(Connection *connection) {
    Service *service = connection->service;
    if (connection->client)
        clients_release(&service->clients, connection->client, uv_now(&service->loop));
    connection->client = NULL;
}

static void count_for(Connection *connection, const Address *visitor, bool forwarded) {
    Service *service = connection->service;
    release_client(connection);
    connection->visitor = address_unmapped(visitor);
    connection->forwarded = forwarded;
    if (connection->surplus == REFUSAL_CONNECTIONS_PER_ADDRESS)
        connection->surplus = REFUSAL_NONE;
    if (!forwarded && address_is_loopback(&connection->visitor) && !service->settings.limit_loopback)
        return;
    connection->client = clients_hold(&service->clients, visitor, uv_now(&service->loop));
    if (!connection->client)
        connection->surplus = REFUSAL_CONNECTIONS;
    else if (!connection->surplus &&
             connection->client->connections > service->settings.limits.connections_per_address)
        connection->surplus = REFUSAL_CONNECTIONS_PER_ADDRESS;
}

Connection *connection_new(Service *service, const Address *peer) {
    const Limits *limits = &service->settings.limits;
    Connection *connection = malloc(sizeof *connection);
    if (!connection)
        return NULL;
    *connection = (Connection){.service = service, .peer = address_unmapped(peer)};
    if (++service->connections > limits->connections)
        connection->surplus = REFUSAL_CONNECTIONS;
    if (!proxies_include(&service->settings.proxies, peer))
        count_for(connection, peer, false);

    const Client *client = connection->client;
    if (service->connections <= limits->connections + SURPLUS_CONNECTIONS &&
        (!client || client->connections <= limits->connections_per_address + SURPLUS_PER_ADDRESS))
        return connection;
    note_refusal(service, connection->surplus, &connection->peer, NULL);
    connection_free(connection);
    return NULL;
}

void connection_free(Connection *connection) {
    release_client(connection);
    lws_dll2_remove(&connection->in_porch);
    lws_dll2_remove(&connection->among_choked);
    connection->service->connections--;
    free(connection->exchange.allocation);
    free(connection);
}

void connection_drop(Connection *connection) {
    shutdown(lws_get_socket_fd(connection->wire), SHUT_RDWR);
}

// Behind a proxy that is not trusted, everyone shares one address, or is spared as loopback.
static void tell_of_untrusted_proxy(Connection *connection) {
    Service *service = connection->service;
    if (service->told_of_untrusted_proxy)
        return;
    service->told_of_untrusted_proxy = true;
    Host host = address_host(&connection->peer);
    LOG(service->log, "forwarding-ignored", "address", host.text, "advice",
        "if this is your proxy, name it with --trust-proxy");
}

Refusal connection_admit_request(Connection *connection, const char *forwarded_for) {
    Service *service = connection->service;
    const Settings *settings = &service->settings;
    service->traffic.requests++;
    // A proxy may carry several visitors' requests on one connection.
    if (proxies_include(&settings->proxies, &connection->peer)) {
        Address visitor = forwarded_client(&settings->proxies, &connection->peer, forwarded_for);
        count_for(connection, &visitor, *forwarded_for != '\0');
    } else if (*forwarded_for) {
        tell_of_untrusted_proxy(connection);
    }
    if (connection->surplus)
        return connection->surplus;
    Client *client = connection->client;
    if (client && !allowance_spend(&client->requests, settings->limits.request_rate, uv_now(&service->loop)))
        return REFUSAL_REQUEST_RATE;
    return REFUSAL_NONE;
}
