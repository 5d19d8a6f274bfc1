// The odds are found apart from the evaluation, so that a program which only shows chances does not link it.
#include "engine/eval/evaluator.h"
#include "rules/variants.h"

#include <orrery/review.h>
#include <string.h>

#define DECLARE_ODDS(game) extern const Odds *const ODDS_OF(game##_baseline);
FOR_EACH_GAME(DECLARE_ODDS)

static Odds odds_of(const Variant *variant) {
    const Odds *odds = NULL;
#define TRY_GAME(game) odds = !odds || strcmp(variant->name, #game) == 0 ? ODDS_OF(game##_baseline) : odds;
    FOR_EACH_GAME(TRY_GAME)
    return *odds;
}

double orrery_winning_chances(const orrery_rules *rules, int score, int mate) {
    return mate ? mate > 0 : expected_result(odds_of(rules->variant), score);
}
