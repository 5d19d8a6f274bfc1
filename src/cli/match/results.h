// The results so far, and how they are shown.
#ifndef ORRERY_CLI_MATCH_RESULTS_H
#define ORRERY_CLI_MATCH_RESULTS_H

#include "game.h"
#include "statistics.h"

typedef struct {
    uint64_t losses, draws, wins; // the first side's
    Pairs pairs;
    Conduct conduct[SIDE_COUNT];
} Tally;

void tally_pair(Tally *tally, const GameRecord games[2]);

// Whether there is a sequential test, and it has reached a bound.
bool tally_is_decisive(const Tally *tally, const MatchSettings *settings);

void show_tally(const Tally *tally, const MatchSettings *settings);
void print_tally(const Tally *tally, const MatchSettings *settings);

#endif
