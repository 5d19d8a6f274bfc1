#include "private_network.h"

#include "base/little_endian.h"
#include "engine/eval/evaluator.h"
#include "rules/cpu.h"
#include "rules/history.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    network_file file; // first, so that it leads back here
    const char *game;
    int reach;
    Network *network;
    unsigned calls;
    Accumulator sums[2];
} Made;

static Made made[16];

const network_file *random_network(const orrery_position *position, int reach) {
    const Rules *rules = position->now.rules;
    Made *one = made;
    for (; one->game; one++)
        if (one->reach == reach && strcmp(one->game, rules->variant->name) == 0)
            return &one->file;

    static int16_t weights[ORRERY_MAX_NETWORK_BYTES / 2];
    size_t size = evaluator_of(rules)->weights_size;
    uint64_t seed = 1;
    for (size_t i = 0; i < size / 2; i++)
        weights[i] = (int16_t)((int)(next_random(&seed) % (uint64_t)(2 * reach + 1)) - reach);
    uint8_t *bytes = malloc(network_file_size(size));
    if (!bytes)
        abort();
    write_network(bytes, rules->variant->name, weights, size);
    *one = (Made){.file = {bytes, network_file_size(size)}, .game = rules->variant->name, .reach = reach};
    if (read_network(&one->network, bytes, one->file.size, NULL) != ORRERY_OK)
        abort();
    return &one->file;
}

const char *built_in_network(network_file *out, size_t index) {
    *out = (network_file){BUILT_IN_NETWORKS[index].bytes, BUILT_IN_NETWORKS[index].size};
    return BUILT_IN_NETWORKS[index].game;
}

uint8_t *with_new_checksum(uint8_t *bytes, size_t size) {
    put_word(bytes + size - WORD, checksum_of(bytes, size - WORD, 0));
    return bytes;
}

size_t runnable_cpu_levels(void) {
    return cpu_level_count();
}

int nnue_evaluation(const orrery_position *position, const network_file *random, size_t cpu_level,
                    starting_sums start) {
    Made *one = (Made *)random;
    rules_use_cpu_level((Rules *)position->now.rules, cpu_level);
    const Evaluator *evaluator = evaluator_of(position->now.rules);
    if (start == FROM_NOTHING) {
        Accumulator empty = {0};
        return evaluator->evaluate_nnue(&position->now, one->network, &empty, &empty);
    }

    // By turns in place, and from one accumulator into the other.
    const Accumulator *before = &one->sums[one->calls++ / 2 % 2];
    return evaluator->evaluate_nnue(&position->now, one->network, &one->sums[one->calls / 2 % 2], before);
}
