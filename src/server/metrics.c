#include "metrics.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

typedef struct {
    const char *name; // a counter's ends in _total
    const char *help;
    double value;
} Metric;

static void describe(FILE *out, const char *name, const char *help) {
    fprintf(out, "# HELP %s %s\n# TYPE %s %s\n", name, help, name,
            strstr(name, "_total") ? "counter" : "gauge");
}

static double resident_bytes(void) {
    size_t bytes = 0;
    uv_resident_set_memory(&bytes);
    return (double)bytes;
}

static void print_metrics(FILE *out, const Service *service) {
    const GamesFigures games = protocol_figures(service->protocol);
    const Traffic *traffic = &service->traffic;
    const Metric metrics[] = {
        {"orrery_connections", "Open TCP connections.", service->connections},
        {"orrery_connections_limit", "The most connections that are served.",
         service->settings.limits.connections},
        {"orrery_sockets", "Open WebSockets.", service->socket_count},
        {"orrery_http_requests_total", "HTTP requests, upgrades included.", traffic->requests},
        {"orrery_messages_received_total", "Messages from WebSockets.", traffic->messages_received},
        {"orrery_messages_sent_total", "Messages queued for WebSockets.", traffic->messages_sent},
        {"orrery_messages_dropped_total", "Messages that a slow reader was spared.",
         traffic->messages_dropped},
        {"orrery_error_replies_total", "Messages answered with an error.",
         protocol_error_replies(service->protocol)},
        {"orrery_games_waiting", "Games that wait for a second player.", games.games_waiting},
        {"orrery_games_playing", "Games being played.", games.games_playing},
        {"orrery_games_in_memory", "Games held in memory.", games.games_in_memory},
        {"orrery_games_created_total", "Games created.", games.games_created},
        {"orrery_games_finished_total", "Games that have ended.", games.games_finished},
        {"orrery_moves_total", "Moves made.", games.moves},
        {"orrery_commits_total", "Commits to the database.", games.commits},
        {"orrery_failed_commits_total", "Commits that failed.", games.failed_commits},
        {"orrery_commit_seconds_total", "Time spent on commits.", (double)games.commit_microseconds / 1e6},
        {"orrery_conflicts_total", "Changes that were decided again, as another node came first.",
         games.conflicts},
        {"orrery_storage_failing", "1 if the last commit failed.", games.storage_failing},
        {"orrery_loop_turns_total", "Turns of the event loop.", service->loop_turns},
        {"orrery_log_lines_lost_total", "Log lines lost because stderr was not read.",
         log_lost_lines(service->log)},
        {"process_cpu_seconds_total", "User and system CPU time.", (double)clock() / CLOCKS_PER_SEC},
        {"process_resident_memory_bytes", "Resident memory.", resident_bytes()},
    };
    for (const Metric *metric = metrics; metric < metrics + sizeof metrics / sizeof *metrics; metric++) {
        describe(out, metric->name, metric->help);
        fprintf(out, "%s %.15g\n", metric->name, metric->value);
    }
    describe(out, "orrery_turned_away_total", "Connections and HTTP requests that were turned away.");
    for (Refusal refusal = REFUSAL_NONE + 1; refusal < REFUSAL_COUNT; refusal++)
        fprintf(out, "orrery_turned_away_total{reason=\"%s\"} %" PRIu64 "\n", refusal_name(refusal),
                traffic->refusals[refusal]);
}

char *metrics_text(const Service *service) {
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    if (!out)
        return NULL;
    print_metrics(out, service);
    bool whole = !ferror(out);
    if (fclose(out) == 0 && whole)
        return text;
    free(text);
    return NULL;
}
