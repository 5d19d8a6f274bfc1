// What the search asks of a game beyond its rules.
#ifndef ORRERY_ENGINE_EVAL_EVALUATOR_H
#define ORRERY_ENGINE_EVAL_EVALUATOR_H

#include "engine/eval/chances.h"
#include "engine/eval/network.h"

typedef struct {
    const Kernel *kernel;
    int (*evaluate)(const Position *position);

    // Leaves in `now` the sums for this position, made from those in `before`, which may be the same.
    int (*evaluate_learnt)(const Position *position, const Network *network, Accumulator *now,
                           const Accumulator *before);
    size_t weights_size; // of a network
    bool (*wins_exchange)(const Position *position, Move move, int threshold);
} Judge;

// Two steps, so that a macro argument is expanded before it is pasted.
#define JUDGE_OF(kernel) PASTED_JUDGE_OF(kernel)
#define PASTED_JUDGE_OF(kernel) kernel##_judge
#define ODDS_OF(kernel) PASTED_ODDS_OF(kernel)
#define PASTED_ODDS_OF(kernel) kernel##_odds

const Judge *judge_of(const Kernel *kernel);

#endif
