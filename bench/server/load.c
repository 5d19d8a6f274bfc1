// Starts a server, plays games on it at a steady rate, and prints a line a figure: its name, a tab, its
// value. The exit status tells of errors, never of speed.
#include "clients.h"
#include "server_process.h"
#include "support.h"

#include <fcntl.h>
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

typedef struct {
    int64_t nodes[MOST_NODES], database, clients;
} CpuTimes;

static CpuTimes read_cpu_times(const Clients *clients, pid_t database) {
    CpuTimes times = {.database = database ? process_cpu_ns(database) : 0,
                      .clients = (int64_t)clock() * (SECOND / CLOCKS_PER_SEC)};
    for (int node = 0; node < clients->node_count; node++)
        times.nodes[node] = process_cpu_ns(server_pid(node));
    return times;
}

static void print_cpu(const char *party, int64_t used_ns, int64_t elapsed_ns, size_t moves) {
    printf("%s: CPU, %% of a core / microseconds a move\t%.0f / %.0f\n", party,
           100 * (double)used_ns / (double)elapsed_ns, (double)used_ns / 1000 / (double)moves);
}

// The time runs until the last move has arrived, so a server that falls behind shows a lower rate.
static void measure(Clients *clients, int rate, int seconds, pid_t database) {
    Run *run = &clients->run;
    CpuTimes before = read_cpu_times(clients, database);
    int64_t start = now_ns();
    clients_play(clients, rate);
    run_for((int64_t)seconds * SECOND);
    clients_pause(clients);
    clients_settle(clients);
    int64_t elapsed_ns = now_ns() - start;
    CpuTimes after = read_cpu_times(clients, database);
    size_t moves = run->since_due.count;

    printf("Connections\t%d\n", connections_count(CONNECTION_OPEN));
    printf("Moves delivered\t%zu\n", moves);
    printf("Durable moves a second\t%.0f\n", (double)moves * SECOND / (double)elapsed_ns);
    printf("Games finished and replaced\t%ld\n", run->games_finished);
    samples_print(&run->since_sent, "Sent to opponent");
    samples_print(&run->since_due, "Due to opponent");
    for (int node = 0; node < clients->node_count; node++) {
        char name[32];
        snprintf(name, sizeof name, "Node %d", node + 1);
        printf("%s: peak memory, MB\t%.0f\n", name, (double)process_peak_bytes(server_pid(node)) / 1e6);
        print_cpu(name, after.nodes[node] - before.nodes[node], elapsed_ns, moves);
    }
    if (database)
        print_cpu("PostgreSQL", after.database - before.database, elapsed_ns, moves);
    print_cpu("Clients", after.clients - before.clients, elapsed_ns, moves);
}

int main(int argc, char **argv) {
    int games = 8000;
    int rate = 3000;
    int seconds = 60;
    int nodes = 1;
    long database = 0;
    char *sync_file = NULL;
    const unsigned number = POPT_ARG_INT | POPT_ARGFLAG_SHOW_DEFAULT;
    const struct poptOption options[] = {
        {"games", 0, number, &games, 0, "at once, each over two connections", "N"},
        {"rate", 0, number, &rate, 0, "moves a second, in all", "N"},
        {"seconds", 0, number, &seconds, 0, "of play", "N"},
        {"nodes", 0, number, &nodes, 0, "that share a database", "N"},
        {"database-process", 0, POPT_ARG_LONG, &database, 0, "PostgreSQL's first, to count its CPU", "PID"},
        {"sync-file", 0, POPT_ARG_STRING, (void *)&sync_file, 0,
         "a new file with which to time the disk, before and after play", "FILE"},
        POPT_TABLEEND,
    };
    char **command = read_flags(argc, argv, options);

    Samples syncs = {0};
    if (sync_file)
        time_syncs(&syncs, sync_file, seconds * SYNCS_A_SECOND_OF_PLAY);
    Clients clients;
    clients_init(&clients, games, nodes, command);
    clients_settle(&clients);
    measure(&clients, rate, seconds, (pid_t)database);
    clients_finish(&clients);
    if (sync_file) {
        time_syncs(&syncs, sync_file, seconds * SYNCS_A_SECOND_OF_PLAY);
        samples_print(&syncs, "Disk's own sync");
    }
    long faults = clients_faults(&clients);
    printf("Errors\t%ld\n", faults);

    samples_clear(&syncs);
    free(sync_file);
    return faults > 0;
}
