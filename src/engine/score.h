#ifndef ORRERY_ENGINE_SCORE_H
#define ORRERY_ENGINE_SCORE_H

#include "rules/types.h"

// Scores are centipawns for the side to move. A mate n plies from the root is MATE - n.
enum { MAX_PLY = 128, MATE = 32000, INFINITE = MATE + 1, MATE_IN_MAX = MATE - 4 * MAX_PLY };

HOT bool is_mate_score(int score) {
    return score >= MATE_IN_MAX || score <= -MATE_IN_MAX;
}

HOT int min(int a, int b) {
    return a < b ? a : b;
}

HOT int max(int a, int b) {
    return a > b ? a : b;
}

#endif
