#ifndef ORRERY_GAME_GAME_H
#define ORRERY_GAME_GAME_H

#include "notation/pgn/tags.h"
#include "notation/san.h"

#include <orrery/game.h>

typedef struct {
    San san;
    int64_t clock_ms[2]; // when the mover's turn began
    int64_t left_ms;     // on the mover's clock afterwards
} Ply;

struct orrery_game {
    Position start;
    orrery_position *position;
    Ply *plies; // as many as the position has
    size_t capacity;
    size_t max_plies;
    Tags tags;
    bool clock_comments;

    orrery_ending ending;
    orrery_colour winner;
    orrery_ending claimable;
    orrery_colour draw_offer;

    orrery_timing timing;
    int64_t initial_ms; // 0 without clocks
    int64_t increment_ms;
    int64_t clock_ms[2];
    int64_t turn_began_with_ms;
    int64_t now; // the latest time handed to the game
};

#endif
