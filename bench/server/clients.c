#include "clients.h"

#include "server_process.h"
#include "support.h"

#include <signal.h>
#include <stdlib.h>

enum { MOST_OPENING = 64, TIMEOUT_S = 60 };

static Player *player_at(const Clients *clients, int index) {
    return &clients->pairs[index / 2].players[index % 2];
}

static int home_of(const Clients *clients, int index) {
    return (index / 2 + index % 2) % clients->node_count;
}

static void connect_players(Clients *clients) {
    int players = 2 * clients->count;
    int64_t now = now_ns();
    for (int tried = 0; tried < players; tried++) {
        int opening = connections_count(CONNECTION_OPENING);
        if (opening >= MOST_OPENING || opening + connections_count(CONNECTION_OPEN) >= players)
            return;
        int index = clients->next_player = (clients->next_player + 1) % players;
        Player *player = player_at(clients, index);
        if (player->connection.state != CONNECTION_CLOSED || player->pair->failed ||
            player->resting_until_ns > now)
            continue;
        int home = home_of(clients, index);
        player->node = server_port(home) ? home : (home + 1) % clients->node_count;
        if (server_port(player->node))
            connection_open(&player->connection, server_port(player->node));
    }
}

static int64_t slot_time(const Clients *clients, int64_t slot) {
    return clients->started_ns + slot * clients->run.period_ns / clients->count;
}

static void on_tick(uv_timer_t *ticker) {
    Clients *clients = ticker->data;
    if (clients->run.outages.until_ms != INT64_MAX)
        connect_players(clients);
    for (int64_t now = now_ns(); slot_time(clients, clients->slots) <= now; clients->slots++) {
        if (slot_time(clients, clients->slots) >= clients->run.until_ns)
            break;
        pair_advance(&clients->pairs[clients->slots % clients->count]);
    }
}

void clients_init(Clients *clients, int games, int node_count, char **command) {
    static const char *const variants[] = {"spherical", "space"};
    if (node_count > MOST_NODES)
        give_up("there may be at most %d nodes", MOST_NODES);
    *clients = (Clients){.pairs = allocated(calloc((size_t)games, sizeof(Pair))),
                         .count = games,
                         .node_count = node_count,
                         .command = command};
    clients->run.outages.slack_ms = node_count > 1 ? SHARED_SLACK_MS : ONE_NODE_SLACK_MS;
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
    clients_start_nodes(clients);
    clients_go_home(clients);
}

void clients_finish(Clients *clients) {
    uv_close((uv_handle_t *)&clients->ticker, NULL);
    for (int node = 0; node < clients->node_count; node++)
        clients_stop_node(clients, node, SIGTERM);
    connections_stop();
    for (int index = 0; index < clients->count; index++)
        pair_free(&clients->pairs[index]);
    free(clients->pairs);
    orrery_rules_free(clients->rules[0]);
    orrery_rules_free(clients->rules[1]);
    samples_clear(&clients->run.since_due);
    samples_clear(&clients->run.since_sent);
}

void clients_start_nodes(Clients *clients) {
    for (int node = 0; node < clients->node_count; node++)
        if (!server_pid(node))
            server_start(node, clients->command);
}

static bool is_anyone_leaving(const Clients *clients) {
    for (int index = 0; index < 2 * clients->count; index++)
        if (player_at(clients, index)->is_leaving)
            return true;
    return false;
}

void clients_stop_node(Clients *clients, int node, int signal_number) {
    if (!server_stop(node, signal_number) && signal_number == SIGTERM) {
        fputs("error: the server did not stop cleanly\n", stderr);
        clients->run.faults[FAULT_OTHER]++;
    }
    for (int index = 0; index < 2 * clients->count; index++) {
        Player *player = player_at(clients, index);
        player->is_leaving = player->node == node && player->connection.state != CONNECTION_CLOSED;
    }
    for (int64_t deadline_ns = now_ns() + (int64_t)TIMEOUT_S * SECOND; is_anyone_leaving(clients);
         run_for(MILLISECOND))
        if (now_ns() > deadline_ns)
            give_up("connections outlive the server; does its command `exec` it?");
}

void clients_go_home(Clients *clients) {
    for (int index = 0; index < 2 * clients->count; index++)
        if (player_at(clients, index)->node != home_of(clients, index))
            player_leave(player_at(clients, index));
}

void clients_play(Clients *clients, int moves_per_second) {
    clients->started_ns = now_ns();
    clients->slots = 0;
    clients->run.period_ns = (int64_t)clients->count * SECOND / moves_per_second;
    clients->run.until_ns = INT64_MAX;
    for (int index = 0; index < clients->count; index++)
        clients->pairs[index].due_ns = slot_time(clients, index);
}

void clients_pause(Clients *clients) {
    clients->run.until_ns = now_ns();
}

void clients_burst(Clients *clients) {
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
    for (int unsettled; (unsettled = count_unsettled(clients)) > 0; run_for(5 * MILLISECOND)) {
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
