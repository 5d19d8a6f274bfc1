#include "engine/table.h"

#include <stdlib.h>
#include <string.h>

bool allocate_table(Table *table, size_t megabytes) {
    size_t per_megabyte = ((size_t)1 << 20) / sizeof(Entry);
    if (megabytes > SIZE_MAX / per_megabyte)
        return false;
    table->count = megabytes * per_megabyte;
    table->entries = calloc(table->count, sizeof(Entry));
    return table->entries != NULL;
}

void clear_table(Table *table) {
    memset(table->entries, 0, table->count * sizeof(Entry));
}

static Entry *slot_of(const Table *table, uint64_t key) {
    return &table->entries[(key >> 32) * table->count >> 32];
}

static int16_t shift_mate(int score, int plies) {
    return (int16_t)(!is_mate_score(score) ? score : score > 0 ? score + plies : score - plies);
}

bool probe_table(Entry *out, const Table *table, uint64_t key, int ply) {
    *out = *slot_of(table, key);
    out->score = shift_mate(out->score, -ply);
    return out->key == key;
}

void store_in_table(Table *table, Entry entry, int ply) {
    entry.score = shift_mate(entry.score, ply);
    *slot_of(table, entry.key) = entry;
}
