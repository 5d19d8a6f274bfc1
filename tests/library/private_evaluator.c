#include "private_evaluator.h"

#include "engine/eval/evaluator.h"
#include "engine/score.h"
#include "rules/cpu.h"
#include "rules/history.h"

int static_evaluation(const orrery_position *position) {
    return evaluator_of(position->now.rules)->evaluate(&position->now);
}

bool exchange_reaches(const orrery_position *position, orrery_move move, int threshold) {
    return evaluator_of(position->now.rules)->see_at_least(&position->now, ROUGH_VALUES, move, threshold);
}

bool evaluates_alike_at_every_cpu_level(const orrery_position *position) {
    int expected = static_evaluation(position);
    bool alike = true;
    for (size_t level = 0; level < cpu_level_count(); level++) {
        rules_use_cpu_level((Rules *)position->now.rules, level);
        alike &= static_evaluation(position) == expected;
    }
    return alike;
}
