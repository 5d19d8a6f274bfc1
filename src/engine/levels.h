// The playing levels. A lower one looks at fewer positions, misjudges its choices a little, and overlooks
// moves as people do: it plays the same kind of game as the top level, but sees less of it.
#ifndef ORRERY_ENGINE_LEVELS_H
#define ORRERY_ENGINE_LEVELS_H

#include "rules/position.h"

typedef struct {
    int depth;          // 0 for no limit
    int nodes;          // the same
    int error;          // the most by which a move is overrated, in centipawns
    int oversight_rate; // the chance in 100, before a cap, of overlooking an ordinary capture
    bool misses_checks; // nearly all of them, so that it is slow to finish a won game
    uint64_t seed;      // decides every error and oversight of one search; 0 at the top level
} Handicap;

Handicap handicap_for(int level, uint64_t seed, const Position *position);
int score_noise(const Handicap *handicap, Move move);

// The same all through a search, so a threat that is missed once is missed in every line. `previous` is the
// move that led to the position.
bool overlooks(const Handicap *handicap, const Position *position, Move move, Move previous);

#endif
