#ifndef ORRERY_ENGINE_SCORE_H
#define ORRERY_ENGINE_SCORE_H

#include "rules/position.h"

// Scores are centipawns for the side to move. A mate n plies from the root is MATE - n.
enum { MAX_PLY = 128, MATE = 32000, INFINITE = MATE + 1, MATE_IN_MAX = MATE - 4 * MAX_PLY };
enum { NO_SCORE = INFINITE + 1 };

HOT bool is_mate_score(int score) {
    return score >= MATE_IN_MAX || score <= -MATE_IN_MAX;
}

HOT int moves_to_mate(int score) {
    return !is_mate_score(score) ? 0 : score > 0 ? (MATE - score + 1) / 2 : -(MATE + score) / 2;
}

HOT int min(int a, int b) {
    return a < b ? a : b;
}

HOT int max(int a, int b) {
    return a > b ? a : b;
}

HOT int clamp(int value, int least, int most) {
    return max(least, min(value, most));
}

// A mate stays as it is.
HOT int shifted_score(int score, int by) {
    return is_mate_score(score) ? score : clamp(score + by, 1 - MATE_IN_MAX, MATE_IN_MAX - 1);
}

// Rough values, the same in every game. The evaluation has its own.
static const int ROUGH_VALUES[ROLES] = {0, 100, 330, 330, 530, 1000, 0};

HOT int role_value(Role role) {
    return ROUGH_VALUES[role];
}

// Positive for the moves that count as noisy: captures, and promotions.
HOT int gain_by(const int values[ROLES], const Position *position, Move move) {
    int promotion = move_promotion(move) ? values[move_promotion(move)] - values[PAWN] : 0;
    return values[role_of(captured_by(position, move))] + promotion;
}

HOT int material_gain(const Position *position, Move move) {
    return gain_by(ROUGH_VALUES, position, move);
}

#endif
