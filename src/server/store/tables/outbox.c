#include "outbox.h"

#include "table.h"

// clang-format off
#define RECORD Subscription
#define SUBSCRIPTION(X, _)                                                                                   \
    X(endpoint) _ X(person) _ X(sign_in) _ X(public_key) _ X(auth) _ X(site) _ X(created)
DEFINE_TABLE(subscriptions, "endpoint", SUBSCRIPTION);
#undef RECORD

#define RECORD Alert
#define ALERT(X, _)                                                                                          \
    X(id) _ X(endpoint) _ X(topic) _ X(body) _ X(due) _ X(expires) _ X(attempts)
DEFINE_TABLE(outbox, "id", ALERT);
#undef RECORD
// clang-format on

#define SUBSCRIPTIONS SELECT_FROM(subscriptions, SUBSCRIPTION)

Subscription *subscriptions_of(Transaction *transaction, const char *person, int *count) {
    return SELECT(transaction, subscriptions, count, SUBSCRIPTIONS " WHERE person = ? ORDER BY created DESC",
                  SQL_TEXT(person));
}

Subscription *subscription_at(Transaction *transaction, const char *endpoint) {
    return SELECT(transaction, subscriptions, NULL, SUBSCRIPTIONS " WHERE endpoint = ?", SQL_TEXT(endpoint));
}

void subscription_save(Transaction *transaction, const Subscription *subscription) {
    table_save(transaction, &subscriptions_table, subscription);
}

void subscription_delete(Transaction *transaction, const char *endpoint) {
    RUN(transaction, "DELETE FROM subscriptions WHERE endpoint = ?", SQL_TEXT(endpoint));
}

Alert *outbox_due(Transaction *transaction, int most, int *count) {
    return SELECT(transaction, outbox, count,
                  SELECT_FROM(outbox, ALERT) " WHERE due <= ? ORDER BY due LIMIT ?",
                  SQL_NUMBER(transaction->now), SQL_NUMBER(most));
}

void outbox_save(Transaction *transaction, const Alert *alert) {
    table_save(transaction, &outbox_table, alert);
}

void outbox_delete(Transaction *transaction, const Alert *alert) {
    RUN(transaction, "DELETE FROM outbox WHERE id = ? AND attempts = ? AND expires = ?",
        SQL_TEXT(alert->id.text), SQL_NUMBER(alert->attempts), SQL_NUMBER(alert->expires));
}

void outbox_put_off(Transaction *transaction, const Alert *alert, int64_t until) {
    RUN(transaction, "UPDATE outbox SET due = ? WHERE id = ? AND attempts = ? AND expires = ?",
        SQL_NUMBER(until), SQL_TEXT(alert->id.text), SQL_NUMBER(alert->attempts), SQL_NUMBER(alert->expires));
}

void outbox_put_off_endpoint(Transaction *transaction, const char *endpoint, int64_t until) {
    RUN(transaction, "UPDATE outbox SET due = ? WHERE due < ? AND endpoint = ?", SQL_NUMBER(until),
        SQL_NUMBER(until), SQL_TEXT(endpoint));
}
