// The networks that an engine has at hand.
#ifndef ORRERY_ENGINE_EVAL_NETWORK_SHELF_H
#define ORRERY_ENGINE_EVAL_NETWORK_SHELF_H

#include "engine/eval/network.h"

typedef struct {
    Network *given;
    Network *built_in; // the last that was wanted
} NetworkShelf;

// NULL takes the given network away.
orrery_status shelve_network(NetworkShelf *shelf, const uint8_t *bytes, size_t size, orrery_report *report);

// Gives NULL for a game that has none, and is false if memory has run out. The network is borrowed until the
// shelf is next used with success.
bool find_network(const Network **out, NetworkShelf *shelf, const Rules *rules);

void clear_shelf(NetworkShelf *shelf);

#endif
