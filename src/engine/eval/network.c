// A network's file is a word of magic, a word for the version, the game's name in two words, the weights as
// 16-bit numbers, and a checksum of all that.
#include "engine/eval/network.h"

#include "base/little_endian.h"
#include "base/report.h"
#include "engine/eval/evaluator.h"
#include "rules/arguments.h"
#include "rules/variants.h"

#include <orrery/engine.h>
#include <stdlib.h>
#include <string.h>

// The version must rise whenever a weight changes its meaning: in kernel/layers.h, or among the terms.
enum { VERSION = 1 };
enum { VERSION_AT = WORD, GAME_AT = 2 * WORD, WEIGHTS_AT = 4 * WORD, NAME_SIZE = WEIGHTS_AT - GAME_AT };
static const char MAGIC[WORD] = {'O', 'r', 'r', 'e', 'r', 'y', 'N', 'N'};

size_t network_file_size(size_t weights_size) {
    return WEIGHTS_AT + weights_size + WORD;
}

void write_network(uint8_t *out, const char *game, const int16_t *weights, size_t weights_size) {
    memset(out, 0, WEIGHTS_AT);
    memcpy(out, MAGIC, WORD);
    put_word(out + VERSION_AT, VERSION);
    strncpy((char *)out + GAME_AT, game, NAME_SIZE - 1);
    for (size_t i = 0; i < weights_size; i++)
        out[WEIGHTS_AT + i] = (uint8_t)((uint16_t)weights[i / 2] >> i % 2 * 8);
    put_word(out + WEIGHTS_AT + weights_size, checksum_of(out, WEIGHTS_AT + weights_size, 0));
}

#define refuse_file(status, ...) refuse(report, status, ORRERY_REASON_OTHER, __VA_ARGS__)

static orrery_status check_file(const uint8_t *bytes, size_t size, orrery_report *report) {
    if (size < network_file_size(0) || memcmp(bytes, MAGIC, WORD) != 0)
        return refuse_file(ORRERY_MALFORMED, MSG_network_unknown_format);
    if (size > ORRERY_MAX_NETWORK_BYTES)
        return refuse_file(ORRERY_TOO_LARGE, MSG_network_too_large,
                           number_argument("limit", ORRERY_MAX_NETWORK_BYTES));
    if (size % WORD != 0 || checksum_of(bytes, size - WORD, 0) != get_word(bytes + size - WORD))
        return refuse_file(ORRERY_MALFORMED, MSG_network_damaged);
    if (get_word(bytes + VERSION_AT) != VERSION)
        return refuse_file(ORRERY_INVALID, MSG_network_wrong_version,
                           number_argument("version", (int64_t)get_word(bytes + VERSION_AT)),
                           number_argument("expected", VERSION));
    return ORRERY_OK;
}

orrery_status read_network(Network **out, const uint8_t *bytes, size_t size, orrery_report *report) {
    orrery_status status = check_file(bytes, size, report);
    if (status != ORRERY_OK)
        return status;
    char name[NAME_SIZE + 1] = {0};
    memcpy(name, bytes + GAME_AT, NAME_SIZE);
    const Variant *found = find_variant(name);
    if (!found)
        return refuse_file(ORRERY_INVALID, MSG_network_unknown_game);
    size_t weights_size = weights_size_of(found);
    if (size != network_file_size(weights_size))
        return refuse_file(ORRERY_INVALID, MSG_network_wrong_size, number_argument("size", (int64_t)size),
                           GAME_ARGUMENTS(found),
                           number_argument("expected", (int64_t)network_file_size(weights_size)));

    // Some C libraries refuse a size that is no multiple of the alignment.
    size_t alignment = _Alignof(Network);
    size_t padding = -weights_size % alignment;
    Network *network = aligned_alloc(alignment, sizeof *network + weights_size + padding);
    if (!network)
        return out_of_memory(report);
    network->game = found->name;
    network->checksum = get_word(bytes + size - WORD);
    for (size_t i = 0; i < weights_size / 2; i++)
        network->weights[i] = (int16_t)(bytes[WEIGHTS_AT + 2 * i] | bytes[WEIGHTS_AT + 2 * i + 1] << 8);
    *out = network;
    return ORRERY_OK;
}

static orrery_status replace_network(Network **place, const uint8_t *bytes, size_t size,
                                     orrery_report *report) {
    Network *network = NULL;
    orrery_status status = bytes ? read_network(&network, bytes, size, report) : ORRERY_OK;
    if (status == ORRERY_OK) {
        free(*place);
        *place = network;
    }
    return status;
}

orrery_status load_given_network(NetworkCache *cache, const uint8_t *bytes, size_t size,
                                 orrery_report *report) {
    return replace_network(&cache->given, bytes, size, report);
}

static bool is_for_game(const Network *network, const char *game) {
    return network && strcmp(network->game, game) == 0;
}

bool find_network(const Network **out, NetworkCache *cache, const Rules *rules) {
    const char *game = rules->variant->name;
    if (is_for_game(cache->given, game)) {
        *out = cache->given;
        return true;
    }

    // While a new shape is being trained, the built-in file no longer fits, and the game goes without.
    for (const NetworkFile *file = BUILT_IN_NETWORKS; file->game && !is_for_game(cache->built_in, game);
         file++)
        if (strcmp(file->game, game) == 0 &&
            replace_network(&cache->built_in, file->bytes, file->size, NULL) == ORRERY_NO_MEMORY)
            return false;
    *out = is_for_game(cache->built_in, game) ? cache->built_in : NULL;
    return true;
}

void free_networks(NetworkCache *cache) {
    free(cache->given);
    free(cache->built_in);
}
