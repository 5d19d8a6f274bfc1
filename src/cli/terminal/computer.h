// The computer: its moves, its hints and its opinion of a draw.
#ifndef ORRERY_CLI_TERMINAL_COMPUTER_H
#define ORRERY_CLI_TERMINAL_COMPUTER_H

#include "endings/cache.h"

typedef struct {
    orrery_engine *engine; // made on first use
    Cache cache;
    int level;
    uint64_t seed;
} Opponent;

typedef struct {
    orrery_move move;
    int score; // centipawns, for the side to move
    int mate;  // as in orrery_search_info
} Opinion;

void opponent_free(Opponent *opponent);

// An interrupt ends either search early.
Opinion choose_move(Opponent *opponent, const orrery_game *game);

// A short search at full strength, whatever the level.
Opinion best_advice(Opponent *opponent, const orrery_position *position);

// Whether the side that is *not* to move would take a draw.
bool accepts_draw(Opponent *opponent, const orrery_position *position);

#endif
