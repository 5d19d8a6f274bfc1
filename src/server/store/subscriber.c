#include "subscriber.h"

#include "postgres.h"
#include "server/buffer.h"

#include <stdlib.h>
#include <string.h>

// The node's own commits are heard too, twice a second, so a long silence means a dead connection.
enum { WAIT_MS = 50, RETRY_MS = 250, LONGEST_SILENCE_MS = 3000 };

struct Subscriber {
    Job job;
    Worker *worker;
    const char *node;
    NoticeHandler *handler;
    void *context;

    Buffer payloads; // each ends with a zero
    bool may_have_missed;
    int silent_ms;
};

static void keep_payload(void *context, const char *const *columns) {
    Subscriber *subscriber = context;
    subscriber->silent_ms = 0;
    if (!buffer_add(&subscriber->payloads, columns[0], strlen(columns[0]) + 1))
        subscriber->may_have_missed = true;
}

// Nothing is replayed on a new connection, so it listens first, and the games are read again after.
static void listen_briefly(Job *job, Database *database) {
    Subscriber *subscriber = (Subscriber *)job;
    if (postgres_is_new_connection(database)) {
        DB_SEND(database, "DO $$ BEGIN EXECUTE 'LISTEN ' || quote_ident(" NOTICE_CHANNEL "); END $$");
        subscriber->may_have_missed = db_wait(database);
        subscriber->silent_ms = 0;
    }
    subscriber->silent_ms += WAIT_MS;
    postgres_receive(database, WAIT_MS, keep_payload, subscriber);
    if (subscriber->silent_ms > LONGEST_SILENCE_MS)
        postgres_disconnect(database, "no notice came");
    if (database->failed)
        uv_sleep(RETRY_MS);
}

static void hand_over(const Subscriber *subscriber, const char *payload) {
    for (Notice notice; notices_read(&payload, &notice);) {
        if (notice.kind == NOTICE_NODE && strcmp(notice.id, subscriber->node) == 0)
            return;
        subscriber->handler(subscriber->context, &notice);
    }
}

static void on_listened(void *context, const char *failure) {
    (void)failure;
    Subscriber *subscriber = context;
    Buffer *payloads = &subscriber->payloads;
    for (size_t at = 0; at < payloads->size; at += strlen(payloads->bytes + at) + 1)
        hand_over(subscriber, payloads->bytes + at);
    buffer_clear(payloads);
    if (subscriber->may_have_missed)
        subscriber->handler(subscriber->context, NULL);
    subscriber->may_have_missed = false;
    worker_submit(subscriber->worker, &subscriber->job);
}

Subscriber *subscriber_start(uv_loop_t *loop, const char *url, const char *node, NoticeHandler *handler,
                             void *context) {
    Subscriber *subscriber = malloc(sizeof *subscriber);
    Worker *worker = subscriber ? worker_start(loop, postgres_new(url, false), 1) : NULL;
    if (!worker) {
        free(subscriber);
        return NULL;
    }
    *subscriber = (Subscriber){.job = {.run = listen_briefly, .done = on_listened, .context = subscriber},
                               .worker = worker,
                               .node = node,
                               .handler = handler,
                               .context = context};
    worker_submit(worker, &subscriber->job);
    return subscriber;
}

void subscriber_stop(Subscriber *subscriber) {
    if (!subscriber)
        return;
    worker_stop(subscriber->worker);
    buffer_clear(&subscriber->payloads);
    free(subscriber);
}
