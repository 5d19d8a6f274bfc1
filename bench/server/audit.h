// Holds what the server says of a game against what its players sent, and were told before.
#ifndef ORRERY_BENCH_SERVER_AUDIT_H
#define ORRERY_BENCH_SERVER_AUDIT_H

#include "game_message.h"

enum { LONGEST_GAME = 120, UCI_SIZE = 12, INITIAL_MS = 600000, INCREMENT_MS = 2000 };

typedef enum {
    NO_FAULT,
    FAULT_LOST,    // something that a player was told of is gone
    FAULT_DOUBLED, // the game has a move that was not sent for that ply
    FAULT_REFUSED, // the game has a move of which the server said that it did not happen
    FAULT_CLOCK,   // the clocks fell by more than the time for which the server ran
    FAULT_OTHER,   // a refusal, a broken connection, or a message against the protocol
    FAULT_KINDS,
} Fault;

// The moves that the players have sent.
typedef struct {
    char moves[LONGEST_GAME][UCI_SIZE];
    int sent;
    int confirmed; // acknowledged, or broadcast to either player
    bool refused;  // each attempt at the last move was answered `storage`
} MoveLog;

// What one player has seen of the game.
typedef struct {
    int plies;
    bool over;
    bool current;                 // it has had a `game` message since it last asked to watch
    int confirmed_at_watch;       // the moves that were confirmed when it asked
    int64_t clocks_ms, uptime_ms; // both clocks together, and when they were read; 0 at first
    // What the last move took to be saved. The server spares the next player that, but only in memory, so
    // after a crash it may be charged. It is time in which the server ran.
    int64_t handover_ms;
} PlayerView;

// The time for which no move could be taken. Moments are Unix time.
typedef struct {
    int64_t earlier_ms;        // all outages but the last
    int64_t from_ms, until_ms; // of the last, which ends at INT64_MAX while it lasts
    int slack_ms;              // how much more than the rest of the time the clocks may fall
} Outages;

// One node's slack is for rounding, and for clocks that were read a moment before `now`. Nodes that share a
// database may also be a heartbeat late in learning the time, or of an outage.
enum { ONE_NODE_SLACK_MS = 50, SHARED_SLACK_MS = 650 };

void outage_begin(Outages *outages, int64_t moment_ms);

// Call on sending `watch`.
void audit_watch(PlayerView *view, const MoveLog *log);

// Checks a `game` message, and takes it in unless it has a fault.
Fault audit_game(PlayerView *view, MoveLog *log, const GameMessage *message, const Outages *outages);

#endif
