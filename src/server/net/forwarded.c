#include "forwarded.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { V4_BITS = 32, V6_BITS = 128 };

static bool parse_part(Address *out, const char *text, size_t size) {
    char host[INET6_ADDRSTRLEN];
    if (size >= sizeof host)
        return false;
    memcpy(host, text, size);
    host[size] = '\0';
    return address_parse(out, host, 0);
}

bool network_parse(Network *out, const char *text) {
    size_t size = strcspn(text, "/");
    Address address;
    if (!parse_part(&address, text, size))
        return false;
    *out = (Network){address_as_v6(&address), V6_BITS};
    if (!text[size])
        return true;
    const char *digits = text + size + 1;
    char *end = NULL;
    long bits = strtol(digits, &end, 10), most = address.any.sa_family == AF_INET ? V4_BITS : V6_BITS;
    if (!isdigit((unsigned char)*digits) || *end || bits > most)
        return false;
    out->bits = (int)(V6_BITS - most + bits);
    return true;
}

static bool network_includes(const Network *network, const struct in6_addr *address) {
    for (int bit = 0; bit < network->bits; bit++)
        if ((network->start.s6_addr[bit / 8] ^ address->s6_addr[bit / 8]) & (0x80 >> bit % 8))
            return false;
    return true;
}

bool proxies_include(const Proxies *proxies, const Address *address) {
    struct in6_addr bytes = address_as_v6(address);
    for (size_t index = 0; index < proxies->count; index++)
        if (network_includes(&proxies->networks[index], &bytes))
            return true;
    return false;
}

static bool is_separator(char character) {
    return character == ',' || character == ' ' || character == '\t';
}

Address forwarded_client(const Proxies *proxies, const Address *peer, const char *forwarded_for) {
    Address client = *peer, hop;
    const char *start = forwarded_for + strlen(forwarded_for);
    while (proxies_include(proxies, &client)) {
        while (start > forwarded_for && is_separator(start[-1]))
            start--;
        const char *end = start;
        while (start > forwarded_for && !is_separator(start[-1]))
            start--;
        if (!parse_part(&hop, start, (size_t)(end - start)))
            break;
        client = hop;
    }
    return client;
}
