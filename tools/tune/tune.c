// Usage: tune_GAME < POSITIONS > WEIGHTS
// Fits a game's weights to what self_play printed, starting from those that it was compiled with. Writes the
// new header on stdout, and the losses on stderr.
#include "fit.h"
#include "self_play_line.h"

#include "base/memory.h"
#include "common.h"
#include "engine/eval/kernel/evaluate.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

// A game's result is the truth but noisy; the search's score is steady but shares the evaluation's faults.
#define RESULT_SHARE 0.4

enum { HELD_OUT_PART = 10, LEAST_SAMPLES = 100 };

typedef struct {
    Dataset data;
    size_t sample_capacity;
    size_t use_count;
    size_t use_capacity;
} Reader;

const char TOOL_NAME[] = "tune";

static bool add_sample(Reader *reader, const Position *position, double result, double score) {
    int counts[2][WEIGHT_COUNT] = {0};
    EvalTrace trace = count_terms(counts, position);
    Colour leader = end_part(trace.sum) < 0;
    if (mop_up_bonus(&trace, position, leader) != 0 || scale_factor(&trace, leader) == 0)
        return true;
    Dataset *data = &reader->data;
    if (!RESERVE(data->samples, reader->sample_capacity, data->count + 1) ||
        !RESERVE(data->uses, reader->use_capacity, reader->use_count + WEIGHT_COUNT))
        return false;
    float scale = (float)scale_factor(&trace, leader) / FULL_SCALE;
    float phase = (float)phase_of(&trace) / FULL_PHASE;
    Sample sample = {reader->use_count,
                     0,
                     {scale * phase, scale * (1 - phase)},
                     (float)(RESULT_SHARE * result + (1 - RESULT_SHARE) * winning_chance(score))};
    for (int weight = 0; weight < WEIGHT_COUNT; weight++)
        if (counts[WHITE][weight] != counts[BLACK][weight])
            data->uses[reader->use_count + (size_t)sample.use_count++] =
                (Use){(uint16_t)weight, (int16_t)(counts[WHITE][weight] - counts[BLACK][weight])};
    reader->use_count += (size_t)sample.use_count;
    data->samples[data->count++] = sample;
    return true;
}

static void read_dataset(Reader *reader, const Rules *rules) {
    char line[SELF_PLAY_LINE_SIZE];
    size_t number = 0;
    while (fgets(line, sizeof line, stdin)) {
        number++;
        SelfPlayLine parsed;
        require(read_self_play_line(&parsed, line, rules), "line %zu: " BAD_SELF_PLAY_LINE, number);
        require(add_sample(reader, &parsed.position, parsed.result, parsed.score), "out of memory");
    }
    require(reader->data.count >= LEAST_SAMPLES, "too few positions");
}

static void print_term(const char *name, int count, double (*values)[2]) {
    printf("    .%s = {", name);
    int per_row = count % 10 == 0 ? 5 : count % 4 == 0 ? 4 : 6;
    for (int i = 0; i < count; i++)
        printf("%sW(%ld, %ld)%s",
               i % per_row == 0 && count > 6 ? "\n        "
               : i                           ? " "
                                             : "",
               lround(values[i][0]), lround(values[i][1]), i + 1 < count ? "," : "");
    printf("},\n");
}

static void print_weights(Parameters parameters) {
    printf("// %s: written by tools/tune. See engine/eval/terms.h for what each term counts.\n",
           VARIANT.title);
    printf("#include \"engine/eval/chances.h\"\n#include \"engine/eval/terms.h\"\n\n");
    printf("static const Odds ODDS = {.margin = %d, .spread = %d};\n\n", ODDS.margin, ODDS.spread);
    printf("// clang-format off\nstatic const Weights WEIGHTS = {\n");
#define PRINT_TERM(name, count)                                                                              \
    print_term(#name, count, parameters + offsetof(Weights, name) / sizeof(Weight));
    FOR_EACH_TERM(PRINT_TERM)
    printf("};\n// clang-format on\n");
}

int main(void) {
    Rules *rules = rules_named(VARIANT.name);
    Reader reader = {0};
    read_dataset(&reader, rules);

    Weight start[WEIGHT_COUNT];
    Parameters parameters;
    memcpy(start, &WEIGHTS, sizeof start);
    for (int weight = 0; weight < WEIGHT_COUNT; weight++) {
        parameters[weight][0] = middle_part(start[weight]);
        parameters[weight][1] = end_part(start[weight]);
    }

    // Positions come game by game, so the last ones are from games that the fit never sees.
    const Dataset *data = &reader.data;
    size_t fitted = data->count - data->count / HELD_OUT_PART;
    double before = loss_of(parameters, data, fitted, data->count);
    fit(parameters, data, fitted);
    fprintf(stderr, "%s: %zu positions; held-out loss %.5f before, %.5f after\n", VARIANT.name, data->count,
            before, loss_of(parameters, data, fitted, data->count));
    print_weights(parameters);
    free(data->samples);
    free(data->uses);
    orrery_rules_free(rules);
    return fflush(stdout) != 0;
}
