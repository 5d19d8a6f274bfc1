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
    int node_count;
    char **command;            // starts a node
    int next_player;           // the first to look at for one that has no connection
    int64_t started_ns, slots; // of the timetable: when it began, and how many moves have fallen due
} Clients;

// Starts the nodes. Opponents connect to different ones, a few players at a time, while the loop runs. Nobody
// connects during an outage.
void clients_init(Clients *clients, int games, int node_count, char **command);

// Stops the nodes, and frees all but the counts.
void clients_finish(Clients *clients);

// Its players move to another, if one runs. Returns once they have heard all that it sent. After SIGTERM it
// must exit with status 0.
void clients_stop_node(Clients *clients, int node, int signal_number);

// Starts those that do not run.
void clients_start_nodes(Clients *clients);

// Players who moved to another node go back to their own.
void clients_go_home(Clients *clients);

// Moves fall due at even intervals, game after game, whether or not the server keeps up.
// That goes on whenever the loop runs, until clients_pause.
void clients_play(Clients *clients, int moves_per_second);
void clients_pause(Clients *clients);

// Lets a move fall due in every game at once.
void clients_burst(Clients *clients);

// Runs until every pair is settled. Those that stay stuck for long count as faults.
void clients_settle(Clients *clients);

long clients_faults(const Clients *clients);

#endif
