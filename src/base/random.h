#ifndef ORRERY_BASE_RANDOM_H
#define ORRERY_BASE_RANDOM_H

#include <stdint.h>

// The SplitMix64 finaliser: a bijection whose outputs look independent.
static inline uint64_t scramble(uint64_t x) {
    x = (x ^ x >> 30) * 0xbf58476d1ce4e5b9U;
    x = (x ^ x >> 27) * 0x94d049bb133111ebU;
    return x ^ x >> 31;
}

static inline uint64_t next_random(uint64_t *state) {
    *state += 0x9e3779b97f4a7c15U;
    return scramble(*state);
}

#endif
