// Usage: train_GAME EPOCHS [FROM] < POSITIONS > NETWORK
// Trains a game's network on what self_play printed, afresh or from where the network FROM left off. Writes
// its file on stdout, and the losses on stderr.
#include "model.h"

#include "base/random.h"
#include "common.h"
#include "engine/eval/evaluator.h"

#include <stdlib.h>
#include <string.h>

// AdamW, at a rate that falls steadily to nothing.
#define LEARNING_RATE 0.003F
#define RESUMED_LEARNING_RATE 0.001F
#define BETA_1 0.9F
#define BETA_2 0.999F

// Weight decay, summed over an epoch, so that it matters less as the data grow. The pieces' weights need
// most, since they can learn whole games by heart. Views from every file share theirs, and so have far fewer.
// Weights decay towards those of the network that training starts from, so what that learnt is not forgotten.
#define DECAY (HAS_EDGE_FILES ? 200.0F : 70.0F)
#define PIECE_DECAY (HAS_EDGE_FILES ? 1200.0F : 400.0F)

// The engine's 16-bit sums have room for weights up to this.
#define LARGEST_WEIGHT 1.98F

enum { BATCH = 2048, WARM_UP_STEPS = 50, MOST_ROUNDING_ERROR = 10 };

typedef union {
    Model model;
    float numbers[PARAMETERS];
} Parameters;

static Dataset dataset;
static _Alignas(64) Parameters weights, prior, gradient, first_moments, second_moments;

const char TOOL_NAME[] = "train";

static void adam_step(float greatest_rate, size_t step, size_t steps, size_t batches) {
    float rate =
        greatest_rate * fminf(1, (float)step / WARM_UP_STEPS) * (1 - (float)step / (float)(steps + 1));
    float first_correction = 1 - powf(BETA_1, (float)step);
    float second_correction = 1 - powf(BETA_2, (float)step);
    for (int i = 0; i < PARAMETERS; i++) {
        float derivative = gradient.numbers[i];
        float mean = first_moments.numbers[i] += (1 - BETA_1) * (derivative - first_moments.numbers[i]);
        float square = second_moments.numbers[i] +=
            (1 - BETA_2) * (derivative * derivative - second_moments.numbers[i]);
        float kept =
            1 - rate * (i < PIECE_FEATURES * VIEW_NEURONS ? PIECE_DECAY : DECAY) / fmaxf((float)batches, 100);
        float change = rate * mean / first_correction / (sqrtf(square / second_correction) + 0.001F);
        weights.numbers[i] = fmaxf(
            -LARGEST_WEIGHT, fminf(prior.numbers[i] + (weights.numbers[i] - prior.numbers[i]) * kept - change,
                                   LARGEST_WEIGHT));
        gradient.numbers[i] = 0;
    }
}

static double error_of(const Sample *sample, float score) {
    float error = chances_of(score) - sample->target;
    return error * error;
}

static double held_out_loss(const Model *model) {
    double sum = 0;
    size_t count = 0;
    for (const Sample *sample = dataset.samples; sample < dataset.samples + dataset.count; sample++) {
        if (sample->is_held_out) {
            sum += error_of(sample, evaluate_sample(NULL, model, sample, dataset.uses, false));
            count++;
        }
    }
    return sum / (double)count;
}

static void shuffle(size_t *order, size_t count, uint64_t *random) {
    for (size_t left = count; left > 1; left--) {
        size_t chosen = next_random(random) % left;
        size_t last = order[left - 1];
        order[left - 1] = order[chosen];
        order[chosen] = last;
    }
}

// Samples come in no order, so waiting for memory would take longer than the arithmetic.
static void prefetch_samples(const size_t *next) {
    __builtin_prefetch(&dataset.samples[next[8]]);
    __builtin_prefetch(dataset.samples[next[8]].pieces + MAX_PIECES);
    for (int use = 0; use < 96; use += 32)
        __builtin_prefetch(dataset.uses + dataset.samples[next[4]].first_use + use);
}

static void train(size_t epochs, const Network *from) {
    size_t *order = calloc(dataset.count + BATCH, sizeof *order);
    require(order, "out of memory");
    size_t count = 0;
    for (size_t i = 0; i < dataset.count; i++)
        if (!dataset.samples[i].is_held_out)
            order[count++] = i;
    require(count >= BATCH, "too few positions");

    // With every weight at zero the model is the hand-made evaluation.
    double hand_made = held_out_loss(&weights.model);
    fprintf(stderr, "%s: %zu positions of %zu games; the hand-made evaluation's held-out loss is %.6f\n",
            VARIANT.name, dataset.count, dataset.games, hand_made);
    uint64_t random = 1;
    initialise_model(&weights.model, &random);
    if (from) {
        dequantise(&prior.model, (const Layers *)from->weights);
        weights = prior;
        fprintf(stderr, "the network that it starts from has %.6f\n", held_out_loss(&weights.model));
    }
    size_t batches = count / BATCH;
    for (size_t epoch = 0; epoch < epochs; epoch++) {
        shuffle(order, count, &random);
        double loss = 0;
        for (size_t i = 0; i < batches * BATCH; i++) {
            prefetch_samples(order + i);
            const Sample *sample = &dataset.samples[order[i]];
            bool mirrored = next_random(&random) % 2;
            loss += error_of(
                sample, evaluate_sample(&gradient.model, &weights.model, sample, dataset.uses, mirrored));
            if ((i + 1) % BATCH == 0)
                adam_step(from ? RESUMED_LEARNING_RATE : LEARNING_RATE, epoch * batches + (i + 1) / BATCH,
                          epochs * batches, batches);
        }
        double held_out = held_out_loss(&weights.model);
        fprintf(stderr, "epoch %zu of %zu: loss %.6f, held out %.6f (%.1f%% of the hand-made one's)\n",
                epoch + 1, epochs, loss / (double)(batches * BATCH), held_out, 100 * held_out / hand_made);
    }
    free(order);
}

// The file is read back as the engine reads it, and must evaluate as the model does.
static void check_file(const uint8_t *file, size_t size, const Rules *rules) {
    Network *network = NULL;
    require(read_network(&network, file, size, NULL) == ORRERY_OK, "the network cannot be read back");
    static Accumulator accumulator;
    double error = 0;
    for (size_t i = 0; i < dataset.check_position_count; i++) {
        const Sample *sample = &dataset.samples[dataset.check_positions[i].sample];
        int score = evaluator_of(rules)->evaluate_nnue(&dataset.check_positions[i].position, network,
                                                       &accumulator, &accumulator);
        error += fabsf((float)score - evaluate_sample(NULL, &weights.model, sample, dataset.uses, false));
    }
    error /= (double)dataset.check_position_count;
    fprintf(stderr, "in whole numbers it differs by %.1f centipawns on average\n", error);
    require(error < MOST_ROUNDING_ERROR, "the engine does not agree with the trainer");
    free(network);
}

static Network *network_at(const char *path) {
    size_t size;
    const uint8_t *bytes = network_bytes(&size, path);
    Network *network = NULL;
    require(read_network(&network, bytes, size, NULL) == ORRERY_OK &&
                strcmp(network->game, VARIANT.name) == 0,
            "that is not a sound network for this game");
    return network;
}

int main(int argc, char **argv) {
    long epochs = argc == 2 || argc == 3 ? strtol(argv[1], NULL, 10) : 0;
    require(epochs > 0, "usage: train_GAME EPOCHS [FROM] < POSITIONS > NETWORK");
    Rules *rules = rules_named(VARIANT.name);
    Network *from = argc == 3 ? network_at(argv[2]) : NULL;
    read_dataset(&dataset, stdin, rules);
    train((size_t)epochs, from);
    free(from);

    static Layers layers;
    quantise(&layers, &weights.model);
    size_t size = network_file_size(sizeof layers);
    uint8_t *file = malloc(size);
    require(file, "out of memory");
    write_network(file, VARIANT.name, (const int16_t *)&layers, sizeof layers);
    check_file(file, size, rules);
    require(fwrite(file, 1, size, stdout) == size && fflush(stdout) == 0, "the network could not be written");
    free(file);
    orrery_rules_free(rules);
    return 0;
}
