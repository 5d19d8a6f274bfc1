// Which web pages may use the server through a visitor's browser.
#ifndef ORRERY_SERVER_NET_ORIGIN_H
#define ORRERY_SERVER_NET_ORIGIN_H

#include <stdbool.h>

// Whether it has the form in which browsers send one: http or https, a host, and a port unless it is the
// scheme's own.
bool origin_is_well_formed(const char *origin);

// In both of these, `listed` runs up to a NULL, and may be NULL. A header that was not sent is empty.
bool origin_is_allowed(const char *origin, const char *host, const char *const *listed);

// Whether a Host header is one that no stranger could point at this machine, or belongs to a listed origin.
// Under DNS rebinding, Origin and Host agree, and only this tells the two cases apart.
bool host_is_ours(const char *host, const char *const *listed);

#endif
