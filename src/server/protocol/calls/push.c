// A browser's subscription to Web Push.
#include "routes.h"
#include "server/alerts/push_services.h"
#include "server/alerts/subscriptions.h"

#include <stdlib.h>

bool call_push_key(Call *call, Transaction *transaction) {
    PrivateKey key;
    char text[PUBLIC_KEY_TEXT_SIZE];
    return push_key_of_site(transaction, &key) && public_key_text(text, &key) &&
           call_reply(call, json_pack("{ss ss}", "type", "push-key", "key", text));
}

static bool read_into(Call *call, const char *name, Need need, char *out, size_t size) {
    const char *text = "";
    if (!field_text(call->body, name, need, &text, &call->error))
        return false;
    return (size_t)snprintf(out, size, "%s", text) < size ||
           reject(&call->error, ERROR_INVALID, "\"%s\" may have %zu bytes", name, size - 1);
}

bool call_push_subscribe(Call *call, Transaction *transaction) {
    Subscription subscription = {0};
    char site[SITE_URL_SIZE];
    if (!read_into(call, "endpoint", REQUIRED, subscription.endpoint, sizeof subscription.endpoint) ||
        !read_into(call, "p256dh", REQUIRED, subscription.public_key, sizeof subscription.public_key) ||
        !read_into(call, "auth", REQUIRED, subscription.auth, sizeof subscription.auth) ||
        !read_into(call, "site", OPTIONAL, site, sizeof site))
        return false;
    char *origin = url_origin(site);
    SET_TEXT(subscription.site, origin ? origin : "");
    free(origin);
    return push_subscribe(transaction, &call->actor, &subscription, &call->error);
}

bool call_push_unsubscribe(Call *call, Transaction *transaction) {
    const char *endpoint = NULL;
    return field_text(call->body, "endpoint", REQUIRED, &endpoint, &call->error) &&
           push_unsubscribe(transaction, &call->actor, endpoint, &call->error);
}
