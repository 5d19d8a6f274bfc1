// Usage: fit_chances < POSITIONS > LINE
// Fits a game's winning chances to what self_play printed, by maximum likelihood. Writes the line for its
// weights on stdout, and on stderr how well that predicts the games that the fit never saw.
#include "engine/eval/chances.h"
#include "base/memory.h"
#include "common.h"
#include "notation/fen.h"

#include <stdio.h>
#include <stdlib.h>

enum { HELD_OUT_PART = 4, LEAST_SAMPLES = 1000, MAX_SCORE = 2000, BANDS = 5 };

typedef struct {
    int score;  // White's
    int result; // the same, in half points
} Sample;

typedef struct {
    double games[2 * MAX_SCORE + 1][3]; // by score and result
} Counts;

const char TOOL_NAME[] = "fit_chances";

static Sample *read_samples(size_t *count) {
    Sample *samples = NULL;
    size_t capacity = 0;
    for (char line[FEN_SIZE + 64]; fgets(line, sizeof line, stdin);) {
        char *score_text;
        char *end;
        double result = strtod(line, &score_text);
        long score = strtol(score_text, &end, 10);
        require(end != score_text && result >= 0 && result <= 1 && labs(score) <= MAX_SCORE,
                "expected a result and a score on each line");
        require(RESERVE(samples, capacity, *count + 1), "out of memory");
        samples[(*count)++] = (Sample){(int)score, (int)lround(2 * result)};
    }
    require(*count >= LEAST_SAMPLES, "too few positions");
    return samples;
}

static double likelihood(Odds odds, const Counts *counts) {
    double sum = 0;
    for (int score = -MAX_SCORE; score <= MAX_SCORE; score++) {
        const double *games = counts->games[MAX_SCORE + score];
        double wins = win_rate(odds, score);
        double losses = win_rate(odds, -score);
        double rates[3] = {losses, 1 - wins - losses, wins};
        for (int result = 0; result < 3; result++)
            sum += games[result] * log(fmax(rates[result], 1e-12));
    }
    return sum;
}

// The likelihood has one peak, so it is enough to climb, in ever shorter strides.
static Odds fit_odds(const Sample *samples, size_t count) {
    Counts *counts = calloc(1, sizeof *counts);
    require(counts, "out of memory");
    for (size_t i = 0; i < count; i++)
        counts->games[MAX_SCORE + samples[i].score][samples[i].result]++;
    Odds best = {100, 200};
    for (int stride = 64; stride > 0;) {
        Odds from = best;
        for (int way = 0; way < 9; way++) {
            Odds tried = {from.margin + (way % 3 - 1) * stride, from.spread + (way / 3 - 1) * stride};
            if (tried.margin >= 0 && tried.spread > 0 && likelihood(tried, counts) > likelihood(best, counts))
                best = tried;
        }
        if (best.margin == from.margin && best.spread == from.spread)
            stride /= 2;
    }
    free(counts);
    return best;
}

// Each position is seen from the side that leads.
static void print_calibration(Odds odds, const Sample *samples, size_t count) {
    double positions[BANDS] = {0};
    double expected[BANDS] = {0};
    double scored[BANDS] = {0};
    for (const Sample *sample = samples; sample < samples + count; sample++) {
        double chances = expected_result(odds, abs(sample->score));
        int band = (int)fmin((chances - 0.5) * 2 * BANDS, BANDS - 1);
        band = band < 0 ? 0 : band;
        positions[band]++;
        expected[band] += chances;
        scored[band] +=
            sample->score == 0 ? 0.5 : (sample->score > 0 ? sample->result : 2 - sample->result) / 2.0;
    }
    fputs("chances\tpositions\texpected\tscored\n", stderr);
    for (int band = 0; band < BANDS; band++)
        if (positions[band] > 0)
            fprintf(stderr, "%d-%d%%\t%.0f\t%.1f%%\t%.1f%%\n", 50 + 50 * band / BANDS,
                    50 + 50 * (band + 1) / BANDS, positions[band], 100 * expected[band] / positions[band],
                    100 * scored[band] / positions[band]);
}

int main(void) {
    size_t count = 0;
    Sample *samples = read_samples(&count);

    // Positions come game by game, so the last ones are from other games.
    size_t fitted = count - count / HELD_OUT_PART;
    Odds odds = fit_odds(samples, fitted);
    fprintf(stderr, "%zu positions fitted, and %zu held out:\n", fitted, count - fitted);
    print_calibration(odds, samples + fitted, count - fitted);
    printf("static const Odds ODDS = {.margin = %d, .spread = %d};\n", odds.margin, odds.spread);
    free(samples);
    return fflush(stdout) != 0;
}
