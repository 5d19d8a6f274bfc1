// The odds are found apart from the evaluation, so that a program which only shows chances does not link it.
#include "engine/eval/evaluator.h"
#include "rules/variants.h"

#include <orrery/review.h>

#define DECLARE_ODDS(game) extern const Odds *const ODDS_OF(game##_baseline);
FOR_EACH_GAME(DECLARE_ODDS)

#define LIST_ODDS(game) &ODDS_OF(game##_baseline),
static const Odds *const *const GAME_ODDS[GAMES] = {FOR_EACH_GAME(LIST_ODDS)};

double orrery_winning_chances(const orrery_rules *rules, int score, int mate) {
    return mate ? mate > 0 : expected_result(**GAME_ODDS[game_of(rules->variant)], score);
}
