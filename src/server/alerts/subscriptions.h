// Which browsers want a person's alerts.
#ifndef ORRERY_SERVER_ALERTS_SUBSCRIPTIONS_H
#define ORRERY_SERVER_ALERTS_SUBSCRIPTIONS_H

#include "server/games/command.h"
#include "server/store/tables/outbox.h"
#include "web_push.h"

// The site's own key, which a transaction that writes makes if there is none. False if there is none.
bool push_key_of_site(Transaction *transaction, PrivateKey *out);

// It has its endpoint, keys and site. A browser has one subscription, so this takes over any other person's.
bool push_subscribe(Transaction *transaction, const Actor *actor, Subscription *subscription, Error *error);
bool push_unsubscribe(Transaction *transaction, const Actor *actor, const char *endpoint, Error *error);

#endif
