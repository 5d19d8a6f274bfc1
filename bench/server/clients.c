#include "clients.h"

#include "server_process.h"
#include "support.h"

#include <signal.h>
#include <stdlib.h>

enum { MOST_OPENING = 64, TIMEOUT_S = 60 };

static void connect_players(Clients *clients) {
    while (clients->connecting < 2 * clients->count && connections_count(CONNECTION_OPENING) < MOST_OPENING) {
        int index = clients->connecting++;
        connection_open(&clients->pairs[index / 2].players[index % 2].connection, clients->port);
    }
}

static int64_t slot_time(const Clients *clients, int64_t slot) {
    return clients->started_ns + slot * clients->run.period_ns / clients->count;
}

static void on_tick(uv_timer_t *ticker) {
    Clients *clients = ticker->data;
    if (clients->run.server_down)
        return;
    connect_players(clients);
    for (int64_t now = now_ns(); slot_time(clients, clients->slots) <= now; clients->slots++) {
        if (slot_time(clients, clients->slots) >= clients->run.until_ns)
            break;
        pair_advance(&clients->pairs[clients->slots % clients->count]);
    }
}

static void run_until(int64_t moment_ns) {
    do
        uv_run(uv_default_loop(), UV_RUN_ONCE);
    while (now_ns() < moment_ns);
}

void clients_init(Clients *clients, int games) {
    static const char *const variants[] = {"spherical", "space"};
    *clients = (Clients){.pairs = allocated(calloc((size_t)games, sizeof(Pair))), .count = games};
    for (int index = 0; index < 2; index++) {
        orrery_rules_options options = {.size = sizeof options, .variant = variants[index]};
        if (orrery_rules_new(&clients->rules[index], &options, NULL) != ORRERY_OK)
            give_up("cannot make the rules of %s", variants[index]);
    }
    for (int index = 0; index < games; index++)
        pair_init(&clients->pairs[index], &clients->run, clients->rules[index % 2]);
    connections_start(2 * games);
    uv_timer_init(uv_default_loop(), &clients->ticker);
    clients->ticker.data = clients;
    uv_timer_start(&clients->ticker, on_tick, 1, 1);
}

void clients_free(Clients *clients) {
    uv_close((uv_handle_t *)&clients->ticker, NULL);
    connections_stop();
    for (int index = 0; index < clients->count; index++)
        pair_free(&clients->pairs[index]);
    free(clients->pairs);
    orrery_rules_free(clients->rules[0]);
    orrery_rules_free(clients->rules[1]);
    samples_clear(&clients->run.since_due);
    samples_clear(&clients->run.since_sent);
}

void clients_start_server(Clients *clients, char **command) {
    if (clients->run.server_down)
        clients->run.outages_ms += (now_ns() - clients->down_since_ns) / MILLISECOND;
    clients->port = server_start(command);
    clients->connecting = 0;
    clients->run.server_down = false;
    clients->run.until_ns = 0;
}

void clients_stop_server(Clients *clients, int signal_number) {
    clients->run.server_down = true;
    if (!server_stop(signal_number) && signal_number == SIGTERM) {
        fputs("error: the server did not stop cleanly\n", stderr);
        clients->run.faults[FAULT_OTHER]++;
    }
    clients->down_since_ns = now_ns();
    while (connections_count(CONNECTION_OPEN) + connections_count(CONNECTION_OPENING) > 0) {
        if (now_ns() > clients->down_since_ns + (int64_t)TIMEOUT_S * SECOND)
            give_up("connections outlive the server; does its command `exec` it?");
        run_until(0);
    }
}

void clients_play(Clients *clients, int moves_per_second, int64_t duration_ns) {
    clients->started_ns = now_ns();
    clients->slots = 0;
    clients->run.period_ns = (int64_t)clients->count * SECOND / moves_per_second;
    clients->run.until_ns = clients->started_ns + duration_ns;
    for (int index = 0; index < clients->count; index++)
        clients->pairs[index].due_ns = slot_time(clients, index);
    run_until(clients->run.until_ns);
}

void clients_burst(Clients *clients, int64_t duration_ns) {
    int64_t now = now_ns();
    // A timetable of one round, which the ticker need not deal out.
    clients->started_ns = now;
    clients->slots = clients->count;
    clients->run.period_ns = SECOND;
    clients->run.until_ns = now + 1;
    for (int index = 0; index < clients->count; index++) {
        clients->pairs[index].due_ns = now;
        pair_advance(&clients->pairs[index]);
    }
    run_until(now_ns() + duration_ns);
}

static int count_unsettled(const Clients *clients) {
    int count = 0;
    for (int index = 0; index < clients->count; index++)
        count += !pair_is_settled(&clients->pairs[index]);
    return count;
}

void clients_settle(Clients *clients) {
    int fewest = clients->count + 1;
    int64_t deadline_ns = 0;
    for (int unsettled; (unsettled = count_unsettled(clients)) > 0; run_until(now_ns() + 10 * MILLISECOND)) {
        if (unsettled < fewest) {
            fewest = unsettled;
            deadline_ns = now_ns() + (int64_t)TIMEOUT_S * SECOND;
        } else if (now_ns() > deadline_ns) {
            fprintf(stderr, "error: %d games have waited %d s for the server\n", unsettled, TIMEOUT_S);
            clients->run.faults[FAULT_OTHER] += unsettled;
            return;
        }
    }
}

long clients_faults(const Clients *clients) {
    long total = 0;
    for (int fault = 0; fault < FAULT_KINDS; fault++)
        total += clients->run.faults[fault];
    return total;
}
