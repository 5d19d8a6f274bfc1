// The flags of `orrery serve` that matter to whoever hosts it: limits, origins, proxies, the log, and alerts.
#ifndef ORRERY_SERVE_HOSTING_H
#define ORRERY_SERVE_HOSTING_H

#include "server/settings.h"

#include <popt.h>

enum { LIMIT_COUNT = 14, LIMIT_HELP_SIZE = 128 };

typedef struct {
    char *limits[LIMIT_COUNT];
    int limit_loopback, no_registration, no_chat;
    char **origins, **proxies, **push_services;
    char *log, *webhook, *public_url;
    char help[LIMIT_COUNT][LIMIT_HELP_SIZE];
} HostingFlags;

enum { HOSTING_OPTION_COUNT = LIMIT_COUNT + 9 };

// Writes HOSTING_OPTION_COUNT options, which fill in `flags`.
void hosting_options(struct poptOption *out, HostingFlags *flags);

// False after complaining. Either way, the caller frees the proxies' networks.
bool read_hosting_flags(Settings *settings, const HostingFlags *flags);

#endif
