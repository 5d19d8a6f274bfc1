// The computer: its moves, its hints and its answer to a draw offer.
#ifndef ORRERY_CLI_TERMINAL_COMPUTER_H
#define ORRERY_CLI_TERMINAL_COMPUTER_H

#include "endings/cache.h"

typedef struct {
    orrery_engine *engine; // made on first use
    Cache cache;
    int level;
    uint64_t seed;
} Computer;

typedef struct {
    orrery_move move;
    int score; // centipawns, for the side to move
    int mate;  // as in orrery_search_info
} SearchResult;

void computer_free(Computer *computer);

// An interrupt ends either search early.
SearchResult choose_move(Computer *computer, const orrery_game *game);

// A short search at full strength, whatever the level.
SearchResult search_at_full_strength(Computer *computer, const orrery_position *position);

// Whether the side that is *not* to move would take a draw.
bool accepts_draw(Computer *computer, const orrery_position *position);

#endif
