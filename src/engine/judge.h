// What the search asks of a game beyond its rules.
#ifndef ORRERY_ENGINE_JUDGE_H
#define ORRERY_ENGINE_JUDGE_H

#include "engine/chances.h"
#include "rules/position.h"

typedef struct {
    const Kernel *kernel;
    int (*evaluate)(const Position *position);
    bool (*wins_exchange)(const Position *position, Move move, int threshold);
    const Odds *odds;
} Judge;

// Two steps, so that a macro argument is expanded before it is pasted.
#define JUDGE_OF(kernel) PASTED_JUDGE_OF(kernel)
#define PASTED_JUDGE_OF(kernel) kernel##_judge

const Judge *judge_for(const Rules *rules);

#endif
