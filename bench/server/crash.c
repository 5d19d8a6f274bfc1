// Kills a server again and again in mid-play, and checks every game after each restart. It prints a line a
// figure: its name, a tab, its value. SIGKILL spares the kernel's cache, so this is no test of a power cut.
#include "clients.h"
#include "support.h"

#include <signal.h>

// An outage is long enough to stand out from the audit's slack if it is charged.
enum {
    MOVES_A_GAME_A_SECOND = 20,
    LONGEST_PLAY_MS = 600,
    LONGEST_BURST_MS = 20,
    OUTAGE_MS = 400,
    HASTY_EVERY = 4
};

static int64_t random_duration(int longest_ms) {
    return random_below(longest_ms * MILLISECOND);
}

static void play_until_killed(Clients *clients, int kill) {
    // Some kills come while the players are still finding their games again.
    bool hasty = kill % HASTY_EVERY == 0;
    if (!hasty) {
        clients_settle(clients);
        // However slow the machine, every game then has a new move to lose.
        clients_burst(clients, 0);
        clients_settle(clients);
    }
    clients_play(clients, clients->count * MOVES_A_GAME_A_SECOND,
                 random_duration(hasty ? LONGEST_PLAY_MS / 10 : LONGEST_PLAY_MS));
    // At an even pace, few moves would be under way at any one moment.
    clients_burst(clients, random_duration(LONGEST_BURST_MS));
    clients_stop_server(clients, SIGKILL);
}

static void report(const Clients *clients, int kills) {
    const Run *run = &clients->run;
    printf("Kills\t%d\n", kills);
    printf("Games at once\t%d\n", clients->count);
    printf("Games finished and replaced\t%ld\n", run->games_finished);
    printf("Moves delivered\t%zu\n", run->since_due.count);
    printf("Moves repeated for want of an answer\t%ld\n", run->repeats);
    printf("Of those, already saved\t%ld\n", run->repeats_of_saved);
    printf("Games that lost something\t%ld\n", run->faults[FAULT_LOST]);
    printf("Games with a doubled move\t%ld\n", run->faults[FAULT_DOUBLED]);
    printf("Games charged for an outage\t%ld\n", run->faults[FAULT_CLOCK]);
    printf("Other errors\t%ld\n", run->faults[FAULT_OTHER]);
}

int main(int argc, char **argv) {
    int games = 200;
    int kills = 50;
    const unsigned number = POPT_ARG_INT | POPT_ARGFLAG_SHOW_DEFAULT;
    const struct poptOption options[] = {
        {"games", 0, number, &games, 0, "at once, each over two connections", "N"},
        {"kills", 0, number, &kills, 0, "with SIGKILL", "N"},
        POPT_TABLEEND,
    };
    char **command = read_flags(argc, argv, options);

    Clients clients;
    clients_init(&clients, games);
    clients_start_server(&clients, command);
    for (int kill = 1; kill <= kills; kill++) {
        play_until_killed(&clients, kill);
        uv_sleep(OUTAGE_MS);
        clients_start_server(&clients, command);
    }
    clients_settle(&clients);
    clients_stop_server(&clients, SIGTERM);
    report(&clients, kills);
    long faults = clients_faults(&clients);
    clients_free(&clients);
    return faults > 0;
}
