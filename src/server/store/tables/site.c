#include "site.h"

#include "table.h"

// clang-format off
#define RECORD SiteRow
#define SITE(X, _)                                                                                           \
    X(id) _ X(changes) _ X(outside_changes) _ X(push_key)
DEFINE_TABLE(site, "id", SITE);
#undef RECORD

#define RECORD Counter
#define COUNTER(X, _)                                                                                        \
    X(name) _ X(count) _ X(latest) _ X(expires)
DEFINE_TABLE(counters, "name", COUNTER);
#undef RECORD
// clang-format on

SiteRow *site_row(Transaction *transaction) {
    return SELECT(transaction, site, NULL, SELECT_FROM(site, SITE) " WHERE id = ?", SQL_NUMBER(1));
}

void site_row_save(Transaction *transaction, const SiteRow *row) {
    table_save(transaction, &site_table, row);
}

int64_t site_next_event_due(Transaction *transaction) {
    return db_ask_number(transaction->database, "SELECT min(due) FROM events WHERE due > 0");
}

int64_t site_next_alert_due(Transaction *transaction) {
    return db_ask_number(transaction->database, "SELECT min(due) FROM outbox");
}

Counter counter_named(Transaction *transaction, const Token *name) {
    const Counter *found =
        SELECT(transaction, counters, NULL, SELECT_FROM(counters, COUNTER) " WHERE name = ? AND expires > ?",
               SQL_TEXT(name->text), SQL_NUMBER(transaction->now));
    return found ? *found : (Counter){.name = *name};
}

void counter_save(Transaction *transaction, const Counter *counter) {
    table_save(transaction, &counters_table, counter);
}

void site_clear_up(Transaction *transaction, int64_t chat_before, int64_t reports_before) {
    SqlValue now = SQL_NUMBER(transaction->now);
    RUN(transaction, "DELETE FROM counters WHERE expires < ?", now);
    RUN(transaction, "DELETE FROM seeks WHERE expires < ?", now);
    RUN(transaction,
        "DELETE FROM subscriptions WHERE sign_in IN (SELECT hash FROM sign_ins WHERE expires < ?)", now);
    RUN(transaction, "DELETE FROM sign_ins WHERE expires < ?", now);
    RUN(transaction, "DELETE FROM visitors WHERE time < ?", SQL_NUMBER(transaction->time - DAY_MS));
    RUN(transaction, "DELETE FROM chat WHERE time < ?", SQL_NUMBER(chat_before));
    RUN(transaction, "DELETE FROM reports WHERE time < ?", SQL_NUMBER(reports_before));
    DB_SEND(transaction->database,
            "DELETE FROM seats WHERE state = 2 AND NOT EXISTS (SELECT 1 FROM games WHERE id = game)");
}
