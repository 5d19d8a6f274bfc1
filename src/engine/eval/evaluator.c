#include "engine/eval/evaluator.h"

#include "rules/variants.h"

#ifdef HAS_CPU_V3
#define DECLARE_JUDGES(game) extern const Judge game##_baseline_judge, game##_v3_judge;
#define LIST_JUDGES(game) &game##_baseline_judge, &game##_v3_judge,
#else
#define DECLARE_JUDGES(game) extern const Judge game##_baseline_judge;
#define LIST_JUDGES(game) &game##_baseline_judge,
#endif

FOR_EACH_GAME(DECLARE_JUDGES)

const Judge *judge_of(const Kernel *kernel) {
    static const Judge *const JUDGES[] = {FOR_EACH_GAME(LIST_JUDGES)};
    size_t index = 0;
    while (index + 1 < sizeof JUDGES / sizeof(const Judge *) && JUDGES[index]->kernel != kernel)
        index++;
    return JUDGES[index];
}
