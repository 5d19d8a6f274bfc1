// Who is behind a reverse proxy.
#ifndef ORRERY_SERVER_NET_FORWARDED_H
#define ORRERY_SERVER_NET_FORWARDED_H

#include "address.h"

typedef struct {
    struct in6_addr start; // as address_as_v6 gives it
    int bits;
} Network;

typedef struct {
    Network *networks;
    size_t count;
} Proxies;

// An address, or a block such as 10.0.0.0/8.
bool network_parse(Network *out, const char *text);

bool proxies_include(const Proxies *proxies, const Address *address);

// Each proxy appends its own peer to X-Forwarded-For, and whatever precedes that may be made up. So this is
// the last hop that is not one of the `proxies`. If a hop is no address, it is the proxy that wrote it.
Address forwarded_client(const Proxies *proxies, const Address *peer, const char *forwarded_for);

#endif
