#include "push_services.h"

#include <curl/curl.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

const char *const usual_push_services[] = {"https://fcm.googleapis.com",
                                           "https://updates.push.services.mozilla.com",
                                           "https://*.notify.windows.com", "https://*.push.apple.com", NULL};

// The parser is the one that will send to it, so the two cannot disagree about the host.
char *url_origin(const char *url) {
    for (const char *at = url; *at; at++)
        if (*at <= ' ' || *at > '~' || *at == '\\')
            return NULL;
    CURLU *parsed = curl_url();
    char *scheme = NULL, *host = NULL, *port = NULL, *origin = NULL;
    if (parsed && curl_url_set(parsed, CURLUPART_URL, url, CURLU_DISALLOW_USER) == CURLUE_OK &&
        curl_url_get(parsed, CURLUPART_SCHEME, &scheme, 0) == CURLUE_OK &&
        curl_url_get(parsed, CURLUPART_HOST, &host, 0) == CURLUE_OK &&
        (strcmp(scheme, "https") == 0 || strcmp(scheme, "http") == 0)) {
        curl_url_get(parsed, CURLUPART_PORT, &port, CURLU_NO_DEFAULT_PORT);
        size_t size = strlen(host) + sizeof "https://:65535";
        origin = malloc(size);
        if (origin)
            snprintf(origin, size, "%s://%s%s%s", scheme, host, port ? ":" : "", port ? port : "");
    }
    curl_free(scheme);
    curl_free(host);
    curl_free(port);
    curl_url_cleanup(parsed);
    return origin;
}

bool push_service_is_well_formed(const char *service) {
    char example[256];
    if (snprintf(example, sizeof example, "%s", service) >= (int)sizeof example)
        return false;
    char *wildcard = strstr(example, "://*.");
    if (wildcard)
        wildcard[strlen("://")] = 'a';
    char *origin = strchr(example, '*') ? NULL : url_origin(example);
    bool is_origin = origin && strcasecmp(origin, example) == 0;
    free(origin);
    return is_origin;
}

static bool matches(const char *origin, const char *service) {
    const char *wildcard = strchr(service, '*');
    if (!wildcard)
        return strcasecmp(origin, service) == 0;
    size_t before = (size_t)(wildcard - service), after = strlen(wildcard + 1), length = strlen(origin);
    return length > before + after && strncasecmp(origin, service, before) == 0 &&
           strcasecmp(origin + length - after, wildcard + 1) == 0;
}

bool push_service_is_allowed(const char *endpoint, const char *const *services) {
    char *origin = url_origin(endpoint);
    while (origin && services && *services && !matches(origin, *services))
        services++;
    bool is_allowed = origin && services && *services;
    free(origin);
    return is_allowed;
}
