// Durations, all kept, so that percentiles are exact.
#ifndef ORRERY_BENCH_SERVER_SAMPLES_H
#define ORRERY_BENCH_SERVER_SAMPLES_H

#include <stddef.h>
#include <stdint.h>

typedef struct {
    int64_t *values_ns;
    size_t count, capacity;
} Samples;

void samples_add(Samples *samples, int64_t duration_ns);
void samples_clear(Samples *samples);

// By nearest rank. Not a number if there are no samples.
double samples_percentile_ms(Samples *samples, size_t percent);

// Prints a figure: the median, the 99th percentile and the longest.
void samples_print(Samples *samples, const char *name);

#endif
