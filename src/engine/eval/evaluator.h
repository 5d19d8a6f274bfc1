// A game's evaluation functions, which are all that the search needs of it beyond its rules.
#ifndef ORRERY_ENGINE_EVAL_EVALUATOR_H
#define ORRERY_ENGINE_EVAL_EVALUATOR_H

#include "engine/eval/chances.h"
#include "engine/eval/network.h"

// For the side to move.
typedef struct {
    Bitboard attacked[MAX_LEVELS];
    Bitboard unsafe[MAX_LEVELS][ROLES];  // where a cheaper piece attacks one of this role
    Bitboard threats[MAX_LEVELS][ROLES]; // from where one of this role would attack a dearer piece
    Bitboard checks[ROLES];              // on the enemy king's level
} Tactics;

typedef struct {
    int (*evaluate)(const Position *position);

    // Leaves in `now` the accumulator for this position, updated from that in `before`, which may be the
    // same.
    int (*evaluate_nnue)(const Position *position, const Network *network, Accumulator *now,
                         const Accumulator *before);
    size_t weights_size; // of a network

    // Static exchange evaluation: whether the move wins at least `threshold`, with these values for the
    // roles.
    bool (*see_at_least)(const Position *position, const int *values, Move move, int threshold);
    void (*find_tactics)(Tactics *out, const Position *position);
} Evaluator;

// Two steps, so that a macro argument is expanded before it is pasted.
#define EVALUATOR_OF(kernel) PASTED_EVALUATOR_OF(kernel)
#define PASTED_EVALUATOR_OF(kernel) kernel##_evaluator
#define ODDS_OF(kernel) PASTED_ODDS_OF(kernel)
#define PASTED_ODDS_OF(kernel) kernel##_odds

const Evaluator *evaluator_of(const Rules *rules);
size_t weights_size_of(const Variant *variant);

#endif
