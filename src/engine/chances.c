#include "engine/judge.h"

#include <orrery/review.h>

double orrery_winning_chances(const orrery_rules *rules, int score, int mate) {
    return mate ? mate > 0 : expected_result(*judge_for(rules)->odds, score);
}

orrery_verdict orrery_judge_loss(double before, double after) {
    double loss = before - after;
    if (loss >= 0.15)
        return ORRERY_BLUNDER;
    return loss >= 0.10 ? ORRERY_MISTAKE : loss >= 0.05 ? ORRERY_INACCURACY : ORRERY_SOUND;
}
