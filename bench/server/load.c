// Starts a server, plays games on it at a steady rate, and prints a line a figure: its name, a tab, its
// value. The exit status tells of errors, never of speed.
#include "clients.h"
#include "server_process.h"
#include "support.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

enum { SYNCS_A_SECOND_OF_PLAY = 5, PAGE_SIZE = 4096 };

// What the smallest commit costs the disk: a page appended to a file, and synced.
static void time_syncs(Samples *samples, const char *path, int rounds) {
    static const char page[PAGE_SIZE] = {1};
    int file = open(path, O_WRONLY | O_CREAT | O_EXCL, 0600);
    if (file < 0)
        give_up("cannot make a new file %s", path);
    for (int round = 0; round < rounds; round++) {
        int64_t start = now_ns();
        if (write(file, page, sizeof page) != sizeof page || fsync(file) != 0)
            give_up("cannot write to %s", path);
        samples_add(samples, now_ns() - start);
    }
    close(file);
    unlink(path);
}

static void print_spread(const char *name, Samples *samples) {
    printf("%s: p50 / p99 / max, ms\t%.1f / %.1f / %.1f\n", name, samples_percentile_ms(samples, 50),
           samples_percentile_ms(samples, 99), samples_percentile_ms(samples, 100));
}

// The time runs until the last move has arrived, so a server that falls behind shows a lower rate.
static void measure(Clients *clients, int rate, int seconds) {
    Run *run = &clients->run;
    int64_t start = now_ns();
    int64_t server_start = server_cpu_ns();
    clock_t own_start = clock();
    clients_play(clients, rate, (int64_t)seconds * SECOND);
    clients_settle(clients);
    double elapsed_s = (double)(now_ns() - start) / SECOND;
    double server_s = (double)(server_cpu_ns() - server_start) / SECOND;
    double own_s = (double)(clock() - own_start) / CLOCKS_PER_SEC;
    double moves = (double)run->since_due.count;

    printf("Connections\t%d\n", connections_count(CONNECTION_OPEN));
    printf("Moves delivered\t%.0f\n", moves);
    printf("Durable moves a second\t%.0f\n", moves / elapsed_s);
    printf("Games finished and replaced\t%ld\n", run->games_finished);
    print_spread("Sent to opponent", &run->since_sent);
    print_spread("Due to opponent", &run->since_due);
    printf("Server's peak memory, MB\t%.0f\n", (double)server_peak_bytes() / 1e6);
    printf("Server's CPU, %% of a core\t%.1f\n", 100 * server_s / elapsed_s);
    printf("Server's CPU a move, microseconds\t%.0f\n", 1e6 * server_s / moves);
    printf("Clients' CPU, %% of a core\t%.1f\n", 100 * own_s / elapsed_s);
}

int main(int argc, char **argv) {
    int games = 5000;
    int rate = 2000;
    int seconds = 60;
    char *sync_file = NULL;
    const unsigned number = POPT_ARG_INT | POPT_ARGFLAG_SHOW_DEFAULT;
    const struct poptOption options[] = {
        {"games", 0, number, &games, 0, "at once, each over two connections", "N"},
        {"rate", 0, number, &rate, 0, "moves a second, in all", "N"},
        {"seconds", 0, number, &seconds, 0, "of play", "N"},
        {"sync-file", 0, POPT_ARG_STRING, (void *)&sync_file, 0,
         "a new file with which to time the disk, before and after play", "FILE"},
        POPT_TABLEEND,
    };
    char **command = read_flags(argc, argv, options);

    Samples syncs = {0};
    if (sync_file)
        time_syncs(&syncs, sync_file, seconds * SYNCS_A_SECOND_OF_PLAY);
    Clients clients;
    clients_init(&clients, games);
    clients_start_server(&clients, command);
    clients_settle(&clients);
    measure(&clients, rate, seconds);
    clients_stop_server(&clients, SIGTERM);
    if (sync_file) {
        time_syncs(&syncs, sync_file, seconds * SYNCS_A_SECOND_OF_PLAY);
        print_spread("Disk's own sync", &syncs);
    }
    long faults = clients_faults(&clients);
    printf("Errors\t%ld\n", faults);

    clients_free(&clients);
    samples_clear(&syncs);
    free(sync_file);
    return faults > 0;
}
