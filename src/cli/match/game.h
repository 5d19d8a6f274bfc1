// One game of a match, from its opening to its result.
#ifndef ORRERY_CLI_MATCH_GAME_H
#define ORRERY_CLI_MATCH_GAME_H

#include "player.h"
#include "opening.h"

typedef enum { FAULT_TIME, FAULT_CRASH, FAULT_HANG, FAULT_ILLEGAL, FAULT_COUNT } Fault;

typedef struct {
    uint64_t moves;
    int64_t thinking_us;
    uint64_t faults[FAULT_COUNT];
} Conduct;

typedef struct {
    orrery_game *game;
    int half_points; // the first side's: 0, 1 or 2
    Conduct conduct[SIDE_COUNT];
} GameRecord;

// Games count from 0, and the first side is White in the even ones. False if the match was cancelled before
// the game ended. The caller frees `record->game` either way.
bool referee_game(GameRecord *record, Contestant contestants[SIDE_COUNT], const Opening *opening,
                  uint64_t index);

#endif
