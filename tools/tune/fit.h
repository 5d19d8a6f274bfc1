// Texel tuning: fitting the evaluation's weights to the outcomes of positions.
#ifndef ORRERY_TOOLS_FIT_H
#define ORRERY_TOOLS_FIT_H

#include "engine/eval/terms.h"

typedef struct {
    uint16_t weight;
    int16_t times;
} Use;

// The evaluation is linear, so a position is the weights that it uses and how much each phase counts.
typedef struct {
    size_t first_use;
    int use_count;
    float phase_weights[2];
    float target; // White's expected result, from 0 to 1
} Sample;

typedef struct {
    Sample *samples;
    size_t count;
    Use *uses;
} Dataset;

typedef double Parameters[WEIGHT_COUNT][2];

// White's expected result at a score in centipawns.
double winning_chance(double score);

// The mean squared error over samples `from` up to `to`.
double loss_of(Parameters parameters, const Dataset *data, size_t from, size_t to);

// Fits the first `count` samples. Weights that they say little about stay near where they began.
void fit(Parameters parameters, const Dataset *data, size_t count);

#endif
