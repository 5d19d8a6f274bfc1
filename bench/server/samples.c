#include "samples.h"

#include "support.h"

#include <math.h>
#include <stdlib.h>

void samples_add(Samples *samples, int64_t duration_ns) {
    if (samples->count == samples->capacity) {
        samples->capacity = 2 * samples->capacity + 1024;
        samples->values_ns = allocated(realloc(samples->values_ns, samples->capacity * sizeof(int64_t)));
    }
    samples->values_ns[samples->count++] = duration_ns;
}

void samples_clear(Samples *samples) {
    free(samples->values_ns);
    *samples = (Samples){0};
}

static int ascending(const void *first, const void *second) {
    int64_t left = *(const int64_t *)first;
    int64_t right = *(const int64_t *)second;
    return (left > right) - (left < right);
}

double samples_percentile_ms(Samples *samples, size_t percent) {
    if (samples->count == 0)
        return NAN;
    qsort(samples->values_ns, samples->count, sizeof(int64_t), ascending);
    size_t rank = (samples->count * percent + 99) / 100;
    return (double)samples->values_ns[rank - 1] / MILLISECOND;
}

void samples_print(Samples *samples, const char *name) {
    printf("%s: p50 / p99 / max, ms\t%.1f / %.1f / %.1f\n", name, samples_percentile_ms(samples, 50),
           samples_percentile_ms(samples, 99), samples_percentile_ms(samples, 100));
}
