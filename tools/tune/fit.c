#include "fit.h"

#include "base/random.h"

#include <math.h>
#include <string.h>

enum { STEPS = 1500, BATCH = 8192 };

// This fixes what a centipawn means: a lead of 100 expects about 62%.
#define SCORE_SCALE 200.0
#define LEARNING_RATE 1.0

// What moving a weight by a centipawn from its start costs, in squared error summed over the examples.
#define RIDGE 0.005

// The values of the pieces are what we want to find out, so they are left all but free.
#define MATERIAL_RIDGE 0.00005

double winning_chance(double score) {
    return 1 / (1 + exp(-score / SCORE_SCALE));
}

static double predict(Parameters parameters, const Examples *data, const Example *example) {
    double sums[2] = {0};
    for (const Use *use = data->uses + example->first_use, *end = use + example->use_count; use < end; use++)
        for (int half = 0; half < 2; half++)
            sums[half] += parameters[use->weight][half] * use->times;
    return winning_chance(sums[0] * example->shares[0] + sums[1] * example->shares[1]);
}

double loss_of(Parameters parameters, const Examples *data, size_t from, size_t to) {
    double sum = 0;
    for (size_t i = from; i < to; i++)
        sum += pow(predict(parameters, data, &data->examples[i]) - data->examples[i].target, 2);
    return sum / (double)(to - from);
}

static void add_gradient(Parameters gradient, Parameters parameters, const Examples *data,
                         const Example *example) {
    double chance = predict(parameters, data, example);
    double slope = 2 * (chance - example->target) * chance * (1 - chance) / SCORE_SCALE / BATCH;
    for (const Use *use = data->uses + example->first_use, *end = use + example->use_count; use < end; use++)
        for (int half = 0; half < 2; half++)
            gradient[use->weight][half] += slope * example->shares[half] * use->times;
}

// Adam, on random batches, at a rate that falls to nothing.
void fit(Parameters parameters, const Examples *data, size_t count) {
    Parameters start;
    Parameters momentum = {{0}};
    Parameters spread = {{0}};
    memcpy(start, parameters, sizeof start);
    uint64_t random = 0;
    for (int step = 1; step <= STEPS; step++) {
        Parameters gradient = {{0}};
        for (int i = 0; i < BATCH; i++)
            add_gradient(gradient, parameters, data, &data->examples[next_random(&random) % count]);
        double rate =
            LEARNING_RATE * (1 - (double)step / STEPS) * sqrt(1 - pow(0.999, step)) / (1 - pow(0.9, step));
        for (int weight = 0; weight < WEIGHT_COUNT; weight++) {
            for (int half = 0; half < 2; half++) {
                double ridge = (size_t)weight - offsetof(Weights, material) / sizeof(Weight) < MEN
                                   ? MATERIAL_RIDGE
                                   : RIDGE;
                double pull = 2 * ridge * (parameters[weight][half] - start[weight][half]) / (double)count;
                double slope = gradient[weight][half] + pull;
                momentum[weight][half] += 0.1 * (slope - momentum[weight][half]);
                spread[weight][half] += 0.001 * (slope * slope - spread[weight][half]);
                parameters[weight][half] -=
                    rate * momentum[weight][half] / (sqrt(spread[weight][half]) + 1e-12);
            }
        }
    }
}
