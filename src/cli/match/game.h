// One game of a match, from its opening to its result.
#ifndef ORRERY_CLI_MATCH_GAME_H
#define ORRERY_CLI_MATCH_GAME_H

#include "opening.h"
#include "player.h"

typedef enum { FAULT_TIME, FAULT_CRASH, FAULT_HANG, FAULT_ILLEGAL, FAULT_COUNT } Fault;

typedef struct {
    uint64_t moves;
    int64_t thinking_us;
    uint64_t faults[FAULT_COUNT];
} PlayerTotals;

typedef struct {
    orrery_game *game;
    int half_points; // the first side's: 0, 1 or 2
    PlayerTotals totals[SIDE_COUNT];
} GameResult;

// Games count from 0, and the first side is White in the even ones. False if the match was cancelled before
// the game ended. The caller frees `result->game` either way.
bool play_game(GameResult *result, Player players[SIDE_COUNT], const Opening *opening, uint64_t index);

#endif
