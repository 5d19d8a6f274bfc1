// Many pairs of players, half at Spherical Chess and half at Space Chess, and the timetable of their moves.
#ifndef ORRERY_BENCH_SERVER_CLIENTS_H
#define ORRERY_BENCH_SERVER_CLIENTS_H

#include "pair.h"

#include <uv.h>

typedef struct {
    Run run;
    orrery_rules *rules[2];
    Pair *pairs;
    int count;
    uv_timer_t ticker;
    int port;
    int connecting;            // players that have been told to connect
    int64_t started_ns, slots; // of the timetable: when it began, and how many moves have fallen due
    int64_t down_since_ns;
} Clients;

void clients_init(Clients *clients, int games);
void clients_free(Clients *clients);

// Starts the server. The players connect, a few at a time, while the loop runs.
void clients_start_server(Clients *clients, char **command);

// Returns once the players have heard all that the server sent. After SIGTERM it must exit with status 0.
void clients_stop_server(Clients *clients, int signal_number);

// Moves fall due at even intervals, game after game, whether or not the server keeps up.
void clients_play(Clients *clients, int moves_per_second, int64_t duration_ns);

// Lets a move fall due in every game at once, and runs on for `duration_ns`.
void clients_burst(Clients *clients, int64_t duration_ns);

// Runs until every pair is settled. Those that stay stuck for long count as faults.
void clients_settle(Clients *clients);

long clients_faults(const Clients *clients);

#endif
