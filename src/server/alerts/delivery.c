#include "delivery.h"

#include "push_services.h"

#include <curl/curl.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>

enum { TOKEN_LIFE_S = 12 * 60 * 60 };

static size_t discard(const char *bytes, size_t size, size_t count, void *context) {
    (void)bytes;
    (void)context;
    return size * count;
}

static int check_for_stop(void *delivery, curl_off_t to_get, curl_off_t got, curl_off_t to_send,
                          curl_off_t sent) {
    (void)to_get, (void)got, (void)to_send, (void)sent;
    return *((Delivery *)delivery)->must_stop;
}

static void judge_reply(Delivery *delivery, CURL *transfer) {
    long status = 0;
    curl_off_t wait_s = 0;
    curl_easy_getinfo(transfer, CURLINFO_RESPONSE_CODE, &status);
    curl_easy_getinfo(transfer, CURLINFO_RETRY_AFTER, &wait_s);
    snprintf(delivery->cause, sizeof delivery->cause, "status %ld", status);
    delivery->retry_after_ms = wait_s <= 0 ? 0 : wait_s < DAY_MS / 1000 ? wait_s * 1000 : DAY_MS;
    delivery->outcome = status / 100 == 2                                     ? DELIVERY_DONE
                        : status == 404 || status == 410                      ? DELIVERY_GONE
                        : status == 408 || status == 429 || status / 100 == 5 ? DELIVERY_LATER
                                                                              : DELIVERY_REFUSED;
}

// libcurl follows no redirect unless it is told to. The headers run up to a NULL.
static void post(Delivery *delivery, const char *url, const char *const *headers, const void *body,
                 size_t size) {
    CURL *transfer = curl_easy_init();
    struct curl_slist *list = NULL;
    CURLcode code = transfer ? CURLE_OK : CURLE_OUT_OF_MEMORY;
    for (; *headers && !code; headers++) {
        struct curl_slist *longer = curl_slist_append(list, *headers);
        list = longer ? longer : list;
        code = longer ? CURLE_OK : CURLE_OUT_OF_MEMORY;
    }
    if (!code) {
        curl_easy_setopt(transfer, CURLOPT_URL, url);
        curl_easy_setopt(transfer, CURLOPT_PROTOCOLS_STR, "http,https");
        curl_easy_setopt(transfer, CURLOPT_USERAGENT, "Orrery");
        curl_easy_setopt(transfer, CURLOPT_HTTPHEADER, list);
        curl_easy_setopt(transfer, CURLOPT_POSTFIELDS, body);
        curl_easy_setopt(transfer, CURLOPT_POSTFIELDSIZE, (long)size);
        curl_easy_setopt(transfer, CURLOPT_TIMEOUT_MS, (long)DELIVERY_TIMEOUT_MS);
        curl_easy_setopt(transfer, CURLOPT_NOSIGNAL, 1L);
        curl_easy_setopt(transfer, CURLOPT_WRITEFUNCTION, discard);
        curl_easy_setopt(transfer, CURLOPT_NOPROGRESS, 0L);
        curl_easy_setopt(transfer, CURLOPT_XFERINFOFUNCTION, check_for_stop);
        curl_easy_setopt(transfer, CURLOPT_XFERINFODATA, delivery);
        code = curl_easy_perform(transfer);
    }
    delivery->outcome = DELIVERY_LATER;
    SET_TEXT(delivery->cause, curl_easy_strerror(code));
    if (!code)
        judge_reply(delivery, transfer);
    curl_slist_free_all(list);
    curl_easy_cleanup(transfer);
}

// Apple's service insists on knowing who sends.
static const char *subject_of(const Delivery *delivery) {
    const char *site =
        delivery->settings->public_url ? delivery->settings->public_url : delivery->subscription.site;
    return strncmp(site, "https://", strlen("https://")) == 0 ? site : "mailto:orrery@localhost";
}

static void send_push(Delivery *delivery) {
    const Alert *alert = &delivery->alert;
    const Subscription *subscription = &delivery->subscription;
    unsigned char salt[PUSH_SALT_SIZE], body[MOST_PUSH_BODY];
    char token[VAPID_SIZE], authorisation[VAPID_SIZE + 32], life[48], topic[48];
    PrivateKey key;
    randombytes_buf(salt, sizeof salt);
    size_t size = private_key_new(&key) ? push_encrypt(body, alert->body, subscription->public_key,
                                                       subscription->auth, &key, salt)
                                        : 0;
    char *origin = url_origin(alert->endpoint);
    bool is_ready = size > 0 && origin &&
                    vapid_authorisation(token, &delivery->site_key, origin, subject_of(delivery),
                                        delivery->now / 1000 + TOKEN_LIFE_S);
    free(origin);
    SET_TEXT(delivery->cause, "it could not be encrypted");
    if (!is_ready)
        return;
    snprintf(authorisation, sizeof authorisation, "Authorization: %s", token);
    snprintf(life, sizeof life, "TTL: %lld", (long long)(alert->expires - delivery->now) / 1000);
    snprintf(topic, sizeof topic, "Topic: %s", alert->topic);
    post(delivery, alert->endpoint,
         (const char *const[]){authorisation, life, topic, "Urgency: high", "Content-Encoding: aes128gcm",
                               "Content-Type: application/octet-stream", NULL},
         body, size);
}

// The host may have changed the flags since the alert was stored.
void delivery_send(Delivery *delivery) {
    const Alert *alert = &delivery->alert;
    const SiteSettings *settings = delivery->settings;
    delivery->outcome = DELIVERY_REFUSED;
    SET_TEXT(delivery->cause, "the server's flags do not allow it");
    if (*alert->endpoint && push_service_is_allowed(alert->endpoint, settings->push_services))
        send_push(delivery);
    else if (!*alert->endpoint && settings->webhook)
        post(delivery, settings->webhook, (const char *const[]){"Content-Type: application/json", NULL},
             alert->body, strlen(alert->body));
}
