// Matchings in a graph, by Edmonds's blossom algorithm.
#ifndef ORRERY_SERVER_EVENTS_MATCHING_H
#define ORRERY_SERVER_EVENTS_MATCHING_H

#include <stdbool.h>

enum { MOST_VERTICES = 256, UNMATCHED = -1 };

typedef struct {
    int count;
    bool has_edge[MOST_VERTICES][MOST_VERTICES];
    int mate[MOST_VERTICES];
    bool is_fixed[MOST_VERTICES]; // its mate will not change
} Matching;

// Starts afresh from the edges. False unless every vertex gets a mate.
bool matching_make_perfect(Matching *matching);

// Makes two vertices of a perfect matching mates for good, unless the others could then not all be matched.
bool matching_fix(Matching *matching, int one, int other);

#endif
