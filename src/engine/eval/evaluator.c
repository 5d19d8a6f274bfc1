#include "engine/eval/evaluator.h"

#include "rules/variants.h"

#ifdef HAS_CPU_V3
#define DECLARE_EVALUATORS(game) extern const Evaluator game##_baseline_evaluator, game##_v3_evaluator;
#define LIST_EVALUATORS(game) &game##_baseline_evaluator, &game##_v3_evaluator,
#else
#define DECLARE_EVALUATORS(game) extern const Evaluator game##_baseline_evaluator;
#define LIST_EVALUATORS(game) &game##_baseline_evaluator,
#endif

FOR_EACH_GAME(DECLARE_EVALUATORS)

const Evaluator *evaluator_of(const Kernel *kernel) {
    static const Evaluator *const EVALUATORS[] = {FOR_EACH_GAME(LIST_EVALUATORS)};
    size_t index = 0;
    while (index + 1 < sizeof EVALUATORS / sizeof(const Evaluator *) && EVALUATORS[index]->kernel != kernel)
        index++;
    return EVALUATORS[index];
}
