#include "engine/judge.h"

#include <orrery/review.h>

double orrery_winning_chances(const orrery_rules *rules, int score, int mate) {
    return mate ? mate > 0 : expected_result(*judge_of(rules->kernel)->odds, score);
}
