#include "engine/eval/evaluator.h"

#include "rules/cpu.h"
#include "rules/variants.h"

#ifdef HAS_X86_LEVELS
#define DECLARE_EVALUATORS(game)                                                                             \
    extern const Evaluator game##_baseline_evaluator, game##_v3_evaluator, game##_v4_evaluator;
#define LIST_EVALUATORS(game) {&game##_baseline_evaluator, &game##_v3_evaluator, &game##_v4_evaluator},
#else
#define DECLARE_EVALUATORS(game) extern const Evaluator game##_baseline_evaluator;
#define LIST_EVALUATORS(game) {&game##_baseline_evaluator},
#endif

FOR_EACH_GAME(DECLARE_EVALUATORS)
static const Evaluator *const EVALUATORS[GAMES][CPU_LEVELS] = {FOR_EACH_GAME(LIST_EVALUATORS)};

const Evaluator *evaluator_of(const Rules *rules) {
    return EVALUATORS[game_of(rules->variant)][rules->cpu_level];
}

size_t weights_size_of(const Variant *variant) {
    return EVALUATORS[game_of(variant)][CPU_BASELINE]->weights_size;
}
