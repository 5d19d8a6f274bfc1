// Holds what the server says of a game against what its players sent, and were told before.
#ifndef ORRERY_BENCH_SERVER_AUDIT_H
#define ORRERY_BENCH_SERVER_AUDIT_H

#include <jansson.h>
#include <stdbool.h>
#include <stdint.h>

enum { LONGEST_GAME = 120, UCI_SIZE = 12, INITIAL_MS = 600000, INCREMENT_MS = 2000 };

typedef enum {
    NO_FAULT,
    FAULT_LOST,    // something that a player was told of is gone
    FAULT_DOUBLED, // the game has a move that was not sent for that ply
    FAULT_CLOCK,   // the clocks fell by more than the time for which the server ran
    FAULT_OTHER,   // a refusal, a broken connection, or a message against the protocol
    FAULT_KINDS,
} Fault;

// The moves that the players have sent.
typedef struct {
    char moves[LONGEST_GAME][UCI_SIZE];
    int sent;
    int confirmed; // acknowledged, or broadcast to either player
} MoveLog;

// What one player has seen of the game.
typedef struct {
    int plies;
    bool over;
    bool current;                 // it has had a `game` message since it last asked to watch
    int confirmed_at_watch;       // the moves that were confirmed when it asked
    int64_t clocks_ms, uptime_ms; // both clocks together, and when they were read; 0 at first
} PlayerView;

// Call on sending `watch`.
void audit_watch(PlayerView *view, const MoveLog *log);

// Checks a `game` message, and takes it in unless it has a fault. `outages_ms` is all the time so far for
// which no server ran.
Fault audit_game(PlayerView *view, MoveLog *log, const json_t *message, int64_t outages_ms);

#endif
