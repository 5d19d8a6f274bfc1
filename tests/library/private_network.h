// The engine's networks from the inside, behind names that do not clash with the tests' own.
#ifndef TESTS_LIBRARY_PRIVATE_NETWORK_H
#define TESTS_LIBRARY_PRIVATE_NETWORK_H

#include <orrery/orrery.h>

typedef struct {
    const uint8_t *bytes;
    size_t size;
} network_file;

// For the position's game, with no weight beyond `reach`. The same arguments give the same, kept for good.
const network_file *random_network(const orrery_position *position, int reach);

// Returns its game, or NULL past the last.
const char *built_in_network(network_file *out, size_t index);

// Mends the checksum after a change, and returns `bytes`.
uint8_t *with_new_checksum(uint8_t *bytes, size_t size);

// FROM_THE_LAST updates the sums of the position that this network was last given in that way.
typedef enum { FROM_NOTHING, FROM_THE_LAST } starting_sums;

size_t runnable_cpu_levels(void);
int nnue_evaluation(const orrery_position *position, const network_file *random, size_t cpu_level,
                    starting_sums start);

#endif
