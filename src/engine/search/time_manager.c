#include "engine/search/time_manager.h"

#include "engine/score.h"
#include "engine/search/parameters.h"

// A busy machine can keep a process waiting for a few hundred milliseconds, so that much is never planned
// for.
enum { RESERVE_MS = 400 };
#define LONGEST_MS ((int64_t)1 << 40)

static int64_t within(int64_t value, int64_t least, int64_t most) {
    return value < least ? least : value > most ? most : value;
}

static int64_t now_ms(const orrery_search_options *options) {
    return options->now_ms ? options->now_ms(options->context) : 0;
}

TimeManager plan_time(const orrery_search_options *options) {
    int64_t now = now_ms(options);
    TimeManager time = {now, now, 0, options->move_time_ms < 0 ? 1 : options->move_time_ms,
                        options->is_pondering != NULL};
    if (!options->on_clock)
        return time;
    int64_t overhead = max(options->overhead_ms, 0);
    int64_t clock = within(options->clock_ms, 0, LONGEST_MS);
    int64_t increment = within(options->increment_ms, 0, LONGEST_MS);
    int64_t moves = options->moves_to_go > 0 ? min(options->moves_to_go, MAX_PLANNED_MOVES) : EXPECTED_MOVES;

    // The overhead is paid on every move to come.
    int64_t most = within((clock - overhead) * (moves == 1 ? 8 : 4) / 10, 1, LONGEST_MS);
    int64_t pool = clock - RESERVE_MS + (moves - 1) * increment * 3 / 4 - (moves / 2 + 1) * overhead;
    time.soft_limit_ms = within(pool / moves, 1, most);
    int64_t limit = within(HARD_LIMIT_FACTOR * time.soft_limit_ms, 1, most);
    time.hard_limit_ms = time.hard_limit_ms > 0 && time.hard_limit_ms < limit ? time.hard_limit_ms : limit;
    return time;
}

int64_t elapsed_ms(const TimeManager *time, const orrery_search_options *options) {
    return now_ms(options) - time->started_ms;
}

static int64_t charged_ms(TimeManager *time, const orrery_search_options *options) {
    int64_t now = now_ms(options);
    if (time->pondering) {
        time->pondering = options->is_pondering(options->context);
        time->charged_from_ms = now;
    }
    return now - time->charged_from_ms;
}

bool is_past_hard_limit(TimeManager *time, const orrery_search_options *options) {
    return time->hard_limit_ms > 0 && charged_ms(time, options) >= time->hard_limit_ms;
}

bool is_past_soft_limit(TimeManager *time, const orrery_search_options *options, Confidence confidence) {
    if (time->soft_limit_ms == 0)
        return false;
    int saving = STABILITY_PERCENT * min(confidence.stability, MAX_STABILITY);
    int64_t percent = SOFT_LIMIT_PERCENT - saving + clamp(confidence.drop, 0, MAX_DROP_PERCENT);
    percent = confidence.is_forced
                  ? 0
                  : percent * (NO_SHARE_PERCENT - confidence.share * SHARE_PERCENT / 100) / 100;
    return charged_ms(time, options) >= time->soft_limit_ms * percent / 100 && !time->pondering;
}
