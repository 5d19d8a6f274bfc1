// The transposition table: what earlier searches learnt of a position. Threads share it without locks.
#ifndef ORRERY_ENGINE_SEARCH_TRANSPOSITION_H
#define ORRERY_ENGINE_SEARCH_TRANSPOSITION_H

#include "engine/score.h"

#include <stdatomic.h>

enum { NO_BOUND, UPPER_BOUND, LOWER_BOUND, EXACT = UPPER_BOUND | LOWER_BOUND };

typedef struct {
    Move move;
    int score;
    int evaluation;
    int depth;
    int bound;
} TtEntry;

// `check` is the key XOR `data`, so an entry that two threads wrote half each matches no position. Its low
// byte is instead the search that wrote it.
typedef struct {
    _Atomic uint64_t check;
    _Atomic uint64_t data;
} TtSlot;

enum { BUCKET_SLOTS = 4 }; // one cache line

typedef struct {
    TtSlot slots[BUCKET_SLOTS];
} TtBucket;

typedef struct {
    void *memory;
    TtBucket *buckets;
    size_t count;
    uint8_t generation;
} TranspositionTable;

bool tt_allocate(TranspositionTable *tt, size_t megabytes);
void tt_free(TranspositionTable *tt);
void tt_clear(TranspositionTable *tt);

HOT TtBucket *tt_bucket(const TranspositionTable *tt, uint64_t key) {
    return &tt->buckets[(key & UINT32_MAX) * tt->count >> 32];
}

// Mates are stored by their distance from the position, so these take the ply. A position that is not there
// gives NO_BOUND, NO_MOVE and NO_SCORE.
TtEntry tt_probe(const TranspositionTable *tt, uint64_t key, int ply);
void tt_store(TranspositionTable *tt, uint64_t key, TtEntry entry, int ply);

// How much of the table this search has written, in thousandths.
int tt_permille(const TranspositionTable *tt);

#endif
