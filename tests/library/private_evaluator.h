// The engine's private evaluator, behind names that do not clash with the tests' own.
#ifndef TESTS_LIBRARY_PRIVATE_EVALUATOR_H
#define TESTS_LIBRARY_PRIVATE_EVALUATOR_H

#include <orrery/orrery.h>

int static_evaluation(const orrery_position *position);
bool exchange_reaches(const orrery_position *position, orrery_move move, int threshold);
bool evaluates_alike_at_every_cpu_level(const orrery_position *position);

#endif
