// Many pairings, half at Spherical Chess and half at Space Chess, and the timetable of their moves.
#ifndef ORRERY_BENCH_SERVER_CLIENTS_H
#define ORRERY_BENCH_SERVER_CLIENTS_H

#include "pair.h"

#include <uv.h>

typedef struct {
    Arena arena;
    orrery_rules *rules[2];
    Pairing *pairings;
    int count;
    uv_timer_t ticker;
    int port;
    int dialled;               // players that have been told to connect
    int64_t started_ns, slots; // of the timetable: when it began, and how many moves have fallen due
    int64_t down_since_ns;
} Crowd;

void crowd_init(Crowd *crowd, int games);
void crowd_free(Crowd *crowd);

// Starts the server. The players connect, a few at a time, while the crowd runs.
void crowd_start_server(Crowd *crowd, char **command);

// Returns once the players have heard all that the server sent. After SIGTERM it must exit with status 0.
void crowd_stop_server(Crowd *crowd, int signal_number);

// Moves fall due at even intervals, game after game, whether or not the server keeps up.
void crowd_play(Crowd *crowd, int moves_per_second, int64_t duration_ns);

// Lets a move fall due in every game at once, and runs on for `duration_ns`.
void crowd_rush(Crowd *crowd, int64_t duration_ns);

// Runs until every pairing is settled. Those that stay stuck for long count as faults.
void crowd_settle(Crowd *crowd);

long crowd_faults(const Crowd *crowd);

#endif
