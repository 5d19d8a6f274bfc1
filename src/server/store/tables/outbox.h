// Browsers' push subscriptions, and the alerts that have yet to leave the machine.
#ifndef ORRERY_SERVER_STORE_TABLES_OUTBOX_H
#define ORRERY_SERVER_STORE_TABLES_OUTBOX_H

#include "server/store/transaction.h"

enum { ENDPOINT_SIZE = 1025, PUSH_KEY_SIZE = 128, SITE_URL_SIZE = 256, ALERT_SIZE = 2048 };

typedef struct {
    char endpoint[ENDPOINT_SIZE], person[ID_SIZE];
    Token sign_in;                                       // the hash of the one under which a member made it
    char public_key[PUSH_KEY_SIZE], auth[PUSH_KEY_SIZE]; // base64url
    char site[SITE_URL_SIZE];                            // the page's address, if that is HTTPS
    int64_t created;
} Subscription;

// The newest first.
Subscription *subscriptions_of(Transaction *transaction, const char *person, int *count);
Subscription *subscription_at(Transaction *transaction, const char *endpoint);
void subscription_save(Transaction *transaction, const Subscription *subscription);
void subscription_delete(Transaction *transaction, const char *endpoint);

typedef struct {
    Token id;                     // one that waits is replaced by a later one with its id
    char endpoint[ENDPOINT_SIZE]; // empty for the webhook
    char topic[ID_SIZE], body[ALERT_SIZE];
    int64_t due, expires;
    int attempts;
} Alert;

Alert *outbox_due(Transaction *transaction, int most, int *count);
void outbox_save(Transaction *transaction, const Alert *alert);

// These do nothing if the alert has been replaced since it was read.
void outbox_delete(Transaction *transaction, const Alert *alert);
void outbox_put_off(Transaction *transaction, const Alert *alert, int64_t until);

// Puts off all else for the same endpoint too.
void outbox_put_off_endpoint(Transaction *transaction, const char *endpoint, int64_t until);

#endif
