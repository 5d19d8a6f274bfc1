// What a match's results show. The two games of an opening are not independent, so the sample is the pair.
#ifndef ORRERY_CLI_MATCH_STATISTICS_H
#define ORRERY_CLI_MATCH_STATISTICS_H

#include <stdint.h>

enum { PAIR_OUTCOMES = 5 };

// How many pairs gave the first side 0, ½, 1, 1½ and 2 points.
typedef struct {
    uint64_t counts[PAIR_OUTCOMES];
} Pairs;

// Errors are half the width of a 95% interval, and NAN until two pairs have differed. The Elo is infinite if
// one side won every game. Without a pair, everything is NAN.
typedef struct {
    double score, score_error; // from 0 to 1
    double elo, elo_error;
} Estimate;

Estimate estimate_strength(const Pairs *pairs);

// ln(0.95 / 0.05): the test stops at plus or minus this, and is then wrong one time in twenty at most.
#define SPRT_BOUND 2.944438979166440

// The log-likelihood ratio of "the first side is elo1 stronger" to "it is elo0 stronger".
double sprt_ratio(const Pairs *pairs, double elo0, double elo1);

#endif
