#include "origin.h"

#include <string.h>
#include <strings.h>

// What follows the scheme, or NULL.
static const char *host_of(const char *origin) {
    static const char *const schemes[] = {"http://", "https://"};
    for (size_t index = 0; index < sizeof schemes / sizeof *schemes; index++)
        if (strncasecmp(origin, schemes[index], strlen(schemes[index])) == 0)
            return origin + strlen(schemes[index]);
    return NULL;
}

static bool ends_with(const char *text, size_t size, const char *ending) {
    return size >= strlen(ending) && strncasecmp(text + size - strlen(ending), ending, strlen(ending)) == 0;
}

bool origin_is_well_formed(const char *origin) {
    const char *host = host_of(origin);
    return host && *host && !host[strcspn(host, "/?#@*, ")] &&
           !ends_with(host, strlen(host), strncasecmp(origin, "https", 5) == 0 ? ":443" : ":80");
}

bool origin_is_allowed(const char *origin, const char *host, const char *const *listed) {
    for (; listed && *listed; listed++)
        if (strcasecmp(origin, *listed) == 0)
            return true;
    return !*origin || (host_of(origin) && strcasecmp(host_of(origin), host) == 0);
}

bool host_is_ours(const char *host, const char *const *listed) {
    // Nobody can register a name under these.
    static const char *const private_domains[] = {".localhost", ".local", ".home.arpa", ".internal", ".test"};
    size_t size = strcspn(host, ":");
    bool numeric = *host == '[' || strspn(host, "0123456789.") == size;
    if (numeric || !memchr(host, '.', size))
        return true;
    for (size_t index = 0; index < sizeof private_domains / sizeof *private_domains; index++)
        if (ends_with(host, size, private_domains[index]))
            return true;
    // A proxy may leave out the port.
    for (; listed && *listed; listed++) {
        const char *known = host_of(*listed);
        if (known && strcspn(known, ":") == size && strncasecmp(known, host, size) == 0)
            return true;
    }
    return false;
}
