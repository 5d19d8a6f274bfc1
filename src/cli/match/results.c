#include "results.h"

#include "support/progress.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

typedef struct {
    char text[48];
} Figure;

static void add_conduct(Conduct *total, const Conduct *more) {
    total->moves += more->moves;
    total->thinking_us += more->thinking_us;
    for (int fault = 0; fault < FAULT_COUNT; fault++)
        total->faults[fault] += more->faults[fault];
}

void tally_pair(Tally *tally, const GameRecord games[2]) {
    uint64_t *by_half_points[] = {&tally->losses, &tally->draws, &tally->wins};
    tally->pairs.counts[games[0].half_points + games[1].half_points]++;
    for (int i = 0; i < 2; i++) {
        ++*by_half_points[games[i].half_points];
        for (int side = 0; side < SIDE_COUNT; side++)
            add_conduct(&tally->conduct[side], &games[i].conduct[side]);
    }
}

static uint64_t games_of(const Tally *tally) {
    return tally->wins + tally->draws + tally->losses;
}

static double ratio_of(const Tally *tally, const MatchSettings *settings) {
    return sprt_ratio(&tally->pairs, settings->sprt_elo[0], settings->sprt_elo[1]);
}

bool tally_is_decisive(const Tally *tally, const MatchSettings *settings) {
    return settings->sprt && fabs(ratio_of(tally, settings)) >= SPRT_BOUND;
}

static Figure error_bar(double error, int decimals) {
    Figure figure = {"± ?"};
    if (!isnan(error))
        snprintf(figure.text, sizeof figure.text, "± %.*f", decimals, error);
    return figure;
}

void show_tally(const Tally *tally, const MatchSettings *settings) {
    Estimate estimate = estimate_strength(&tally->pairs);
    Figure ratio = {""};
    if (settings->sprt)
        snprintf(ratio.text, sizeof ratio.text, "  LLR %.2f", ratio_of(tally, settings));
    char line[256];
    snprintf(line, sizeof line,
             "%" PRIu64 "/%" PRIu64 " games  +%" PRIu64 " =%" PRIu64 " -%" PRIu64 "  %.1f%%  Elo %+.0f %s%s",
             games_of(tally), settings->games, tally->wins, tally->draws, tally->losses, 100 * estimate.score,
             estimate.elo, error_bar(estimate.elo_error, 0).text, ratio.text);
    show_progress(line);
}

static void print_sprt(const Tally *tally, const MatchSettings *settings) {
    double ratio = ratio_of(tally, settings);
    const char *verdict = ratio > 0 ? "passed" : "failed";
    printf("sprt\t%s\tLLR %.2f of ±%.2f for Elo %g against %g\n",
           tally_is_decisive(tally, settings) ? verdict : "undecided", ratio, SPRT_BOUND,
           settings->sprt_elo[1], settings->sprt_elo[0]);
}

static void print_conduct(const Tally *tally) {
    static const char *const labels[FAULT_COUNT] = {"time losses", "crashes", "hangs", "illegal moves"};
    printf("ms a move");
    for (int side = 0; side < SIDE_COUNT; side++) {
        const Conduct *conduct = &tally->conduct[side];
        printf("\t%.1f", conduct->moves ? (double)conduct->thinking_us / 1000 / (double)conduct->moves : 0);
    }
    putchar('\n');
    for (int fault = 0; fault < FAULT_COUNT; fault++)
        printf("%s\t%" PRIu64 "\t%" PRIu64 "\n", labels[fault], tally->conduct[FIRST].faults[fault],
               tally->conduct[SECOND].faults[fault]);
}

void print_tally(const Tally *tally, const MatchSettings *settings) {
    printf("players\t%s\t%s\n", settings->entrants[FIRST].name, settings->entrants[SECOND].name);
    printf("games\t%" PRIu64 "\t+%" PRIu64 " =%" PRIu64 " -%" PRIu64 "\n", games_of(tally), tally->wins,
           tally->draws, tally->losses);
    if (games_of(tally) == 0)
        return;

    printf("pairs");
    for (int outcome = 0; outcome < PAIR_OUTCOMES; outcome++)
        printf("\t%" PRIu64, tally->pairs.counts[outcome]);
    Estimate estimate = estimate_strength(&tally->pairs);
    printf("\nscore\t%.1f%%\t%s\n", 100 * estimate.score, error_bar(100 * estimate.score_error, 1).text);
    printf("elo\t%+.0f\t%s\n", estimate.elo, error_bar(estimate.elo_error, 0).text);
    if (settings->sprt)
        print_sprt(tally, settings);
    print_conduct(tally);
}
