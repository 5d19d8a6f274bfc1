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

// How sure a search is of its best move, after an iteration.
typedef struct {
    int stability; // for how many iterations it has stood
    int drop;      // how far the score fell in the last
    int share;     // the per cent of the last one's nodes that it took; the others were refuted with the rest
    bool is_forced;
} Confidence;

// Whether a game clock is better kept than spent on another iteration.
bool is_past_soft_limit(TimeManager *time, const orrery_search_options *options, Confidence confidence);

#endif
