// The results so far, and how they are shown.
#ifndef ORRERY_CLI_MATCH_RESULTS_H
#define ORRERY_CLI_MATCH_RESULTS_H

#include "game.h"
#include "statistics.h"

typedef struct {
    uint64_t losses, draws, wins; // the first side's
    Pairs pairs;
    PlayerTotals totals[SIDE_COUNT];
} Results;

void add_pair(Results *results, const GameResult games[2]);

// Whether there is a sequential test, and it has reached a bound.
bool sprt_has_ended(const Results *results, const MatchSettings *settings);

void show_results_so_far(const Results *results, const MatchSettings *settings);
void print_results(const Results *results, const MatchSettings *settings);

#endif
