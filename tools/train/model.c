#include "model.h"

#include "base/random.h"
#include "engine/eval/kernel/trace.h"

#include <stddef.h>
#include <string.h>

// What a forward pass leaves for the backward one.
typedef struct {
    float phase_weights[PHASES];
    int rows[2][VIEWS][2 * MAX_PIECES];
    int buckets[2][VIEWS];
    float views[2][VIEWS][VIEW_NEURONS];
    float terms[TERM_NEURONS];
} Pass;

static void randomise(void *numbers, size_t size, float mean, float reach, uint64_t *random) {
    for (size_t i = 0; i < size / sizeof(float); i++)
        ((float *)numbers)[i] = mean + reach * ((float)(next_random(random) >> 40) / (1 << 23) - 1);
}

void initialise_model(Model *model, uint64_t *random) {
    randomise(model->pieces, sizeof model->pieces, 0, 0.05F, random);
    randomise(model->view_bias, sizeof model->view_bias, 0.25F, 0.1F, random);
    randomise(model->view_output, sizeof model->view_output, 0, 0.03F, random);
    randomise(model->terms, sizeof model->terms, 0, 0.01F, random);
    randomise(model->term_bias, sizeof model->term_bias, 0.3F, 0.1F, random);
    randomise(model->term_output, sizeof model->term_output, 0, 0.1F, random);
    for (int sum = 0; sum < PHASES; sum++)
        model->term_bias[sum] = model->term_output[MIDDLE][sum] = model->term_output[END][sum] = 0;
}

// Rows are whole vectors of eight, which stay in registers.
typedef float Floats __attribute__((vector_size(32), aligned(4), may_alias));

HOT void add_row(float *sum, const float *row, float times, int width) {
    for (int i = 0; i < width / 8; i++)
        ((Floats *)sum)[i] += ((const Floats *)row)[i] * times;
}

HOT float clipped_relu(float input) {
    return fminf(fmaxf(input, 0), 1);
}

HOT float output_of(const float *inputs, const float *weights, const float phase_weights[PHASES], int width) {
    float sum = 0;
    for (int i = 0; i < width; i++)
        sum += clipped_relu(inputs[i]) * clipped_relu(inputs[i]) *
               (weights[i] * phase_weights[MIDDLE] + weights[width + i] * phase_weights[END]);
    return sum;
}

// Adds to the output weights' gradient, and writes that of the inputs.
HOT void output_gradient(float *restrict input_gradient, float *restrict weight_gradient, const float *inputs,
                         const float *weights, const float phase_weights[PHASES], int width) {
    for (int i = 0; i < width; i++) {
        float clipped = clipped_relu(inputs[i]);
        float weight = weights[i] * phase_weights[MIDDLE] + weights[width + i] * phase_weights[END];
        weight_gradient[i] += clipped * clipped * phase_weights[MIDDLE];
        weight_gradient[width + i] += clipped * clipped * phase_weights[END];
        input_gradient[i] = (float)(clipped < 1) * 2 * clipped * weight;
    }
}

static float forward_views(Pass *pass, const Model *model, const Sample *sample, Colour side, int mirror) {
    Cell own_king = relative_cell(side, sample->kings[side] ^ mirror);
    Cell enemy_king = relative_cell(side, sample->kings[!side] ^ mirror);
    for (int i = 0; i < sample->piece_count; i++) {
        PlacedPiece piece = sample->pieces[i];
        for (int view = 0; view < VIEWS; view++)
            pass->rows[side][view][i] =
                piece_feature(view, (piece.kind >= PIECE_ROLES) != side, PAWN + piece.kind % PIECE_ROLES,
                              relative_cell(side, piece.cell ^ mirror));
    }
    float output = 0;
    for (int view = 0; view < VIEWS; view++) {
        float inputs[VIEW_NEURONS];
        memcpy(inputs, model->view_bias[view % LEVELS], sizeof inputs);
        for (int i = 0; i < sample->piece_count; i++)
            add_row(inputs, model->pieces[pass->rows[side][view][i]], 1, VIEW_NEURONS);
        memcpy(pass->views[side][view], inputs, sizeof inputs);
        int bucket = pass->buckets[side][view] = output_bucket(view, own_king, enemy_king);
        output += output_of(pass->views[side][view], (const float *)model->view_output[side][bucket],
                            pass->phase_weights, VIEW_NEURONS);
    }
    return output;
}

static float forward_pass(Pass *pass, const Model *model, const Sample *sample, const Use *uses, int mirror) {
    pass->phase_weights[MIDDLE] = (float)sample->phase / FULL_PHASE;
    pass->phase_weights[END] = 1 - pass->phase_weights[MIDDLE];
    float inputs[TERM_NEURONS];
    memcpy(inputs, model->term_bias, sizeof inputs);
    for (const Use *use = uses; use < uses + sample->use_count; use++)
        add_row(inputs, (const float *)model->terms + (size_t)use->row * TERM_NEURONS, use->times,
                TERM_NEURONS);
    memcpy(pass->terms, inputs, sizeof inputs);
    float output =
        forward_views(pass, model, sample, WHITE, mirror) +
        forward_views(pass, model, sample, BLACK, mirror) +
        output_of(pass->terms, (const float *)model->term_output, pass->phase_weights, TERM_NEURONS);
    float sums =
        pass->terms[MIDDLE] * pass->phase_weights[MIDDLE] + pass->terms[END] * pass->phase_weights[END];
    return (float)sample->hand_made + SUM_UNIT * sums + OUTPUT_UNIT * output;
}

// The pass's phase weights have been multiplied by the gradient of the error.
static void backward_pass(Model *gradient, const Pass *pass, const Model *model, const Sample *sample,
                          const Use *uses) {
    for (Colour side = WHITE; side <= BLACK; side++) {
        for (int view = 0; view < VIEWS; view++) {
            int bucket = pass->buckets[side][view];
            float inputs[VIEW_NEURONS];
            output_gradient(inputs, (float *)gradient->view_output[side][bucket], pass->views[side][view],
                            (const float *)model->view_output[side][bucket], pass->phase_weights,
                            VIEW_NEURONS);
            add_row(gradient->view_bias[view % LEVELS], inputs, 1, VIEW_NEURONS);
            for (int i = 0; i < sample->piece_count; i++)
                add_row(gradient->pieces[pass->rows[side][view][i]], inputs, 1, VIEW_NEURONS);
        }
    }
    float inputs[TERM_NEURONS];
    output_gradient(inputs, (float *)gradient->term_output, pass->terms, (const float *)model->term_output,
                    pass->phase_weights, TERM_NEURONS);
    for (int sum = 0; sum < PHASES; sum++) {
        inputs[sum] = pass->phase_weights[sum] * SUM_UNIT / OUTPUT_UNIT;
        gradient->term_output[MIDDLE][sum] = gradient->term_output[END][sum] = 0;
    }
    add_row(gradient->term_bias, inputs, 1, TERM_NEURONS);
    for (const Use *use = uses; use < uses + sample->use_count; use++)
        add_row((float *)gradient->terms + (size_t)use->row * TERM_NEURONS, inputs, use->times, TERM_NEURONS);
}

float evaluate_sample(Model *gradient, const Model *model, const Sample *sample, const Use *uses,
                      bool mirrored) {
    Pass pass;
    float score = forward_pass(&pass, model, sample, uses + sample->first_use, mirrored ? 7 : 0);
    float scale = (float)sample->scales[score < 0] / FULL_SCALE;
    if (gradient) {
        float chances = chances_of(score * scale);
        for (int phase = 0; phase < PHASES; phase++)
            pass.phase_weights[phase] *= (chances - sample->target) * chances * (1 - chances) * scale;
        backward_pass(gradient, &pass, model, sample, uses + sample->first_use);
    }
    return score * scale;
}

// What 1 in the model is in the network, for the number at that index of either.
static float unit_of(size_t index) {
    size_t offset = index * sizeof(float);
    if (offset < offsetof(Model, view_output))
        return INPUT_SCALE;
    if (offset < offsetof(Model, terms) || offset >= offsetof(Model, term_output))
        return OUTPUT_UNIT;
    bool is_plain_sum = (offset - offsetof(Model, terms)) / sizeof(float) % TERM_NEURONS < PHASES;
    return is_plain_sum ? SUM_UNIT : INPUT_SCALE;
}

// `sign` is 1 to add them to the plain sums, and -1 to take them off.
static void add_hand_made_weights(Layers *layers, int sign) {
    Weight weights[WEIGHT_COUNT];
    memcpy(weights, &WEIGHTS, sizeof weights);
    for (int enemy = 0; enemy < 2; enemy++) {
        for (int term = 0; term < WEIGHT_COUNT; term++) {
            int16_t *row = layers->terms[enemy][term];
            Weight weight = weights[term] * (enemy ? -sign : sign);
            row[MIDDLE] = (int16_t)(row[MIDDLE] + middle_part(weight));
            row[END] = (int16_t)(row[END] + end_part(weight));
        }
    }
}

void quantise(Layers *out, const Model *model) {
    for (size_t i = 0; i < PARAMETERS; i++)
        ((int16_t *)out)[i] = (int16_t)lrintf(((const float *)model)[i] * unit_of(i));
    add_hand_made_weights(out, 1);
}

void dequantise(Model *model, const Layers *layers) {
    Layers learnt = *layers;
    add_hand_made_weights(&learnt, -1);
    for (size_t i = 0; i < PARAMETERS; i++)
        ((float *)model)[i] = (float)((const int16_t *)&learnt)[i] / unit_of(i);
}
