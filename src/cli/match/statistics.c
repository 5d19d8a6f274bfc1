#include "statistics.h"

#include <math.h>

#define STANDARD_ERRORS_FOR_95 1.959963984540054

// Imaginary pairs of each outcome. Without them a few like results would show no variance, and end the test.
#define SPRT_PRIOR 0.5

typedef struct {
    double count, mean, variance;
} Sample;

static double score_of_outcome(int outcome) {
    return outcome / (double)(PAIR_OUTCOMES - 1);
}

static Sample summarise(const Pairs *pairs, double prior) {
    Sample sample = {0};
    for (int outcome = 0; outcome < PAIR_OUTCOMES; outcome++) {
        double count = (double)pairs->counts[outcome] + prior;
        sample.count += count;
        sample.mean += count * score_of_outcome(outcome);
    }
    if (sample.count == 0)
        return (Sample){0, NAN, NAN};
    sample.mean /= sample.count;
    for (int outcome = 0; outcome < PAIR_OUTCOMES; outcome++) {
        double deviation = score_of_outcome(outcome) - sample.mean;
        sample.variance += ((double)pairs->counts[outcome] + prior) * deviation * deviation / sample.count;
    }
    return sample;
}

static double score_of_elo(double elo) {
    return 1 / (1 + pow(10, -elo / 400));
}

Estimate estimate_strength(const Pairs *pairs) {
    Sample sample = summarise(pairs, 0);
    double score = sample.mean;
    double error = sample.variance > 0 ? STANDARD_ERRORS_FOR_95 * sqrt(sample.variance / sample.count) : NAN;
    return (Estimate){
        .score = score,
        .score_error = error,
        .elo = 400 * (log10(score) - log10(1 - score)),
        // By the slope of the curve, which stays finite when the score's interval reaches 0 or 1.
        .elo_error = error * 400 / (log(10) * score * (1 - score)),
    };
}

// The normal approximation to the generalised test.
double sprt_ratio(const Pairs *pairs, double elo0, double elo1) {
    Sample sample = summarise(pairs, SPRT_PRIOR);
    double score0 = score_of_elo(elo0);
    double score1 = score_of_elo(elo1);
    return sample.count * (score1 - score0) * (2 * sample.mean - score0 - score1) / (2 * sample.variance);
}
