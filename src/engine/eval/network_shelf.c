#include "engine/eval/network_shelf.h"

#include <stdlib.h>
#include <string.h>

static orrery_status replace(Network **place, const uint8_t *bytes, size_t size, orrery_report *report) {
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
    return replace(&cache->given, bytes, size, report);
}

static bool suits(const Network *network, const char *game) {
    return network && strcmp(network->game, game) == 0;
}

bool find_network(const Network **out, NetworkCache *cache, const Rules *rules) {
    const char *game = rules->variant->name;
    if (suits(cache->given, game)) {
        *out = cache->given;
        return true;
    }

    // While a new shape is being trained, the built-in file no longer fits, and the game goes without.
    for (const NetworkFile *file = BUILT_IN_NETWORKS; file->game && !suits(cache->built_in, game); file++)
        if (strcmp(file->game, game) == 0 &&
            replace(&cache->built_in, file->bytes, file->size, NULL) == ORRERY_NO_MEMORY)
            return false;
    *out = suits(cache->built_in, game) ? cache->built_in : NULL;
    return true;
}

void free_networks(NetworkCache *cache) {
    free(cache->given);
    free(cache->built_in);
}
