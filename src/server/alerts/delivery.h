// Sending one alert. It waits for the network, so it needs a thread of its own.
#ifndef ORRERY_SERVER_ALERTS_DELIVERY_H
#define ORRERY_SERVER_ALERTS_DELIVERY_H

#include "server/games/settings.h"
#include "server/store/tables/outbox.h"
#include "web_push.h"

#include <stdatomic.h>

enum { DELIVERY_TIMEOUT_MS = 10000 };

typedef enum {
    DELIVERY_DONE,
    DELIVERY_LATER,   // the service is slow, busy or failing
    DELIVERY_REFUSED, // trying again would not help
    DELIVERY_GONE     // the subscription has ended
} DeliveryOutcome;

typedef struct {
    Alert alert;
    Subscription subscription; // these two are for a push message
    PrivateKey site_key;
    int64_t now;
    const SiteSettings *settings;
    const atomic_bool *must_stop;

    DeliveryOutcome outcome;
    int64_t retry_after_ms; // as the service asked; 0 if it did not
    char cause[128];        // for the log, without the address, which is a secret
} Delivery;

void delivery_send(Delivery *delivery);

#endif
