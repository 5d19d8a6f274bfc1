// Choosing a kernel: which game, and which CPU level it was compiled for.
#ifndef ORRERY_RULES_CPU_H
#define ORRERY_RULES_CPU_H

#include <orrery/rules.h>

// The baseline runs everywhere. On x86-64, v3 has AVX2. v4 has AVX-512, which only the evaluation uses.
enum { CPU_BASELINE, CPU_V3, CPU_V4, CPU_LEVELS };

// How many levels this machine can run.
size_t cpu_level_count(void);
size_t fastest_cpu_level(void);

// A new ruleset uses the fastest level. Tests use this to run the others.
void rules_use_cpu_level(orrery_rules *rules, size_t level);

#endif
