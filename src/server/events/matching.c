#include "matching.h"

#include <string.h>

// A tree of alternating paths from an unmatched root. Outer vertices are an even number of steps from it.
typedef struct {
    Matching *matching;
    int parent[MOST_VERTICES]; // the vertex before, on a path that arrives by an unmatched edge
    int base[MOST_VERTICES];   // of the blossom that it has been shrunk into
    bool is_outer[MOST_VERTICES];
    int queue[MOST_VERTICES], queued;
} Search;

static void make_outer(Search *search, int vertex) {
    if (!search->is_outer[vertex])
        search->queue[search->queued++] = vertex;
    search->is_outer[vertex] = true;
}

static int base_above(const Search *search, int base) {
    int mate = search->matching->mate[base];
    return mate == UNMATCHED ? UNMATCHED : search->base[search->parent[mate]];
}

static int common_base(const Search *search, int one, int other) {
    bool is_above_one[MOST_VERTICES] = {0};
    for (int base = search->base[one]; base != UNMATCHED; base = base_above(search, base))
        is_above_one[base] = true;
    int base = search->base[other];
    while (!is_above_one[base])
        base = base_above(search, base);
    return base;
}

// Lets paths run the other way round one half of the cycle.
static void mark_half(Search *search, bool *in_blossom, int vertex, int from, int base) {
    while (search->base[vertex] != base) {
        int mate = search->matching->mate[vertex];
        in_blossom[search->base[vertex]] = in_blossom[search->base[mate]] = true;
        search->parent[vertex] = from;
        from = mate;
        vertex = search->parent[mate];
    }
}

static void shrink_blossom(Search *search, int one, int other) {
    bool in_blossom[MOST_VERTICES] = {0};
    int base = common_base(search, one, other);
    mark_half(search, in_blossom, one, other, base);
    mark_half(search, in_blossom, other, one, base);
    for (int vertex = 0; vertex < search->matching->count; vertex++)
        if (in_blossom[search->base[vertex]]) {
            search->base[vertex] = base;
            make_outer(search, vertex);
        }
}

static void flip_path(const Search *search, int end) {
    int *mate = search->matching->mate;
    while (end != UNMATCHED) {
        int before = search->parent[end], next = mate[before];
        mate[end] = before;
        mate[before] = end;
        end = next;
    }
}

// Changes nothing if it fails.
static bool augment(Matching *matching, int root) {
    Search search = {.matching = matching};
    for (int vertex = 0; vertex < matching->count; vertex++) {
        search.parent[vertex] = UNMATCHED;
        search.base[vertex] = vertex;
    }
    make_outer(&search, root);
    for (int done = 0; done < search.queued; done++) {
        int from = search.queue[done];
        for (int to = 0; to < matching->count; to++) {
            if (!matching->has_edge[from][to] || matching->is_fixed[to] ||
                search.base[from] == search.base[to] || matching->mate[from] == to)
                continue;
            if (search.is_outer[to]) {
                shrink_blossom(&search, from, to);
            } else if (search.parent[to] == UNMATCHED) {
                search.parent[to] = from;
                if (matching->mate[to] == UNMATCHED) {
                    flip_path(&search, to);
                    return true;
                }
                make_outer(&search, matching->mate[to]);
            }
        }
    }
    return false;
}

static void join(Matching *matching, int one, int other) {
    matching->mate[one] = other;
    matching->mate[other] = one;
}

// Most are matched without a search, which leaves few for it.
bool matching_make_perfect(Matching *matching) {
    memset(matching->is_fixed, 0, sizeof matching->is_fixed);
    for (int vertex = 0; vertex < matching->count; vertex++)
        matching->mate[vertex] = UNMATCHED;
    for (int one = 0; one < matching->count; one++)
        for (int other = one + 1; other < matching->count && matching->mate[one] == UNMATCHED; other++)
            if (matching->has_edge[one][other] && matching->mate[other] == UNMATCHED)
                join(matching, one, other);
    for (int vertex = 0; vertex < matching->count; vertex++)
        if (matching->mate[vertex] == UNMATCHED && !augment(matching, vertex))
            return false;
    return true;
}

bool matching_fix(Matching *matching, int one, int other) {
    int ones = matching->mate[one], others = matching->mate[other];
    if (!matching->has_edge[one][other] || matching->is_fixed[other])
        return false;
    matching->is_fixed[one] = matching->is_fixed[other] = true;
    if (ones == other)
        return true;
    join(matching, one, other);
    matching->mate[ones] = matching->mate[others] = UNMATCHED;
    if (matching->has_edge[ones][others]) {
        join(matching, ones, others);
        return true;
    }
    if (augment(matching, ones))
        return true;
    matching->is_fixed[one] = matching->is_fixed[other] = false;
    join(matching, one, ones);
    join(matching, other, others);
    return false;
}
