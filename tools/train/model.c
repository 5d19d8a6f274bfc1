#include "model.h"

#include "base/random.h"
#include "engine/eval/kernel/trace.h"

#include <string.h>

// What a forward pass leaves for the backward one.
typedef struct {
    float shares[PHASES];
    int rows[2][VIEWS][2 * MAX_PIECES];
    int readings[2][VIEWS];
    float views[2][VIEWS][CHANNELS];
    float terms[TERM_CHANNELS];
} Pass;

static void scatter(void *numbers, size_t size, float mean, float reach, uint64_t *random) {
    for (size_t i = 0; i < size / sizeof(float); i++)
        ((float *)numbers)[i] = mean + reach * ((float)(next_random(random) >> 40) / (1 << 23) - 1);
}

void start_model(Model *model, uint64_t *random) {
    scatter(model->men, sizeof model->men, 0, 0.05F, random);
    scatter(model->view_bias, sizeof model->view_bias, 0.25F, 0.1F, random);
    scatter(model->view_output, sizeof model->view_output, 0, 0.03F, random);
    scatter(model->terms, sizeof model->terms, 0, 0.01F, random);
    scatter(model->term_bias, sizeof model->term_bias, 0.3F, 0.1F, random);
    scatter(model->term_output, sizeof model->term_output, 0, 0.1F, random);
    for (int sum = 0; sum < PHASES; sum++)
        model->term_bias[sum] = model->term_output[MIDDLE][sum] = model->term_output[END][sum] = 0;
}

// Rows are whole vectors of eight, which stay in registers.
typedef float Floats __attribute__((vector_size(32), aligned(4), may_alias));

HOT void add_row(float *sum, const float *row, float times, int width) {
    for (int i = 0; i < width / 8; i++)
        ((Floats *)sum)[i] += ((const Floats *)row)[i] * times;
}

HOT float lit(float input) {
    return fminf(fmaxf(input, 0), 1);
}

HOT float output_of(const float *inputs, const float *weights, const float shares[PHASES], int width) {
    float sum = 0;
    for (int i = 0; i < width; i++)
        sum += lit(inputs[i]) * lit(inputs[i]) *
               (weights[i] * shares[MIDDLE] + weights[width + i] * shares[END]);
    return sum;
}

// Adds to the output weights' slopes, and writes those of the inputs.
HOT void output_slopes(float *restrict input_slopes, float *restrict weight_slopes, const float *inputs,
                       const float *weights, const float shares[PHASES], int width) {
    for (int i = 0; i < width; i++) {
        float light = lit(inputs[i]);
        float weight = weights[i] * shares[MIDDLE] + weights[width + i] * shares[END];
        weight_slopes[i] += light * light * shares[MIDDLE];
        weight_slopes[width + i] += light * light * shares[END];
        input_slopes[i] = (float)(light < 1) * 2 * light * weight;
    }
}

static float look(Pass *pass, const Model *model, const Lesson *lesson, Colour side, int mirror) {
    Cell own_king = seen_by(side, lesson->kings[side] ^ mirror);
    Cell enemy_king = seen_by(side, lesson->kings[!side] ^ mirror);
    for (int i = 0; i < lesson->man_count; i++) {
        Man man = lesson->men[i];
        for (int view = 0; view < VIEWS; view++)
            pass->rows[side][view][i] = man_row(view, (man.kind >= MEN) != side, PAWN + man.kind % MEN,
                                                seen_by(side, man.cell ^ mirror));
    }
    float output = 0;
    for (int view = 0; view < VIEWS; view++) {
        float inputs[CHANNELS];
        memcpy(inputs, model->view_bias[view % LEVELS], sizeof inputs);
        for (int i = 0; i < lesson->man_count; i++)
            add_row(inputs, model->men[pass->rows[side][view][i]], 1, CHANNELS);
        memcpy(pass->views[side][view], inputs, sizeof inputs);
        int reading = pass->readings[side][view] = reading_of(view, own_king, enemy_king);
        output += output_of(pass->views[side][view], (const float *)model->view_output[side][reading],
                            pass->shares, CHANNELS);
    }
    return output;
}

static float forward_pass(Pass *pass, const Model *model, const Lesson *lesson, const Use *uses, int mirror) {
    pass->shares[MIDDLE] = (float)lesson->phase / FULL_PHASE;
    pass->shares[END] = 1 - pass->shares[MIDDLE];
    float inputs[TERM_CHANNELS];
    memcpy(inputs, model->term_bias, sizeof inputs);
    for (const Use *use = uses; use < uses + lesson->use_count; use++)
        add_row(inputs, (const float *)model->terms + (size_t)use->row * TERM_CHANNELS, use->times,
                TERM_CHANNELS);
    memcpy(pass->terms, inputs, sizeof inputs);
    float output = look(pass, model, lesson, WHITE, mirror) + look(pass, model, lesson, BLACK, mirror) +
                   output_of(pass->terms, (const float *)model->term_output, pass->shares, TERM_CHANNELS);
    float sums = pass->terms[MIDDLE] * pass->shares[MIDDLE] + pass->terms[END] * pass->shares[END];
    return (float)lesson->hand_made + SUM_UNIT * sums + OUTPUT_UNIT * output;
}

// The pass's shares have been multiplied by the slope of the error.
static void backward_pass(Model *slopes, const Pass *pass, const Model *model, const Lesson *lesson,
                          const Use *uses) {
    for (Colour side = WHITE; side <= BLACK; side++) {
        for (int view = 0; view < VIEWS; view++) {
            int reading = pass->readings[side][view];
            float inputs[CHANNELS];
            output_slopes(inputs, (float *)slopes->view_output[side][reading], pass->views[side][view],
                          (const float *)model->view_output[side][reading], pass->shares, CHANNELS);
            add_row(slopes->view_bias[view % LEVELS], inputs, 1, CHANNELS);
            for (int i = 0; i < lesson->man_count; i++)
                add_row(slopes->men[pass->rows[side][view][i]], inputs, 1, CHANNELS);
        }
    }
    float inputs[TERM_CHANNELS];
    output_slopes(inputs, (float *)slopes->term_output, pass->terms, (const float *)model->term_output,
                  pass->shares, TERM_CHANNELS);
    for (int sum = 0; sum < PHASES; sum++) {
        inputs[sum] = pass->shares[sum] * SUM_UNIT / OUTPUT_UNIT;
        slopes->term_output[MIDDLE][sum] = slopes->term_output[END][sum] = 0;
    }
    add_row(slopes->term_bias, inputs, 1, TERM_CHANNELS);
    for (const Use *use = uses; use < uses + lesson->use_count; use++)
        add_row((float *)slopes->terms + (size_t)use->row * TERM_CHANNELS, inputs, use->times, TERM_CHANNELS);
}

float study(Model *slopes, const Model *model, const Lesson *lesson, const Use *uses, bool mirrored) {
    Pass pass;
    float score = forward_pass(&pass, model, lesson, uses + lesson->first_use, mirrored ? 7 : 0);
    float scale = (float)lesson->scales[score < 0] / FULL_SCALE;
    if (slopes) {
        float chances = chances_of(score * scale);
        for (int phase = 0; phase < PHASES; phase++)
            pass.shares[phase] *= (chances - lesson->target) * chances * (1 - chances) * scale;
        backward_pass(slopes, &pass, model, lesson, uses + lesson->first_use);
    }
    return score * scale;
}

static void round_all(void *out, const void *numbers, size_t size, float unit) {
    for (size_t i = 0; i < size / sizeof(float); i++)
        ((int16_t *)out)[i] = (int16_t)lrintf(((const float *)numbers)[i] * unit);
}

void quantise(Layers *out, const Model *model) {
    round_all(out->men, model->men, sizeof model->men, FULL_INPUT);
    round_all(out->view_bias, model->view_bias, sizeof model->view_bias, FULL_INPUT);
    round_all(out->view_output, model->view_output, sizeof model->view_output, OUTPUT_UNIT);
    round_all(out->terms, model->terms, sizeof model->terms, FULL_INPUT);
    round_all(out->term_bias, model->term_bias, sizeof model->term_bias, FULL_INPUT);
    round_all(out->term_output, model->term_output, sizeof model->term_output, OUTPUT_UNIT);
    round_all(out->term_bias, model->term_bias, sizeof(float[PHASES]), SUM_UNIT);

    Weight hand_made[WEIGHT_COUNT];
    memcpy(hand_made, &WEIGHTS, sizeof hand_made);
    for (int enemy = 0; enemy < 2; enemy++) {
        for (int term = 0; term < WEIGHT_COUNT; term++) {
            int16_t *row = out->terms[enemy][term];
            Weight weight = enemy ? -hand_made[term] : hand_made[term];
            round_all(row, model->terms[enemy][term], sizeof(float[PHASES]), SUM_UNIT);
            row[MIDDLE] = (int16_t)(row[MIDDLE] + middle_part(weight));
            row[END] = (int16_t)(row[END] + end_part(weight));
        }
    }
}
