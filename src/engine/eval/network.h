// The neural network (NNUE): its file, and what an engine keeps for it. kernel/layers.h says what the weights
// mean.
#ifndef ORRERY_ENGINE_EVAL_NETWORK_H
#define ORRERY_ENGINE_EVAL_NETWORK_H

#include "rules/position.h"

#include <orrery/report.h>

typedef struct {
    const char *game;
    uint64_t checksum;
    _Alignas(64) int16_t weights[];
} Network;

// Neurons for each side, over all of a game's views.
enum { MAX_NEURONS = 128 };

// The first layer's sums, and the pieces that they are the sums of. All zeros is right for an empty board.
typedef struct {
    _Alignas(64) int16_t sums[2][MAX_NEURONS];
    Board board[MAX_LEVELS];
    Piece piece_on[MAX_CELLS];
    uint64_t key;
} Accumulator;

// Free the network with `free`.
orrery_status read_network(Network **out, const uint8_t *bytes, size_t size, orrery_report *report);

// The size of a file with that many bytes of weights, and its contents.
size_t network_file_size(size_t weights_size);
void write_network(uint8_t *out, const char *game, const int16_t *weights, size_t weights_size);

// The files of networks/, which the build writes as C. The last has no game. The page's build has no others.
typedef struct {
    const char *game;
    const uint8_t *bytes;
    size_t size;
} NetworkFile;

extern const NetworkFile BUILT_IN_NETWORKS[];

// The networks that an engine has loaded.
typedef struct {
    Network *given;
    Network *built_in; // the last that was wanted
} NetworkCache;

// NULL takes the given network away.
orrery_status load_given_network(NetworkCache *cache, const uint8_t *bytes, size_t size,
                                 orrery_report *report);

// Gives NULL for a game that has none, and is false if memory has run out. The network is borrowed until the
// cache is next used with success.
bool find_network(const Network **out, NetworkCache *cache, const Rules *rules);

void free_networks(NetworkCache *cache);

#endif
