// How a score turns into results. Each game's two constants are in its file of weights/.
#ifndef ORRERY_ENGINE_EVAL_CHANCES_H
#define ORRERY_ENGINE_EVAL_CHANCES_H

#include <math.h>

// Both in centipawns.
typedef struct {
    int margin; // the lead that wins half of its games
    int spread; // the further lead that multiplies the odds of a win by e
} Odds;

static inline double win_rate(Odds odds, double score) {
    return 1 / (1 + exp((odds.margin - score) / odds.spread));
}

// A draw counts as half, and a level score gives exactly that.
static inline double expected_result(Odds odds, double score) {
    return 0.5 + (win_rate(odds, score) - win_rate(odds, -score)) / 2;
}

#endif
