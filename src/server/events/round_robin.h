// Berger's tables.
#ifndef ORRERY_SERVER_EVENTS_ROUND_ROBIN_H
#define ORRERY_SERVER_EVENTS_ROUND_ROBIN_H

#include <stdbool.h>

typedef struct {
    int white, black;
} Slots;

// Slots run from 1 to `size`, which is even, and rounds from 1 to `size` - 1. Boards count from 0.
Slots berger_pairing(int size, int round, int board);

// In a league, which has no rounds and may grow, this keeps everyone's colours within one of even.
bool league_earlier_slot_is_white(int earlier, int later);

#endif
