// Measures how long players wait while a crowd reconnects to a long game, and for as long again without it.
// It prints a line a figure: its name, a tab, its value.
#include "clients.h"
#include "long_game.h"
#include "server_process.h"
#include "support.h"

#include <stdlib.h>

// The server's work on a crowd that has left counts too.
enum { AFTERMATH_MS = 200 };

static void print_waits(Clients *clients, const char *name) {
    clients_pause(clients);
    clients_settle(clients);
    samples_print(&clients->run.since_due, name);
    samples_clear(&clients->run.since_due);
}

int main(int argc, char **argv) {
    int watchers = 2000;
    int rounds = 5;
    int games = 100;
    int rate = 500;
    char *crowd = NULL;
    const unsigned number = POPT_ARG_INT | POPT_ARGFLAG_SHOW_DEFAULT;
    const struct poptOption options[] = {
        {"watchers", 0, number, &watchers, 0, "of the long game", "N"},
        {"rounds", 0, number, &rounds, 0, "in which they all reconnect", "N"},
        {"games", 0, number, &games, 0, "of the other players", "N"},
        {"rate", 0, number, &rate, 0, "their moves a second, in all", "N"},
        {"crowd", 0, POPT_ARG_STRING, (void *)&crowd, 0, "the path of bench_crowd", "FILE"},
        POPT_TABLEEND,
    };
    char **command = read_flags(argc, argv, options);
    if (!crowd)
        give_up("--crowd is missing");

    Clients clients;
    clients_init(&clients, games, 1, command);
    clients_settle(&clients);
    const char *id = play_long_game(server_port(0));
    printf("Watchers\t%d\nPlies of their game\t%d\nTimes that they reconnect\t%d\n", watchers,
           LONG_GAME_PLIES, rounds);
    printf("Other games / their moves a second\t%d / %d\n", games, rate);

    Samples arrivals = {0};
    int64_t start = now_ns();
    clients_play(&clients, rate);
    for (int round = 0; round < rounds; round++) {
        int64_t round_start = now_ns();
        run_shell("'%s' %d %s %d", crowd, server_port(0), id, watchers);
        samples_add(&arrivals, now_ns() - round_start);
        run_for((int64_t)AFTERMATH_MS * MILLISECOND);
    }
    int64_t elapsed_ns = now_ns() - start;
    print_waits(&clients, "Others' wait meanwhile");
    clients_play(&clients, rate);
    run_for(elapsed_ns);
    print_waits(&clients, "Others' wait without them");
    samples_print(&arrivals, "Until all have the game");
    printf("Server's peak memory, MB\t%.0f\n", (double)process_peak_bytes(server_pid(0)) / 1e6);

    clients_finish(&clients);
    printf("Errors\t%ld\n", clients_faults(&clients));
    samples_clear(&arrivals);
    free(crowd);
    return clients_faults(&clients) > 0;
}
