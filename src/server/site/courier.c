#include "courier.h"

#include "server/alerts/delivery.h"
#include "server/alerts/subscriptions.h"

#include <curl/curl.h>
#include <stdlib.h>

enum { MOST_AT_ONCE = 16, MOST_ATTEMPTS = 6, FIRST_RETRY_MS = 5000 };

// Until then no other node takes an alert that this one has.
enum { CLAIM_MS = 3 * DELIVERY_TIMEOUT_MS };

typedef struct {
    Task settling; // first, so that it leads back here
    Courier *courier;
    Delivery delivery;
    uv_thread_t thread;
    atomic_bool has_finished;
    enum { FREE, SENDING, SETTLING } stage;
} Errand;

struct Courier {
    Task claiming; // first, so that it leads back here
    Site *site;
    bool is_claiming, has_curl;
    Errand *claimed[MOST_AT_ONCE]; // free when the claim began
    int room, claimed_count;
    uv_async_t finished;
    Errand errands[MOST_AT_ONCE];
};

static bool settle(Task *task, Transaction *transaction) {
    const Delivery *delivery = &((Errand *)task)->delivery;
    const Alert *alert = &delivery->alert;
    if (delivery->retry_after_ms > 0 && delivery->outcome == DELIVERY_LATER)
        outbox_put_off_endpoint(transaction, alert->endpoint, transaction->now + delivery->retry_after_ms);
    if (delivery->outcome == DELIVERY_LATER && alert->attempts < MOST_ATTEMPTS)
        outbox_put_off(transaction, alert,
                       transaction->now + (delivery->retry_after_ms
                                               ? delivery->retry_after_ms
                                               : FIRST_RETRY_MS << (alert->attempts - 1)));
    else
        outbox_delete(transaction, alert);
    if (delivery->outcome == DELIVERY_GONE && *alert->endpoint)
        subscription_delete(transaction, alert->endpoint);
    else if (delivery->outcome != DELIVERY_DONE)
        transaction_log(transaction, "alert-failed", "to", *alert->endpoint ? "push" : "webhook", "cause",
                        delivery->cause);
    return true;
}

static void on_settled(Task *task, TaskOutcome outcome) {
    (void)outcome;
    ((Errand *)task)->stage = FREE;
    duties_look_soon(task->site);
}

static void on_finished(uv_async_t *finished) {
    Courier *courier = finished->data;
    for (Errand *errand = courier->errands; errand < courier->errands + MOST_AT_ONCE; errand++) {
        if (errand->stage != SENDING || !errand->has_finished)
            continue;
        uv_thread_join(&errand->thread);
        errand->stage = SETTLING;
        errand->settling = (Task){.work = settle, .done = on_settled};
        site_run(courier->site, &errand->settling, LANE_WRITE);
        site_release(courier->site);
    }
}

static void run_errand(void *context) {
    Errand *errand = context;
    delivery_send(&errand->delivery);
    errand->has_finished = true;
    uv_async_send(&errand->courier->finished);
}

static bool claim(Task *task, Transaction *transaction) {
    Courier *courier = (Courier *)task;
    int count = 0;
    Alert *alerts = outbox_due(transaction, courier->room, &count);
    for (int i = 0; i < count; i++) {
        Alert *alert = &alerts[i];
        Delivery *delivery = &courier->claimed[courier->claimed_count]->delivery;
        *delivery = (Delivery){.now = transaction->now,
                               .settings = transaction->settings,
                               .must_stop = &task->site->is_stopping};
        const Subscription *subscription =
            *alert->endpoint ? subscription_at(transaction, alert->endpoint) : NULL;
        if (alert->expires <= transaction->now || alert->attempts >= MOST_ATTEMPTS ||
            (*alert->endpoint && !(subscription && push_key_of_site(transaction, &delivery->site_key)))) {
            outbox_delete(transaction, alert);
            continue;
        }
        alert->attempts++;
        alert->due = transaction->now + CLAIM_MS;
        outbox_save(transaction, alert);
        delivery->alert = *alert;
        if (subscription)
            delivery->subscription = *subscription;
        courier->claimed_count++;
    }
    return count > 0;
}

static void on_claimed(Task *task, TaskOutcome outcome) {
    Courier *courier = (Courier *)task;
    courier->is_claiming = false;
    // Most servers never send an alert, and need not pay for this when they start.
    courier->has_curl = courier->has_curl || curl_global_init(CURL_GLOBAL_DEFAULT) == CURLE_OK;
    for (int i = 0; outcome == TASK_DONE && courier->has_curl && i < courier->claimed_count; i++) {
        Errand *errand = courier->claimed[i];
        errand->courier = courier;
        errand->has_finished = false;
        if (uv_thread_create(&errand->thread, run_errand, errand) != 0)
            continue;
        errand->stage = SENDING;
        courier->site->holds++;
    }
    if (outcome == TASK_DONE)
        duties_look_soon(courier->site);
}

void courier_collect(Courier *courier) {
    if (courier->is_claiming)
        return;
    courier->room = courier->claimed_count = 0;
    for (Errand *errand = courier->errands; errand < courier->errands + MOST_AT_ONCE; errand++)
        if (errand->stage == FREE)
            courier->claimed[courier->room++] = errand;
    courier->is_claiming = courier->room > 0;
    if (courier->is_claiming)
        site_run(courier->site, &courier->claiming, LANE_WRITE);
}

Courier *courier_open(Site *site) {
    Courier *courier = calloc(1, sizeof *courier);
    if (!courier)
        return NULL;
    courier->claiming = (Task){.work = claim, .done = on_claimed};
    courier->site = site;
    courier->finished.data = courier;
    uv_async_init(site->loop, &courier->finished, on_finished);
    return courier;
}

static void free_courier(uv_handle_t *finished) {
    Courier *courier = finished->data;
    if (courier->has_curl)
        curl_global_cleanup();
    free(courier);
}

void courier_close(Courier *courier) {
    uv_close((uv_handle_t *)&courier->finished, free_courier);
}
