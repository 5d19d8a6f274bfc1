// Where the server listens, and where others can find it.
#ifndef ORRERY_SERVER_NET_ADDRESS_H
#define ORRERY_SERVER_NET_ADDRESS_H

#include <stdbool.h>
#include <stdint.h>
#include <uv.h>

typedef union {
    struct sockaddr any;
    struct sockaddr_in v4;
    struct sockaddr_in6 v6;
} Address;

typedef struct {
    char text[sizeof "http://[]:65535" + INET6_ADDRSTRLEN];
} Url;

typedef struct {
    char text[INET6_ADDRSTRLEN];
} Host;

// `host` is an IPv4 or IPv6 address, or "localhost". No name is looked up.
bool address_parse(Address *out, const char *host, uint16_t port);

socklen_t address_size(const Address *address);
uint16_t address_port(const Address *address);
Host address_host(const Address *address);
Url address_url(const Address *address);
bool address_is_loopback(const Address *address);

// IPv6 has a block that stands for the IPv4 addresses, and a socket on "::" sees IPv4 peers in it.
struct in6_addr address_as_v6(const Address *address);
Address address_unmapped(const Address *address);

// Where this machine reaches a server that listens on `listening`.
Address local_address(const Address *listening);

// Where the home network most likely does, given this machine's interfaces. False if it cannot.
bool network_address(Address *out, const Address *listening, const uv_interface_address_t *interfaces,
                     int count);

#endif
