// The site from the inside.
#ifndef ORRERY_SERVER_SITE_STATE_H
#define ORRERY_SERVER_SITE_STATE_H

#include "server/games/replica.h"
#include "site.h"

#include <stdatomic.h>

struct Site {
    const SiteSettings *settings;
    SiteListener listener;
    uv_loop_t *loop;
    Games *games;
    Rulesets rulesets[LANE_COUNT]; // each for its lane's thread

    int tasks[LANE_COUNT];
    int holds; // by tasks, hashings and deliveries
    atomic_bool is_stopping;

    STAILQ_HEAD(, Hashing) hashings; // the first is under way
    int hashing_count;
    uv_work_t hasher;

    // Its own tasks, of which one is under way at a time.
    struct {
        uv_timer_t timer;
        Task task;
        bool is_running, is_wanted;
        bool has_looked;
        int64_t outside_changes, known_outside_changes, event_due, alert_due;
        Visitors visitors;
        uint64_t visitors_saved_ms, cleared_up_ms; // the loop's time
    } duties;

    struct Courier *courier;
};

int64_t site_date_ms(const Site *site);
void site_release(Site *site);

// Looks for what is due now, or as soon as it has done what it is doing.
void duties_look_soon(Site *site);
void duties_start(Site *site);

#endif
