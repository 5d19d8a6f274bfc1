#include "fit.h"

#include "base/random.h"

#include <math.h>
#include <string.h>

enum { STEPS = 1500, BATCH = 8192 };

// This fixes what a centipawn means: a lead of 100 expects about 62%.
#define SCORE_SCALE 200.0
#define LEARNING_RATE 1.0

// What moving a weight by a centipawn from its start costs, in squared error summed over the samples.
#define RIDGE 0.005

// The values of the pieces are what we want to find out, so they are left all but free.
#define MATERIAL_RIDGE 0.00005

double winning_chance(double score) {
    return 1 / (1 + exp(-score / SCORE_SCALE));
}

static double predict(Parameters parameters, const Dataset *data, const Sample *sample) {
    double sums[2] = {0};
    for (const Use *use = data->uses + sample->first_use, *end = use + sample->use_count; use < end; use++)
        for (int phase = 0; phase < 2; phase++)
            sums[phase] += parameters[use->weight][phase] * use->times;
    return winning_chance(sums[0] * sample->phase_weights[0] + sums[1] * sample->phase_weights[1]);
}

double loss_of(Parameters parameters, const Dataset *data, size_t from, size_t to) {
    double sum = 0;
    for (size_t i = from; i < to; i++)
        sum += pow(predict(parameters, data, &data->samples[i]) - data->samples[i].target, 2);
    return sum / (double)(to - from);
}

static void add_gradient(Parameters gradient, Parameters parameters, const Dataset *data,
                         const Sample *sample) {
    double chance = predict(parameters, data, sample);
    double derivative = 2 * (chance - sample->target) * chance * (1 - chance) / SCORE_SCALE / BATCH;
    for (const Use *use = data->uses + sample->first_use, *end = use + sample->use_count; use < end; use++)
        for (int phase = 0; phase < 2; phase++)
            gradient[use->weight][phase] += derivative * sample->phase_weights[phase] * use->times;
}

// Adam, on random batches, at a rate that falls to nothing.
void fit(Parameters parameters, const Dataset *data, size_t count) {
    Parameters start;
    Parameters first_moments = {{0}};
    Parameters second_moments = {{0}};
    memcpy(start, parameters, sizeof start);
    uint64_t random = 0;
    for (int step = 1; step <= STEPS; step++) {
        Parameters gradient = {{0}};
        for (int i = 0; i < BATCH; i++)
            add_gradient(gradient, parameters, data, &data->samples[next_random(&random) % count]);
        double rate =
            LEARNING_RATE * (1 - (double)step / STEPS) * sqrt(1 - pow(0.999, step)) / (1 - pow(0.9, step));
        for (int weight = 0; weight < WEIGHT_COUNT; weight++) {
            for (int phase = 0; phase < 2; phase++) {
                double ridge = (size_t)weight - offsetof(Weights, material) / sizeof(Weight) < PIECE_ROLES
                                   ? MATERIAL_RIDGE
                                   : RIDGE;
                double pull = 2 * ridge * (parameters[weight][phase] - start[weight][phase]) / (double)count;
                double derivative = gradient[weight][phase] + pull;
                first_moments[weight][phase] += 0.1 * (derivative - first_moments[weight][phase]);
                second_moments[weight][phase] +=
                    0.001 * (derivative * derivative - second_moments[weight][phase]);
                parameters[weight][phase] -=
                    rate * first_moments[weight][phase] / (sqrt(second_moments[weight][phase]) + 1e-12);
            }
        }
    }
}
