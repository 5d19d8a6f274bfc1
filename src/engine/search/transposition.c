#include "engine/search/transposition.h"

#include "base/pages.h"
#include "engine/search/parameters.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#define LOAD(word) atomic_load_explicit(&(word), memory_order_relaxed)
#define STORE(word, value) atomic_store_explicit(&(word), value, memory_order_relaxed)

enum { MOST_MEGABYTES_OVERWRITTEN = 64 };

bool tt_allocate(TranspositionTable *tt, size_t megabytes) {
    size_t per_megabyte = ((size_t)1 << 20) / sizeof(TtBucket);
    if (megabytes >= SIZE_MAX >> 20)
        return false;
    // calloc leaves the pages untouched until they are used. The spare bucket is room to align the rest.
    tt->count = megabytes * per_megabyte;
    tt->memory = calloc(tt->count + 1, sizeof(TtBucket));
    if (!tt->memory)
        return false;
    if (megabytes <= MOST_MEGABYTES_OVERWRITTEN)
        prefer_huge_pages(tt->memory, megabytes << 20);
    tt->buckets = (TtBucket *)((char *)tt->memory + -(uintptr_t)tt->memory % sizeof(TtBucket));
    return true;
}

void tt_free(TranspositionTable *tt) {
    free(tt->memory);
}

void tt_clear(TranspositionTable *tt) {
    // Writing zeros would touch every page of a large table, though a game may have used few of them. A new
    // table's pages cost nothing until they are used.
    size_t megabytes = tt->count * sizeof(TtBucket) >> 20;
    TranspositionTable fresh = {0};
    if (megabytes > MOST_MEGABYTES_OVERWRITTEN && tt_allocate(&fresh, megabytes)) {
        tt_free(tt);
        *tt = fresh;
    } else {
        memset(tt->buckets, 0, tt->count * sizeof(TtBucket));
    }
    tt->generation = 0;
}

static int shift_mate(int score, int plies) {
    return score == NO_SCORE || !is_mate_score(score) ? score : score > 0 ? score + plies : score - plies;
}

static uint64_t pack(TtEntry entry) {
    return (uint64_t)(uint16_t)entry.score | (uint64_t)(uint16_t)entry.evaluation << 16 |
           (uint64_t)entry.move << 32 | (uint64_t)entry.bound << 54 | (uint64_t)entry.depth << 56;
}

static TtEntry unpack(uint64_t data) {
    return (TtEntry){(Move)(data >> 32) & 0x3fffff, (int16_t)data, (int16_t)(data >> 16), (int)(data >> 56),
                     (int)(data >> 54 & 3)};
}

static bool holds(uint64_t check, uint64_t data, uint64_t key) {
    return (check ^ data ^ key) >> 8 == 0;
}

TtEntry tt_probe(const TranspositionTable *tt, uint64_t key, int ply) {
    TtBucket *bucket = tt_bucket(tt, key);
    for (TtSlot *slot = bucket->slots; slot < bucket->slots + BUCKET_SLOTS; slot++) {
        uint64_t data = LOAD(slot->data);
        if (holds(LOAD(slot->check), data, key)) {
            TtEntry entry = unpack(data);
            entry.score = shift_mate(entry.score, -ply);
            return entry;
        }
    }
    return (TtEntry){NO_MOVE, NO_SCORE, NO_SCORE, 0, NO_BOUND};
}

void tt_store(TranspositionTable *tt, uint64_t key, TtEntry entry, int ply) {
    TtBucket *bucket = tt_bucket(tt, key);
    TtSlot *target = bucket->slots;
    int least_priority = INT_MAX;
    for (TtSlot *slot = bucket->slots; slot < bucket->slots + BUCKET_SLOTS; slot++) {
        uint64_t check = LOAD(slot->check);
        uint64_t data = LOAD(slot->data);
        TtEntry old = unpack(data);
        int age = (uint8_t)(tt->generation - check);
        if (holds(check, data, key)) {
            if (age == 0 && entry.bound != EXACT && entry.depth + TT_KEEP_DEPTH_LEAD <= old.depth)
                return;
            entry.move = entry.move ? entry.move : old.move;
            target = slot;
            break;
        }
        int priority = data ? old.depth - TT_AGE_PENALTY * age : INT_MIN;
        if (priority < least_priority) {
            least_priority = priority;
            target = slot;
        }
    }
    entry.score = shift_mate(entry.score, ply);
    uint64_t data = pack(entry);
    STORE(target->data, data);
    STORE(target->check, ((key ^ data) & ~(uint64_t)0xff) | tt->generation);
}

int tt_permille(const TranspositionTable *tt) {
    int used = 0;
    for (size_t i = 0; i < 1000; i++) {
        TtSlot *slot = &tt->buckets[i / BUCKET_SLOTS].slots[i % BUCKET_SLOTS];
        used += LOAD(slot->data) && (uint8_t)LOAD(slot->check) == tt->generation;
    }
    return used;
}
