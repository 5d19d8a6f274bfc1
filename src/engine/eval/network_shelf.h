// The networks that an engine has at hand.
#ifndef ORRERY_ENGINE_EVAL_NETWORK_SHELF_H
#define ORRERY_ENGINE_EVAL_NETWORK_SHELF_H

#include "engine/eval/network.h"

typedef struct {
    Network *given;
    Network *built_in; // the last that was wanted
} NetworkCache;

// NULL takes the given network away.
orrery_status load_given_network(NetworkCache *cache, const uint8_t *bytes, size_t size,
                                 orrery_report *report);

// Gives NULL for a game that has none, and is false if memory has run out. The network is borrowed until the
// shelf is next used with success.
bool find_network(const Network **out, NetworkCache *cache, const Rules *rules);

void free_networks(NetworkCache *cache);

#endif
