#include "hosting.h"

#include "command.h"
#include "server/alerts/push_services.h"
#include "server/net/origin.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MILLION = 1000000, HOUR_S = 3600, DAY_S = 24 * HOUR_S };

typedef struct {
    const char *flag;
    size_t offset; // of an int in Settings
    int usual, least, most;
    const char *help;
} Limit;

#define AT(field) offsetof(Settings, field)

static const Limit limits[] = {
    {"--connections", AT(limits.connections), 16000, 1, MILLION, "connections in all"},
    {"--connections-per-address", AT(limits.connections_per_address), 256, 1, MILLION,
     "connections from one address"},
    {"--request-rate", AT(limits.request_rate), 30, 1, 100000, "HTTP requests a second from one address"},
    {"--message-rate", AT(limits.message_rate), 30, 1, 100000, "messages a second on one socket"},
    {"--message-rate-per-address", AT(limits.message_rate_per_address), 500, 1, 100000,
     "messages a second from one address"},
    {"--message-bytes", AT(limits.message_bytes), 16384, 256, 1 << 20, "size of a client's message"},
    {"--queue-bytes", AT(limits.queue_bytes), 1 << 19, 4096, 1 << 30, "what may wait for a slow reader"},
    {"--timeout", AT(limits.timeout_s), 20, 1, HOUR_S, "seconds that a client may stall"},
    {"--games", AT(protocol.games.open_games), 20000, 1, 10 * MILLION, "unfinished games in all"},
    {"--games-per-address", AT(protocol.games.open_games_per_client), 100, 1, 10 * MILLION,
     "unfinished games made by one address"},
    {"--watches", AT(protocol.watches_per_connection), 100, 1, 100000, "games watched on one socket"},
    {"--expiry", AT(protocol.games.challenge_expiry_s), 3 * DAY_S, 1, 365 * DAY_S,
     "seconds for a game to get under way"},
    {"--absence", AT(protocol.games.absence_s), 30, 1, DAY_S, "seconds away before the opponent may claim"},
    {"--lag-allowance", AT(protocol.games.lag_allowance_ms), 500, 0, 10000,
     "most milliseconds of lag credited to a move"},
};
_Static_assert(sizeof limits / sizeof *limits == LIMIT_COUNT, "LIMIT_COUNT counts the limits");

void hosting_options(struct poptOption *out, HostingFlags *flags) {
    const struct poptOption others[HOSTING_OPTION_COUNT - LIMIT_COUNT] = {
        {"log", 0, POPT_ARG_STRING, &flags->log, 0,
         "which events to log; by default all, but failures on a terminal or with --open",
         "all|failures|none"},
        {"origin", 0, POPT_ARG_ARGV, &flags->origins, 0,
         "a site whose pages may connect, such as https://chess.example.org; may be repeated", "ORIGIN"},
        {"trust-proxy", 0, POPT_ARG_ARGV, &flags->proxies, 0,
         "believe X-Forwarded-For from this address or block; may be repeated", "ADDRESS"},
        {"limit-loopback", 0, POPT_ARG_NONE, &flags->limit_loopback, 0,
         "hold this machine too to the rates and the limits by address", NULL},
        {"no-registration", 0, POPT_ARG_NONE, &flags->no_registration, 0, "take no new members or bots",
         NULL},
        {"no-chat", 0, POPT_ARG_NONE, &flags->no_chat, 0, "turn chat off", NULL},
        {"push-service", 0, POPT_ARG_ARGV, &flags->push_services, 0,
         "where push messages may go, in place of the browsers' usual services; may be repeated, or be none",
         "ORIGIN"},
        {"webhook", 0, POPT_ARG_STRING, &flags->webhook, 0,
         "a webhook of Discord's form, for open challenges and results; or set ORRERY_WEBHOOK", "URL"},
        {"public-url", 0, POPT_ARG_STRING, &flags->public_url, 0,
         "the page's address, for links' previews and the webhook's messages", "URL"},
    };
    memcpy(out, others, sizeof others);
    out += sizeof others / sizeof *others;
    for (size_t index = 0; index < LIMIT_COUNT; index++) {
        snprintf(flags->help[index], LIMIT_HELP_SIZE, "%s (%d)", limits[index].help, limits[index].usual);
        out[index] = (struct poptOption){.longName = limits[index].flag + strlen("--"),
                                         .argInfo = POPT_ARG_STRING,
                                         .arg = &flags->limits[index],
                                         .descrip = flags->help[index],
                                         .argDescrip = "N"};
    }
}

static bool read_limits(Settings *settings, const HostingFlags *flags) {
    for (size_t index = 0; index < LIMIT_COUNT; index++) {
        const Limit *limit = &limits[index];
        uint64_t value = (uint64_t)limit->usual;
        if (flags->limits[index] && !parse_number(&value, limit->flag, flags->limits[index],
                                                  (uint64_t)limit->least, (uint64_t)limit->most))
            return false;
        *(int *)((char *)settings + limit->offset) = (int)value;
    }
    return true;
}

static bool check_origins(char *const *origins) {
    for (; origins && *origins; origins++) {
        if (!origin_is_well_formed(*origins)) {
            complain("--origin takes a scheme and a host, such as https://chess.example.org, with no path, "
                     "final slash or default port, not '%s'",
                     *origins);
            return false;
        }
    }
    return true;
}

static bool read_proxies(Proxies *proxies, char *const *texts) {
    for (; texts && *texts; texts++) {
        proxies->networks = allocated(realloc(proxies->networks, (proxies->count + 1) * sizeof(Network)));
        if (!network_parse(&proxies->networks[proxies->count++], *texts)) {
            complain("--trust-proxy takes an IP address, or a block such as 10.0.0.0/8, not '%s'", *texts);
            return false;
        }
    }
    return true;
}

static bool read_log_level(LogLevel *out, const char *text) {
    static const char *const names[] = {[LOG_NONE] = "none", [LOG_FAILURES] = "failures", [LOG_ALL] = "all"};
    for (LogLevel level = LOG_NONE; level <= LOG_ALL; level++) {
        if (strcmp(text, names[level]) == 0) {
            *out = level;
            return true;
        }
    }
    complain("--log takes all, failures or none, not '%s'", text);
    return false;
}

static bool read_push_services(SiteSettings *site, char *const *services) {
    bool is_none = services && strcmp(services[0], "none") == 0 && !services[1];
    site->push_services = is_none ? NULL : services ? (const char *const *)services : usual_push_services;
    for (const char *const *service = site->push_services; service && *service; service++) {
        if (!push_service_is_well_formed(*service)) {
            complain("--push-service takes a scheme and a host, such as https://*.push.example.org, with no "
                     "path, not '%s'",
                     *service);
            return false;
        }
    }
    return true;
}

// A webhook's address is a secret, so it is not quoted.
static bool check_url(const char *flag, const char *url, size_t longest) {
    char *origin = url && strlen(url) <= longest && !strchr(url, '#') ? url_origin(url) : NULL;
    bool is_sound = !url || origin;
    free(origin);
    if (!is_sound)
        complain("%s takes an address that starts with https:// or http://, of up to %zu characters, with no "
                 "user, space or #",
                 flag, longest);
    return is_sound;
}

static bool read_site_flags(SiteSettings *site, const HostingFlags *flags) {
    const char *webhook = flags->webhook ? flags->webhook : getenv("ORRERY_WEBHOOK");
    site->closes_registration = flags->no_registration;
    site->disables_chat = flags->no_chat;
    site->webhook = webhook && *webhook ? webhook : NULL;
    site->public_url = flags->public_url;
    return read_push_services(site, flags->push_services) && check_url("--webhook", site->webhook, 1024) &&
           check_url("--public-url", site->public_url, 255);
}

bool read_hosting_flags(Settings *settings, const HostingFlags *flags) {
    settings->limit_loopback = flags->limit_loopback;
    settings->origins = (const char *const *)flags->origins;
    return read_limits(settings, flags) && read_site_flags(&settings->protocol.site, flags) &&
           check_origins(flags->origins) && read_proxies(&settings->proxies, flags->proxies) &&
           (!flags->log || read_log_level(&settings->log_level, flags->log));
}
