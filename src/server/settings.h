// What the host chooses. `orrery serve --help` describes each.
#ifndef ORRERY_SERVER_SETTINGS_H
#define ORRERY_SERVER_SETTINGS_H

#include "log.h"
#include "net/forwarded.h"
#include "protocol/protocol.h"

// Each is positive. Rates are for a second.
typedef struct {
    int connections;
    int connections_per_address;
    int request_rate;
    int message_rate;
    int message_rate_per_address;
    int message_bytes;
    int queue_bytes;
    int timeout_s;
} Limits;

typedef struct {
    ProtocolSettings protocol; // the server fills in its callbacks
    Limits limits;
    bool limit_loopback;
    const char *const *origins; // up to a NULL; may be NULL
    Proxies proxies;
    LogLevel log_level;
} Settings;

#endif
