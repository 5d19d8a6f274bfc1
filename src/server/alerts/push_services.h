// Where a push message may be sent. A browser names the address, so without this list a visitor could aim the
// server at any host.
#ifndef ORRERY_SERVER_ALERTS_PUSH_SERVICES_H
#define ORRERY_SERVER_ALERTS_PUSH_SERVICES_H

#include <stdbool.h>

// Up to a NULL.
extern const char *const usual_push_services[];

// An origin, whose host may start with "*." for any name under that domain.
bool push_service_is_well_formed(const char *service);

// It only looks at the text. `services` runs up to a NULL, and may be NULL.
bool push_service_is_allowed(const char *endpoint, const char *const *services);

// The scheme, the host, and any port but the default. The caller frees it. NULL unless the address is HTTP or
// HTTPS, in printable ASCII, and without a user or a password.
char *url_origin(const char *url);

#endif
