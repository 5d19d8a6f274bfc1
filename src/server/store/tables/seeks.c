#include "seeks.h"

#include "table.h"

// clang-format off
#define RECORD Seek
#define SEEK(X, _)                                                                                           \
    X(person) _ X(kind) _ X(name) _ X(id) _ X(variants) _ X(clocks) _ X(rated) _ X(created) _ X(expires)
DEFINE_TABLE(seeks, "person", SEEK);
#undef RECORD

#define RECORD Visitors
#define VISITORS(X, _)                                                                                       \
    X(node) _ X(time) _ X(persons)
DEFINE_TABLE(visitors, "node", VISITORS);
#undef RECORD
// clang-format on

#define SEEKS SELECT_FROM(seeks, SEEK) " WHERE expires > ?"

Seek *seek_of_person(Transaction *transaction, const char *person) {
    return SELECT(transaction, seeks, NULL, SEEKS " AND person = ?", SQL_NUMBER(transaction->now),
                  SQL_TEXT(person));
}

Seek *seek_with_id(Transaction *transaction, const char *id) {
    return SELECT(transaction, seeks, NULL, SEEKS " AND id = ?", SQL_NUMBER(transaction->now), SQL_TEXT(id));
}

Seek *seeks_newest(Transaction *transaction, int most, int *count) {
    return SELECT(transaction, seeks, count, SEEKS " ORDER BY created DESC LIMIT ?",
                  SQL_NUMBER(transaction->now), SQL_NUMBER(most));
}

static void announce(Transaction *transaction, const char *person) {
    transaction_announce(transaction, TOPIC_PERSON, person);
    transaction_announce(transaction, TOPIC_ACTIVITY, WHOLE_SITE);
}

void seek_save(Transaction *transaction, const Seek *seek) {
    table_save(transaction, &seeks_table, seek);
    announce(transaction, seek->person);
}

void seek_delete(Transaction *transaction, const char *person) {
    RUN(transaction, "DELETE FROM seeks WHERE person = ?", SQL_TEXT(person));
    announce(transaction, person);
}

void visitors_save(Transaction *transaction, const Visitors *visitors) {
    table_save(transaction, &visitors_table, visitors);
}

Visitors *visitors_elsewhere(Transaction *transaction, const char *node, int64_t since, int *count) {
    return SELECT(transaction, visitors, count,
                  SELECT_FROM(visitors, VISITORS) " WHERE node <> ? AND time > ?", SQL_TEXT(node),
                  SQL_NUMBER(since));
}
