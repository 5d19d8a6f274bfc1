#include "subscriptions.h"

#include "push_services.h"
#include "server/games/settings.h"
#include "server/store/tables/site.h"

#include <sodium.h>
#include <string.h>

enum { MOST_SUBSCRIPTIONS = 10 };

bool push_key_of_site(Transaction *transaction, PrivateKey *out) {
    SiteRow *site = site_row(transaction);
    if (site && *site->push_key)
        return sodium_hex2bin(out->bytes, sizeof out->bytes, site->push_key, strlen(site->push_key), NULL,
                              NULL, NULL) == 0;
    if (!site || !private_key_new(out))
        return false;
    sodium_bin2hex(site->push_key, sizeof site->push_key, out->bytes, sizeof out->bytes);
    site_row_save(transaction, site);
    return true;
}

// Knowing an endpoint is not enough to take it over or end it, since push services and their logs know it
// too.
static bool is_from_its_browser(const Subscription *stored, const Subscription *given) {
    return strcmp(stored->auth, given->auth) == 0 || strcmp(stored->person, given->person) == 0;
}

bool push_subscribe(Transaction *transaction, const Actor *actor, Subscription *subscription, Error *error) {
    if (!push_service_is_allowed(subscription->endpoint, transaction->settings->push_services))
        return reject_for(error, ERROR_FORBIDDEN, "push-service",
                          "this server does not send to that push service");
    if (!push_keys_are_sound(subscription->public_key, subscription->auth))
        return reject(error, ERROR_INVALID,
                      "\"p256dh\" must be a point on P-256 and \"auth\" 16 bytes, in base64url");
    SET_TEXT(subscription->person, actor->person.id);
    subscription->sign_in = actor->sign_in;
    subscription->created = transaction->now;
    const Subscription *stored = subscription_at(transaction, subscription->endpoint);
    if (stored && !is_from_its_browser(stored, subscription))
        return reject(error, ERROR_FORBIDDEN, "that subscription is someone else's");
    subscription_save(transaction, subscription);
    int count = 0;
    const Subscription *all = subscriptions_of(transaction, actor->person.id, &count);
    for (int i = MOST_SUBSCRIPTIONS; i < count; i++)
        subscription_delete(transaction, all[i].endpoint);
    return true;
}

bool push_unsubscribe(Transaction *transaction, const Actor *actor, const char *endpoint, Error *error) {
    const Subscription *stored = subscription_at(transaction, endpoint);
    if (stored && strcmp(stored->person, actor->person.id) != 0)
        return reject(error, ERROR_FORBIDDEN, "that subscription is someone else's");
    subscription_delete(transaction, endpoint);
    return true;
}
