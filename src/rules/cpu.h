// Choosing a kernel: which game, and which CPU level it was compiled for.
#ifndef ORRERY_RULES_CPU_H
#define ORRERY_RULES_CPU_H

#include <orrery/rules.h>

// How many levels this machine can run. Level 0 runs everywhere.
size_t cpu_level_count(void);

// A new ruleset uses the fastest level. Tests use this to run the others.
void rules_use_cpu_level(orrery_rules *rules, size_t level);

#endif
