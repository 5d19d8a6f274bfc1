// What belongs to the whole site: its one row, the counters behind its limits, and clearing up.
#ifndef ORRERY_SERVER_STORE_TABLES_SITE_H
#define ORRERY_SERVER_STORE_TABLES_SITE_H

#include "server/store/transaction.h"

typedef struct {
    int id;
    int64_t changes;
    int64_t outside_changes;        // made by `orrery admin`, which cannot notify a server on SQLite
    char push_key[HASH_LENGTH + 1]; // private, in hexadecimal; empty until it is first needed
} SiteRow;

SiteRow *site_row(Transaction *transaction);
void site_row_save(Transaction *transaction, const SiteRow *row);

// When the next event and the next alert are due; 0 for never.
int64_t site_next_event_due(Transaction *transaction);
int64_t site_next_alert_due(Transaction *transaction);

typedef struct {
    Token name; // a hash, since it may be made from an address
    int count;
    int64_t latest, expires;
} Counter;

// Zero, but for its name, if there is none or it has expired.
Counter counter_named(Transaction *transaction, const Token *name);
void counter_save(Transaction *transaction, const Counter *counter);

// Deletes what has expired, and chat and reports from before these times.
void site_clear_up(Transaction *transaction, int64_t chat_before, int64_t reports_before);

#endif
