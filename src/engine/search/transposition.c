#include "engine/search/transposition.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#define LOAD(word) atomic_load_explicit(&(word), memory_order_relaxed)
#define STORE(word, value) atomic_store_explicit(&(word), value, memory_order_relaxed)

bool allocate_table(Table *table, size_t megabytes) {
    size_t per_megabyte = ((size_t)1 << 20) / sizeof(Bucket);
    if (megabytes >= SIZE_MAX >> 20)
        return false;
    // calloc leaves the pages untouched until they are used. The spare bucket is room to align the rest.
    table->count = megabytes * per_megabyte;
    table->memory = calloc(table->count + 1, sizeof(Bucket));
    if (!table->memory)
        return false;
    table->buckets = (Bucket *)((char *)table->memory + -(uintptr_t)table->memory % sizeof(Bucket));
    return true;
}

void free_table(Table *table) {
    free(table->memory);
}

void clear_table(Table *table) {
    memset(table->buckets, 0, table->count * sizeof(Bucket));
    table->generation = 0;
}

static int shift_mate(int score, int plies) {
    return score == NO_SCORE || !is_mate_score(score) ? score : score > 0 ? score + plies : score - plies;
}

static uint64_t pack(Entry entry) {
    return (uint64_t)(uint16_t)entry.score | (uint64_t)(uint16_t)entry.evaluation << 16 |
           (uint64_t)entry.move << 32 | (uint64_t)entry.bound << 54 | (uint64_t)entry.depth << 56;
}

static Entry unpack(uint64_t data) {
    return (Entry){(Move)(data >> 32) & 0x3fffff, (int16_t)data, (int16_t)(data >> 16), (int)(data >> 56),
                   (int)(data >> 54 & 3)};
}

static bool holds(uint64_t check, uint64_t data, uint64_t key) {
    return (check ^ data ^ key) >> 8 == 0;
}

Entry probe_table(const Table *table, uint64_t key, int ply) {
    Bucket *bucket = bucket_of(table, key);
    for (Slot *slot = bucket->slots; slot < bucket->slots + BUCKET_SLOTS; slot++) {
        uint64_t data = LOAD(slot->data);
        if (holds(LOAD(slot->check), data, key)) {
            Entry entry = unpack(data);
            entry.score = shift_mate(entry.score, -ply);
            return entry;
        }
    }
    return (Entry){NO_MOVE, NO_SCORE, NO_SCORE, 0, NO_BOUND};
}

void store_in_table(Table *table, uint64_t key, Entry entry, int ply) {
    Bucket *bucket = bucket_of(table, key);
    Slot *target = bucket->slots;
    int least_worth = INT_MAX;
    for (Slot *slot = bucket->slots; slot < bucket->slots + BUCKET_SLOTS; slot++) {
        uint64_t check = LOAD(slot->check);
        uint64_t data = LOAD(slot->data);
        Entry old = unpack(data);
        int age = (uint8_t)(table->generation - check);
        if (holds(check, data, key)) {
            if (age == 0 && entry.bound != EXACT && entry.depth + 4 <= old.depth)
                return;
            entry.move = entry.move ? entry.move : old.move;
            target = slot;
            break;
        }
        int worth = data ? old.depth - 4 * age : INT_MIN;
        if (worth < least_worth) {
            least_worth = worth;
            target = slot;
        }
    }
    entry.score = shift_mate(entry.score, ply);
    uint64_t data = pack(entry);
    STORE(target->data, data);
    STORE(target->check, ((key ^ data) & ~(uint64_t)0xff) | table->generation);
}

int table_permille(const Table *table) {
    int used = 0;
    for (size_t i = 0; i < 1000; i++) {
        Slot *slot = &table->buckets[i / BUCKET_SLOTS].slots[i % BUCKET_SLOTS];
        used += LOAD(slot->data) && (uint8_t)LOAD(slot->check) == table->generation;
    }
    return used;
}
