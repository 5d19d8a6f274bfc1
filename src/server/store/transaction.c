#include "transaction.h"

#include <stdlib.h>
#include <string.h>

static bool add_or_fail(Transaction *transaction, Buffer *array, const void *item, size_t size) {
    bool added = item && buffer_add(array, item, size);
    if (!added)
        db_fail(transaction->database, "memory has run out");
    return added;
}

void *transaction_keep(Transaction *transaction, void *memory) {
    if (add_or_fail(transaction, &transaction->allocations, memory ? (void *)&memory : NULL, sizeof memory))
        return memory;
    free(memory);
    return NULL;
}

void *transaction_allocate(Transaction *transaction, size_t count, size_t size) {
    return transaction_keep(transaction, calloc(count + 1, size));
}

void transaction_notify(Transaction *transaction, NoticeKind kind, const char *id, int64_t number) {
    const Notice *earlier = (const Notice *)transaction->notices.bytes;
    for (size_t i = 0; i < transaction->notices.size / sizeof *earlier; i++)
        if (earlier[i].kind == kind && earlier[i].number == number && strcmp(earlier[i].id, id) == 0)
            return;
    Notice notice = notice_of(kind, id, number);
    if (*id)
        add_or_fail(transaction, &transaction->notices, &notice, sizeof notice);
}

void transaction_announce(Transaction *transaction, Topic topic, const char *id) {
    transaction_notify(transaction, NOTICE_TOPIC, id, topic);
}

void transaction_log(Transaction *transaction, const char *event, const char *name, const char *value,
                     const char *second_name, const char *second_value) {
    LogLine line = {.event = event, .names = {name, second_name}};
    SET_TEXT(line.values[0], value);
    SET_TEXT(line.values[1], second_name ? second_value : "");
    add_or_fail(transaction, &transaction->log, &line, sizeof line);
}

void transaction_clear(Transaction *transaction) {
    void **allocations = (void **)transaction->allocations.bytes;
    for (size_t i = 0; i < transaction->allocations.size / sizeof *allocations; i++)
        free(allocations[i]);
    buffer_clear(&transaction->allocations);
    buffer_clear(&transaction->notices);
    buffer_clear(&transaction->log);
    memset(transaction->open_games, 0, sizeof transaction->open_games);
}

void transaction_lock(Transaction *transaction, Database *database) {
    transaction->database = database;
    DB_SEND(database, "UPDATE site SET changes = changes + 1 RETURNING changes", .visit = db_read_number,
            .context = &transaction->number);
}

void transaction_add_notices(const Transaction *transaction, NoticeWriter *writer) {
    for (size_t i = 0; i < transaction->notices.size / sizeof(Notice); i++)
        notices_add(writer, (const Notice *)transaction->notices.bytes + i);
}

static CommitOutcome run_write(TransactionJob *job, Database *database) {
    Transaction *transaction = &job->transaction;
    db_begin(database);
    transaction_lock(transaction, database);
    // A node that was frozen is behind the time, which must not cost the players of a game that it starts.
    int64_t latest = db_ask_number(database, "SELECT max(time) FROM nodes");
    transaction->time = latest > transaction->time ? latest : transaction->time;
    if (database->failed || !job->work(job) || !db_wait(database)) {
        db_roll_back(database);
        return COMMIT_FAILED;
    }
    if (*job->node && transaction->notices.size > 0) {
        NoticeWriter writer = {.database = database,
                               .sender = notice_of(NOTICE_NODE, job->node, transaction->time)};
        transaction_add_notices(transaction, &writer);
        notices_send(&writer);
    }
    return db_commit(database);
}

void transaction_run(Job *base, Database *database) {
    TransactionJob *job = (TransactionJob *)base;
    job->transaction.database = database;
    if (job->lane == LANE_WRITE) {
        job->outcome = run_write(job, database);
        return;
    }
    db_begin_reading(database);
    bool is_done = !database->failed && job->work(job);
    db_roll_back(database);
    job->outcome = is_done && !database->failed ? COMMIT_DONE : COMMIT_FAILED;
}
