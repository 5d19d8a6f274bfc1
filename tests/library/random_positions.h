// Seeded random positions, so that a failure comes back on every run.
#ifndef TESTS_LIBRARY_RANDOM_POSITIONS_H
#define TESTS_LIBRARY_RANDOM_POSITIONS_H

#include <orrery/orrery.h>

// A number from 0 up to, but without, `bound`.
int random_below(uint64_t *seed, int bound);

// A valid set-up, reachable or not, with random unmoved pieces.
orrery_position *random_setup(uint64_t *seed, const orrery_rules *rules);

// Visits the positions of random games in every variant and kind of setting. Most games begin from a random
// set-up. The visitor must leave the position as it found it.
void for_each_random_position(uint64_t seed, int games_of_each_kind, int plies,
                              void (*visit)(orrery_position *position));

#endif
