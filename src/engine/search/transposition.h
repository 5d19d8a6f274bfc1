// The hash table: what earlier searches learnt of a position. Threads share it without locks.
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
} Entry;

// `check` is the key XOR `data`, so an entry that two threads wrote half each matches no position. Its low
// byte is instead the search that wrote it.
typedef struct {
    _Atomic uint64_t check;
    _Atomic uint64_t data;
} Slot;

enum { BUCKET_SLOTS = 4 }; // one cache line

typedef struct {
    Slot slots[BUCKET_SLOTS];
} Bucket;

typedef struct {
    void *memory;
    Bucket *buckets;
    size_t count;
    uint8_t generation;
} Table;

bool allocate_table(Table *table, size_t megabytes);
void free_table(Table *table);
void clear_table(Table *table);

HOT Bucket *bucket_of(const Table *table, uint64_t key) {
    return &table->buckets[(key & UINT32_MAX) * table->count >> 32];
}

// Mates are stored by their distance from the position, so these take the ply. A position that is not there
// gives NO_BOUND, NO_MOVE and NO_SCORE.
Entry probe_table(const Table *table, uint64_t key, int ply);
void store_in_table(Table *table, uint64_t key, Entry entry, int ply);

// How much of the table this search has written, in thousandths.
int table_permille(const Table *table);

#endif
