// A token bucket. One that is all zero is full.
#ifndef ORRERY_SERVER_NET_RATE_LIMIT_H
#define ORRERY_SERVER_NET_RATE_LIMIT_H

#include <stdbool.h>
#include <stdint.h>

// This many seconds' worth may be spent at once.
enum { BURST_SECONDS = 10 };

typedef struct {
    uint64_t full_at_us;
} RateLimit;

// Takes one, if there is one.
static inline bool rate_limit_spend(RateLimit *limit, int a_second, uint64_t now_ms) {
    const uint64_t second_us = 1000000, now_us = now_ms * 1000;
    uint64_t full_at_us = limit->full_at_us > now_us ? limit->full_at_us : now_us;
    full_at_us += second_us / (uint64_t)a_second;
    if (full_at_us - now_us > BURST_SECONDS * second_us)
        return false;
    limit->full_at_us = full_at_us;
    return true;
}

#endif
