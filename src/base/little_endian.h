// The 64-bit words of our binary files, low byte first, and their checksum.
#ifndef ORRERY_BASE_LITTLE_ENDIAN_H
#define ORRERY_BASE_LITTLE_ENDIAN_H

#include "base/random.h"

#include <stddef.h>

enum { WORD = 8 };

static inline uint64_t get_word(const uint8_t *bytes) {
    uint64_t word = 0;
    for (int i = 0; i < WORD; i++)
        word |= (uint64_t)bytes[i] << 8 * i;
    return word;
}

static inline void put_word(uint8_t *bytes, uint64_t word) {
    for (int i = 0; i < WORD; i++)
        bytes[i] = (uint8_t)(word >> 8 * i);
}

// `size` is a whole number of words.
static inline uint64_t checksum_of(const uint8_t *bytes, size_t size, uint64_t seed) {
    for (size_t at = 0; at < size; at += WORD)
        seed = scramble(seed ^ get_word(bytes + at));
    return seed;
}

#endif
