// Time management: a soft limit is tested between iterations, and a hard limit stops the search at once.
#ifndef ORRERY_ENGINE_SEARCH_TIME_MANAGER_H
#define ORRERY_ENGINE_SEARCH_TIME_MANAGER_H

#include <orrery/engine.h>

typedef struct {
    int64_t started_ms;
    int64_t charged_from_ms; // later than the start if the search began by pondering
    int64_t soft_limit_ms;   // a game clock's share for an ordinary move; 0 without one
    int64_t hard_limit_ms;   // 0 for none
    bool pondering;
} TimeManager;

TimeManager plan_time(const orrery_search_options *options);
int64_t elapsed_ms(const TimeManager *time, const orrery_search_options *options);
bool is_past_hard_limit(TimeManager *time, const orrery_search_options *options);

// Whether a game clock is better kept than spent on another iteration. `stability` is for how many iterations
// the best move has stood, and `drop` how far the score fell in the last.
bool is_past_soft_limit(TimeManager *time, const orrery_search_options *options, int stability, int drop,
                        bool forced);

#endif
