// A sanitizer makes a test many times slower, and a sample of its cases reaches the same code. So the plain
// build runs every case, and a sanitized build, which defines SAMPLED_TESTS, runs a sample.
#ifndef TESTS_LIBRARY_SAMPLING_H
#define TESTS_LIBRARY_SAMPLING_H

#include "base/random.h"
#include "support.h"

#ifdef SAMPLED_TESTS
enum { ONE_CASE_IN = 16 };
#else
enum { ONE_CASE_IN = 1 };
#endif

// Whether to run the next case. The sample is seeded, so a failure comes back on every run.
static inline bool is_sampled(void) {
    static uint64_t seed;
    return next_random(&seed) % ONE_CASE_IN == 0;
}

// For what cannot be sampled, such as building a large table.
static inline bool runs_in_full(void) {
    return ONE_CASE_IN == 1;
}

static inline void skip_unless_run_in_full(void) {
    if (!runs_in_full())
        skip();
}

#endif
