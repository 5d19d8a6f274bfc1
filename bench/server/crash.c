// Kills a server again and again in mid-play, and checks every game after each restart. It prints a line a
// figure: its name, a tab, its value. SIGKILL spares the kernel's cache, so this is no test of a power cut.
#include "clients.h"
#include "support.h"

#include <signal.h>

// An outage is long enough to stand out from the audit's slack if it is charged.
enum {
    MOVES_A_GAME_A_SECOND = 20,
    LONGEST_PLAY_MS = 600,
    LONGEST_RUSH_MS = 20,
    OUTAGE_MS = 400,
    HASTY_EVERY = 4
};

static int64_t random_duration(int longest_ms) {
    return random_below(longest_ms * MILLISECOND);
}

static void play_until_killed(Crowd *crowd, int kill) {
    // Some kills come while the players are still finding their games again.
    bool hasty = kill % HASTY_EVERY == 0;
    if (!hasty) {
        crowd_settle(crowd);
        // However slow the machine, every game then has a new move to lose.
        crowd_rush(crowd, 0);
        crowd_settle(crowd);
    }
    crowd_play(crowd, crowd->count * MOVES_A_GAME_A_SECOND,
               random_duration(hasty ? LONGEST_PLAY_MS / 10 : LONGEST_PLAY_MS));
    // At an even pace, few moves would be under way at any one moment.
    crowd_rush(crowd, random_duration(LONGEST_RUSH_MS));
    crowd_stop_server(crowd, SIGKILL);
}

static void report(const Crowd *crowd, int kills) {
    const Arena *arena = &crowd->arena;
    printf("Kills\t%d\n", kills);
    printf("Games at once\t%d\n", crowd->count);
    printf("Games finished and replaced\t%ld\n", arena->games_finished);
    printf("Moves delivered\t%zu\n", arena->since_due.count);
    printf("Moves repeated for want of an answer\t%ld\n", arena->repeats);
    printf("Of those, already saved\t%ld\n", arena->repeats_of_saved);
    printf("Games that lost something\t%ld\n", arena->faults[FAULT_LOST]);
    printf("Games with a doubled move\t%ld\n", arena->faults[FAULT_DOUBLED]);
    printf("Games charged for an outage\t%ld\n", arena->faults[FAULT_CLOCK]);
    printf("Other errors\t%ld\n", arena->faults[FAULT_OTHER]);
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

    Crowd crowd;
    crowd_init(&crowd, games);
    crowd_start_server(&crowd, command);
    for (int kill = 1; kill <= kills; kill++) {
        play_until_killed(&crowd, kill);
        uv_sleep(OUTAGE_MS);
        crowd_start_server(&crowd, command);
    }
    crowd_settle(&crowd);
    crowd_stop_server(&crowd, SIGTERM);
    report(&crowd, kills);
    long faults = crowd_faults(&crowd);
    crowd_free(&crowd);
    return faults > 0;
}
