#include "clock.h"

#include <time.h>

enum { LONGEST_GAP_MS = 3 * CLOCK_TICK_MS };

int64_t clock_steady_ms(const ServerClock *clock) {
    const GamesSettings *settings = clock->settings;
    return settings->steady_ms ? settings->steady_ms(settings->context) : (int64_t)(uv_hrtime() / 1000000);
}

int64_t unix_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return now.tv_sec < 0 ? 0 : (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

void clock_start(ServerClock *clock, const GamesSettings *settings, int64_t time) {
    *clock = (ServerClock){.settings = settings, .time = time};
    clock->read_at = clock_steady_ms(clock);
}

int64_t clock_now(ServerClock *clock) {
    int64_t passed = clock_steady_ms(clock) - clock->read_at;
    clock->read_at += passed;
    // A made-up clock leaps on purpose.
    if (clock->stopped || (passed > LONGEST_GAP_MS && !clock->settings->steady_ms))
        clock->lost_ms += passed;
    else
        clock->time += passed;
    return clock->time;
}

static void set_time(ServerClock *clock, int64_t time) {
    clock->lost_ms += clock->time - time;
    clock->time = time;
}

void clock_stop_at(ServerClock *clock, int64_t time) {
    if (time < clock_now(clock))
        set_time(clock, time);
    clock->stopped = true;
}

void clock_resume(ServerClock *clock) {
    clock_now(clock);
    clock->stopped = false;
}

void clock_catch_up(ServerClock *clock, int64_t time) {
    if (time > clock_now(clock))
        set_time(clock, time);
}
