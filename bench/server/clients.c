#include "clients.h"

#include "server_process.h"
#include "support.h"

#include <signal.h>
#include <stdlib.h>

enum { MOST_OPENING = 64, PATIENCE_S = 60 };

static void dial(Crowd *crowd) {
    while (crowd->dialled < 2 * crowd->count && links_count(LINK_OPENING) < MOST_OPENING) {
        int index = crowd->dialled++;
        link_open(&crowd->pairings[index / 2].players[index % 2].link, crowd->port);
    }
}

static int64_t slot_time(const Crowd *crowd, int64_t slot) {
    return crowd->started_ns + slot * crowd->arena.period_ns / crowd->count;
}

static void on_tick(uv_timer_t *ticker) {
    Crowd *crowd = ticker->data;
    if (crowd->arena.server_down)
        return;
    dial(crowd);
    for (int64_t now = now_ns(); slot_time(crowd, crowd->slots) <= now; crowd->slots++) {
        if (slot_time(crowd, crowd->slots) >= crowd->arena.until_ns)
            break;
        pairing_advance(&crowd->pairings[crowd->slots % crowd->count]);
    }
}

static void run_until(int64_t moment_ns) {
    do
        uv_run(uv_default_loop(), UV_RUN_ONCE);
    while (now_ns() < moment_ns);
}

void crowd_init(Crowd *crowd, int games) {
    static const char *const variants[] = {"spherical", "space"};
    *crowd = (Crowd){.pairings = allocated(calloc((size_t)games, sizeof(Pairing))), .count = games};
    for (int index = 0; index < 2; index++) {
        orrery_rules_options options = {.size = sizeof options, .variant = variants[index]};
        if (orrery_rules_new(&crowd->rules[index], &options, NULL) != ORRERY_OK)
            give_up("cannot make the rules of %s", variants[index]);
    }
    for (int index = 0; index < games; index++)
        pairing_init(&crowd->pairings[index], &crowd->arena, crowd->rules[index % 2]);
    links_start(2 * games);
    uv_timer_init(uv_default_loop(), &crowd->ticker);
    crowd->ticker.data = crowd;
    uv_timer_start(&crowd->ticker, on_tick, 1, 1);
}

void crowd_free(Crowd *crowd) {
    uv_close((uv_handle_t *)&crowd->ticker, NULL);
    links_stop();
    for (int index = 0; index < crowd->count; index++)
        pairing_free(&crowd->pairings[index]);
    free(crowd->pairings);
    orrery_rules_free(crowd->rules[0]);
    orrery_rules_free(crowd->rules[1]);
    samples_clear(&crowd->arena.since_due);
    samples_clear(&crowd->arena.since_sent);
}

void crowd_start_server(Crowd *crowd, char **command) {
    if (crowd->arena.server_down)
        crowd->arena.outages_ms += (now_ns() - crowd->down_since_ns) / MILLISECOND;
    crowd->port = host_start(command);
    crowd->dialled = 0;
    crowd->arena.server_down = false;
    crowd->arena.until_ns = 0;
}

void crowd_stop_server(Crowd *crowd, int signal_number) {
    crowd->arena.server_down = true;
    if (!host_stop(signal_number) && signal_number == SIGTERM) {
        fputs("error: the server did not stop cleanly\n", stderr);
        crowd->arena.faults[FAULT_OTHER]++;
    }
    crowd->down_since_ns = now_ns();
    while (links_count(LINK_OPEN) + links_count(LINK_OPENING) > 0) {
        if (now_ns() > crowd->down_since_ns + (int64_t)PATIENCE_S * SECOND)
            give_up("connections outlive the server; does its command `exec` it?");
        run_until(0);
    }
}

void crowd_play(Crowd *crowd, int moves_per_second, int64_t duration_ns) {
    crowd->started_ns = now_ns();
    crowd->slots = 0;
    crowd->arena.period_ns = (int64_t)crowd->count * SECOND / moves_per_second;
    crowd->arena.until_ns = crowd->started_ns + duration_ns;
    for (int index = 0; index < crowd->count; index++)
        crowd->pairings[index].due_ns = slot_time(crowd, index);
    run_until(crowd->arena.until_ns);
}

void crowd_rush(Crowd *crowd, int64_t duration_ns) {
    int64_t now = now_ns();
    // A timetable of one round, which the ticker need not deal out.
    crowd->started_ns = now;
    crowd->slots = crowd->count;
    crowd->arena.period_ns = SECOND;
    crowd->arena.until_ns = now + 1;
    for (int index = 0; index < crowd->count; index++) {
        crowd->pairings[index].due_ns = now;
        pairing_advance(&crowd->pairings[index]);
    }
    run_until(now_ns() + duration_ns);
}

static int count_unsettled(const Crowd *crowd) {
    int count = 0;
    for (int index = 0; index < crowd->count; index++)
        count += !pairing_is_settled(&crowd->pairings[index]);
    return count;
}

void crowd_settle(Crowd *crowd) {
    int fewest = crowd->count + 1;
    int64_t deadline_ns = 0;
    for (int unsettled; (unsettled = count_unsettled(crowd)) > 0; run_until(now_ns() + 10 * MILLISECOND)) {
        if (unsettled < fewest) {
            fewest = unsettled;
            deadline_ns = now_ns() + (int64_t)PATIENCE_S * SECOND;
        } else if (now_ns() > deadline_ns) {
            fprintf(stderr, "error: %d games have waited %d s for the server\n", unsettled, PATIENCE_S);
            crowd->arena.faults[FAULT_OTHER] += unsettled;
            return;
        }
    }
}

long crowd_faults(const Crowd *crowd) {
    long total = 0;
    for (int fault = 0; fault < FAULT_KINDS; fault++)
        total += crowd->arena.faults[fault];
    return total;
}
