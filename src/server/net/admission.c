#include "admission.h"

// One address may not take all of the surplus.
enum { SURPLUS_PER_ADDRESS = 8 };

static void release_client(Admission *admission, Service *service) {
    if (admission->client)
        clients_release(&service->clients, admission->client, uv_now(&service->loop));
    admission->client = NULL;
}

static void count_for(Admission *admission, Service *service, const Address *visitor, bool forwarded) {
    release_client(admission, service);
    admission->visitor = address_unmapped(visitor);
    admission->forwarded = forwarded;
    if (admission->surplus == REFUSAL_CONNECTIONS_PER_ADDRESS)
        admission->surplus = REFUSAL_NONE;
    if (!forwarded && address_is_loopback(&admission->visitor) && !service->settings.limit_loopback)
        return;
    admission->client = clients_hold(&service->clients, visitor, uv_now(&service->loop));
    if (!admission->client)
        admission->surplus = REFUSAL_CONNECTIONS;
    else if (!admission->surplus &&
             admission->client->connections > service->settings.limits.connections_per_address)
        admission->surplus = REFUSAL_CONNECTIONS_PER_ADDRESS;
}

bool admission_begin(Admission *admission, Service *service, const Address *peer) {
    const Limits *limits = &service->settings.limits;
    *admission = (Admission){.peer = address_unmapped(peer), .visitor = address_unmapped(peer)};
    if (++service->connections > limits->connections)
        admission->surplus = REFUSAL_CONNECTIONS;
    if (!proxies_include(&service->settings.proxies, peer))
        count_for(admission, service, peer, false);

    const Client *client = admission->client;
    if (service->connections <= limits->connections + SURPLUS_CONNECTIONS &&
        (!client || client->connections <= limits->connections_per_address + SURPLUS_PER_ADDRESS))
        return true;
    note_refusal(service, admission->surplus, &admission->peer, NULL);
    admission_end(admission, service);
    return false;
}

void admission_end(Admission *admission, Service *service) {
    release_client(admission, service);
    service->connections--;
}

// Behind a proxy that is not trusted, everyone shares one address, or is spared as loopback.
static void tell_of_untrusted_proxy(Service *service, const Address *peer) {
    if (service->told_of_untrusted_proxy)
        return;
    service->told_of_untrusted_proxy = true;
    Host host = address_host(peer);
    LOG(service->log, "forwarding-ignored", "address", host.text, "advice",
        "if this is your proxy, name it with --trust-proxy");
}

Refusal admission_of_request(Admission *admission, Service *service, const char *forwarded_for) {
    const Settings *settings = &service->settings;
    service->traffic.requests++;
    // A proxy may carry several visitors' requests on one connection.
    if (proxies_include(&settings->proxies, &admission->peer)) {
        Address visitor = forwarded_client(&settings->proxies, &admission->peer, forwarded_for);
        count_for(admission, service, &visitor, *forwarded_for != '\0');
    } else if (*forwarded_for) {
        tell_of_untrusted_proxy(service, &admission->peer);
    }
    if (admission->surplus)
        return admission->surplus;
    Client *client = admission->client;
    if (client && !rate_limit_spend(&client->requests, settings->limits.request_rate, uv_now(&service->loop)))
        return REFUSAL_REQUEST_RATE;
    return REFUSAL_NONE;
}
