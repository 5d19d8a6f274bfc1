// How long a search may go on.
#ifndef ORRERY_ENGINE_SEARCH_TIME_MANAGER_H
#define ORRERY_ENGINE_SEARCH_TIME_MANAGER_H

#include <orrery/engine.h>

typedef struct {
    int64_t started_ms;
    int64_t charged_from_ms; // later than the start if the search began by pondering
    int64_t aim_ms;          // a game clock's share for an ordinary move; 0 without one
    int64_t limit_ms;        // 0 for none
    bool pondering;
} Budget;

Budget plan_budget(const orrery_search_options *options);
int64_t elapsed_ms(const Budget *budget, const orrery_search_options *options);
bool is_out_of_time(Budget *budget, const orrery_search_options *options);

// Whether a game clock is better kept than spent on another iteration. `steady` is for how many iterations
// the best move has stood, and `drop` how far the score fell in the last.
bool has_thought_enough(Budget *budget, const orrery_search_options *options, int steady, int drop,
                        bool forced);

#endif
