// Kills a server, one of its nodes or its database again and again in mid-play, and checks every game after
// each. It prints a line a figure: its name, a tab, its value. SIGKILL spares the kernel's cache, so this is
// no test of a power cut.
#include "clients.h"
#include "server_process.h"
#include "support.h"

#include <signal.h>
#include <stdlib.h>

enum {
    MOVES_A_GAME_A_SECOND = 20,
    LONGEST_PLAY_MS = 300,
    LONGEST_BURST_MS = 6,
    SLACKS_AN_OUTAGE = 3, // so that it stands out from the audit's slack if it is charged
    HASTY_EVERY = 4,
    ALL_NODES_EVERY = 10
};

static void run_at_most(int longest_ms) {
    run_for(random_below(longest_ms * MILLISECOND));
}

static void play_on(Clients *clients) {
    clients_play(clients, clients->count * MOVES_A_GAME_A_SECOND);
}

static void play_until_kill(Clients *clients, bool hasty) {
    if (!hasty) {
        clients_settle(clients);
        clients_go_home(clients);
        // However slow the machine, every game then has a new move to lose.
        clients_burst(clients);
        clients_settle(clients);
    }
    play_on(clients);
    run_at_most(hasty ? LONGEST_PLAY_MS / 10 : LONGEST_PLAY_MS);
    // At an even pace, few moves would be under way at any one moment.
    clients_burst(clients);
    run_at_most(LONGEST_BURST_MS);
}

static void wait_out_outage(Clients *clients) {
    Outages *outages = &clients->run.outages;
    outage_begin(outages, date_ms());
    run_for((int64_t)SLACKS_AN_OUTAGE * outages->slack_ms * MILLISECOND);
    outages->until_ms = date_ms();
}

static void kill_node(Clients *clients, int kill) {
    // Some kills come while the players are still finding their games again.
    play_until_kill(clients, kill % HASTY_EVERY == 0);
    int victim = kill % clients->node_count;
    clients_stop_node(clients, victim, SIGKILL);
    bool has_survivor = clients->node_count > 1;
    if (has_survivor) {
        play_on(clients);
        run_at_most(LONGEST_PLAY_MS);
    }
    if (has_survivor && kill % ALL_NODES_EVERY == 2) {
        clients_stop_node(clients, 1 - victim, SIGKILL);
        has_survivor = false;
    }
    if (!has_survivor) {
        clients_pause(clients);
        wait_out_outage(clients);
    }
    clients_start_nodes(clients);
    clients_pause(clients);
}

// The command takes a while to strike, so play goes on meanwhile.
static void kill_database(Clients *clients, const char *command) {
    play_until_kill(clients, false);
    play_on(clients);
    clients->run.store_may_fail = true;
    run_shell("%s kill", command);
    wait_out_outage(clients);
    clients_pause(clients);
    run_shell("%s start", command);
    clients_settle(clients);
}

static void report(const Clients *clients, int kills) {
    const Run *run = &clients->run;
    printf("Kills\t%d\n", kills);
    printf("Games at once\t%d\n", clients->count);
    printf("Games finished and replaced\t%ld\n", run->games_finished);
    printf("Moves delivered\t%zu\n", run->since_due.count);
    printf("Moves repeated for want of an answer\t%ld\n", run->repeats);
    printf("Of those, already saved\t%ld\n", run->repeats_of_saved);
    printf("Replies of storage\t%ld\n", run->refusals);
    printf("Replies of unconfirmed\t%ld\n", run->unconfirmed);
    printf("Games that lost something\t%ld\n", run->faults[FAULT_LOST]);
    printf("Games with a doubled move\t%ld\n", run->faults[FAULT_DOUBLED]);
    printf("Games with a move that was refused\t%ld\n", run->faults[FAULT_REFUSED]);
    printf("Games charged for an outage\t%ld\n", run->faults[FAULT_CLOCK]);
    printf("Other errors\t%ld\n", run->faults[FAULT_OTHER]);
}

int main(int argc, char **argv) {
    int games = 50;
    int kills = 1000;
    int nodes = 1;
    char *database = NULL;
    const unsigned number = POPT_ARG_INT | POPT_ARGFLAG_SHOW_DEFAULT;
    const struct poptOption options[] = {
        {"games", 0, number, &games, 0, "at once, each over two connections", "N"},
        {"kills", 0, number, &kills, 0, "with SIGKILL", "N"},
        {"nodes", 0, number, &nodes, 0, "that share a database", "N"},
        {"database", 0, POPT_ARG_STRING, (void *)&database, 0,
         "kill the database and not the nodes, with this command followed by kill or start", "COMMAND"},
        POPT_TABLEEND,
    };
    char **command = read_flags(argc, argv, options);

    Clients clients;
    clients_init(&clients, games, nodes, command);
    for (int kill = 1; kill <= kills; kill++) {
        if (database)
            kill_database(&clients, database);
        else
            kill_node(&clients, kill);
    }
    // The last look is through new nodes, which know only what was stored.
    clients_settle(&clients);
    for (int node = 0; node < nodes; node++)
        clients_stop_node(&clients, node, SIGTERM);
    clients_start_nodes(&clients);
    clients_settle(&clients);
    report(&clients, kills);
    clients_finish(&clients);
    free(database);
    return clients_faults(&clients) > 0;
}
