#include "address.h"

#include <stdio.h>
#include <string.h>

static bool is_v6(const Address *address) {
    return address->any.sa_family == AF_INET6;
}

bool address_parse(Address *out, const char *host, uint16_t port) {
    if (strcmp(host, "localhost") == 0)
        host = "127.0.0.1";
    return uv_ip4_addr(host, port, &out->v4) == 0 || uv_ip6_addr(host, port, &out->v6) == 0;
}

socklen_t address_size(const Address *address) {
    return is_v6(address) ? sizeof address->v6 : sizeof address->v4;
}

uint16_t address_port(const Address *address) {
    return ntohs(is_v6(address) ? address->v6.sin6_port : address->v4.sin_port);
}

Host address_host(const Address *address) {
    Host host = {""};
    if (is_v6(address))
        uv_ip6_name(&address->v6, host.text, sizeof host.text);
    else
        uv_ip4_name(&address->v4, host.text, sizeof host.text);
    return host;
}

Url address_url(const Address *address) {
    Url url;
    snprintf(url.text, sizeof url.text, is_v6(address) ? "http://[%s]:%u" : "http://%s:%u",
             address_host(address).text, address_port(address));
    return url;
}

enum { MAPPED_V4_OFFSET = 12 };

struct in6_addr address_as_v6(const Address *address) {
    if (is_v6(address))
        return address->v6.sin6_addr;
    struct in6_addr mapped = {.s6_addr = {[MAPPED_V4_OFFSET - 2] = 0xFF, 0xFF}};
    memcpy(mapped.s6_addr + MAPPED_V4_OFFSET, &address->v4.sin_addr, sizeof address->v4.sin_addr);
    return mapped;
}

Address address_unmapped(const Address *address) {
    if (!is_v6(address) || !IN6_IS_ADDR_V4MAPPED(&address->v6.sin6_addr))
        return *address;
    Address plain = {.v4 = {.sin_family = AF_INET, .sin_port = address->v6.sin6_port}};
    memcpy(&plain.v4.sin_addr, address->v6.sin6_addr.s6_addr + MAPPED_V4_OFFSET, sizeof plain.v4.sin_addr);
    return plain;
}

// Whether the address starts with these two bytes, of which the first `bits` count.
static bool in_block(const struct sockaddr_in *address, unsigned first, unsigned second, int bits) {
    return ntohl(address->sin_addr.s_addr) >> (32 - bits) == (first << 8 | second) >> (16 - bits);
}

bool address_is_loopback(const Address *address) {
    return is_v6(address) ? IN6_IS_ADDR_LOOPBACK(&address->v6.sin6_addr) : in_block(&address->v4, 127, 0, 8);
}

static bool is_wildcard(const Address *address) {
    return is_v6(address) ? IN6_IS_ADDR_UNSPECIFIED(&address->v6.sin6_addr)
                          : address->v4.sin_addr.s_addr == htonl(INADDR_ANY);
}

Address local_address(const Address *listening) {
    Address local = *listening;
    if (is_wildcard(listening))
        address_parse(&local, "127.0.0.1", address_port(listening));
    return local;
}

// Containers, virtual machines and VPNs bring interfaces that no phone in the room can reach.
static bool is_virtual(const char *name) {
    static const char *const prefixes[] = {"docker", "br-", "veth", "virbr",     "vbox",
                                           "vmnet",  "lxc", "lxd",  "podman",    "utun",
                                           "tun",    "tap", "wg",   "tailscale", "zt"};
    for (size_t index = 0; index < sizeof prefixes / sizeof *prefixes; index++)
        if (strncmp(name, prefixes[index], strlen(prefixes[index])) == 0)
            return true;
    return false;
}

typedef enum { UNUSABLE, VIRTUAL, SELF_ASSIGNED, PUBLIC, PRIVATE, USUAL_AT_HOME } Promise;

static Promise promise_of(const uv_interface_address_t *interface) {
    const struct sockaddr_in *address = &interface->address.address4;
    if (interface->is_internal || address->sin_family != AF_INET)
        return UNUSABLE;
    if (is_virtual(interface->name))
        return VIRTUAL;
    if (in_block(address, 169, 254, 16))
        return SELF_ASSIGNED;
    if (in_block(address, 192, 168, 16))
        return USUAL_AT_HOME;
    return in_block(address, 10, 0, 8) || in_block(address, 172, 16, 12) ? PRIVATE : PUBLIC;
}

bool network_address(Address *out, const Address *listening, const uv_interface_address_t *interfaces,
                     int count) {
    *out = *listening;
    if (!is_wildcard(listening))
        return !address_is_loopback(listening);
    Promise best = UNUSABLE;
    for (int index = 0; index < count; index++) {
        if (promise_of(&interfaces[index]) <= best)
            continue;
        best = promise_of(&interfaces[index]);
        out->v4 = interfaces[index].address.address4;
        out->v4.sin_port = htons(address_port(listening));
    }
    return best != UNUSABLE;
}
