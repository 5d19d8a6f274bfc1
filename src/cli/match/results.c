#include "results.h"

#include "support/progress.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

typedef struct {
    char text[48];
} Figure;

static void add_totals(PlayerTotals *total, const PlayerTotals *more) {
    total->moves += more->moves;
    total->thinking_us += more->thinking_us;
    for (int fault = 0; fault < FAULT_COUNT; fault++)
        total->faults[fault] += more->faults[fault];
}

void add_pair(Results *results, const GameResult games[2]) {
    uint64_t *by_half_points[] = {&results->losses, &results->draws, &results->wins};
    results->pairs.counts[games[0].half_points + games[1].half_points]++;
    for (int i = 0; i < 2; i++) {
        ++*by_half_points[games[i].half_points];
        for (int side = 0; side < SIDE_COUNT; side++)
            add_totals(&results->totals[side], &games[i].totals[side]);
    }
}

static uint64_t games_of(const Results *results) {
    return results->wins + results->draws + results->losses;
}

static double ratio_of(const Results *results, const MatchSettings *settings) {
    return sprt_ratio(&results->pairs, settings->sprt_elo[0], settings->sprt_elo[1]);
}

bool sprt_has_ended(const Results *results, const MatchSettings *settings) {
    return settings->sprt && fabs(ratio_of(results, settings)) >= SPRT_BOUND;
}

static Figure error_bar(double error, int decimals) {
    Figure figure = {"± ?"};
    if (!isnan(error))
        snprintf(figure.text, sizeof figure.text, "± %.*f", decimals, error);
    return figure;
}

void show_results_so_far(const Results *results, const MatchSettings *settings) {
    Estimate estimate = estimate_strength(&results->pairs);
    Figure ratio = {""};
    if (settings->sprt)
        snprintf(ratio.text, sizeof ratio.text, "  LLR %.2f", ratio_of(results, settings));
    char line[256];
    snprintf(line, sizeof line,
             "%" PRIu64 "/%" PRIu64 " games  +%" PRIu64 " =%" PRIu64 " -%" PRIu64 "  %.1f%%  Elo %+.0f %s%s",
             games_of(results), settings->games, results->wins, results->draws, results->losses,
             100 * estimate.score, estimate.elo, error_bar(estimate.elo_error, 0).text, ratio.text);
    show_progress(line);
}

static void print_sprt(const Results *results, const MatchSettings *settings) {
    double ratio = ratio_of(results, settings);
    const char *verdict = ratio > 0 ? "passed" : "failed";
    printf("sprt\t%s\tLLR %.2f of ±%.2f for Elo %g against %g\n",
           sprt_has_ended(results, settings) ? verdict : "undecided", ratio, SPRT_BOUND,
           settings->sprt_elo[1], settings->sprt_elo[0]);
}

static void print_totals(const Results *results) {
    static const char *const labels[FAULT_COUNT] = {"time losses", "crashes", "hangs", "illegal moves"};
    printf("ms a move");
    for (int side = 0; side < SIDE_COUNT; side++) {
        const PlayerTotals *totals = &results->totals[side];
        printf("\t%.1f", totals->moves ? (double)totals->thinking_us / 1000 / (double)totals->moves : 0);
    }
    putchar('\n');
    for (int fault = 0; fault < FAULT_COUNT; fault++)
        printf("%s\t%" PRIu64 "\t%" PRIu64 "\n", labels[fault], results->totals[FIRST].faults[fault],
               results->totals[SECOND].faults[fault]);
}

void print_results(const Results *results, const MatchSettings *settings) {
    printf("players\t%s\t%s\n", settings->players[FIRST].name, settings->players[SECOND].name);
    printf("games\t%" PRIu64 "\t+%" PRIu64 " =%" PRIu64 " -%" PRIu64 "\n", games_of(results), results->wins,
           results->draws, results->losses);
    if (games_of(results) == 0)
        return;

    printf("pairs");
    for (int outcome = 0; outcome < PAIR_OUTCOMES; outcome++)
        printf("\t%" PRIu64, results->pairs.counts[outcome]);
    Estimate estimate = estimate_strength(&results->pairs);
    printf("\nscore\t%.1f%%\t%s\n", 100 * estimate.score, error_bar(100 * estimate.score_error, 1).text);
    printf("elo\t%+.0f\t%s\n", estimate.elo, error_bar(estimate.elo_error, 0).text);
    if (settings->sprt)
        print_sprt(results, settings);
    print_totals(results);
}
