// The hash table: what earlier searches learnt of a position.
#ifndef ORRERY_ENGINE_TABLE_H
#define ORRERY_ENGINE_TABLE_H

#include "engine/score.h"

enum { UPPER_BOUND = 1, LOWER_BOUND = 2, EXACT = UPPER_BOUND | LOWER_BOUND };

typedef struct {
    uint64_t key;
    Move move;
    int16_t score;
    int8_t depth;
    uint8_t bound;
} Entry;

typedef struct {
    Entry *entries;
    size_t count;
} Table;

bool allocate_table(Table *table, size_t megabytes);
void clear_table(Table *table);

// Mates are stored by their distance from the position, so these take the ply.
bool probe_table(Entry *out, const Table *table, uint64_t key, int ply);
void store_in_table(Table *table, Entry entry, int ply);

#endif
