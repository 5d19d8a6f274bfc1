// What a node does unasked. Every node looks for the same duties, and the site's lock sees that each is done
// once.
#include "courier.h"
#include "server/events/progress.h"
#include "server/store/tables/site.h"

#include <string.h>

enum { LOOK_EVERY_MS = 500, VISITORS_PAUSE_MS = 1000, FIRST_CLEAR_UP_MS = 60000 };
#define CHAT_LIFE_MS (30 * DAY_MS)
#define REPORT_LIFE_MS (365 * DAY_MS)

static bool look(Task *task, Transaction *transaction) {
    Site *site = task->site;
    const SiteRow *row = site_row(transaction);
    site->duties.outside_changes = row ? row->outside_changes : 0;
    site->duties.event_due = site_next_event_due(transaction);
    site->duties.alert_due = site_next_alert_due(transaction);
    return true;
}

static bool advance_event(Task *task, Transaction *transaction) {
    (void)task;
    Event *event = event_most_overdue(transaction);
    if (event)
        event_advance(transaction, event);
    return event;
}

static bool save_visitors(Task *task, Transaction *transaction) {
    visitors_save(transaction, &task->site->duties.visitors);
    return true;
}

static bool clear_up(Task *task, Transaction *transaction) {
    (void)task;
    site_clear_up(transaction, transaction->now - CHAT_LIFE_MS, transaction->now - REPORT_LIFE_MS);
    return true;
}

static void run(Site *site, bool (*work)(Task *, Transaction *)) {
    site->duties.is_running = true;
    site->duties.task.work = work;
    site_run(site, &site->duties.task, work == look ? LANE_READ : LANE_WRITE);
}

static void on_timer(uv_timer_t *timer) {
    Site *site = timer->data;
    site->duties.is_wanted = false;
    if (site_is_failing(site))
        uv_timer_start(timer, on_timer, LOOK_EVERY_MS, 0);
    else
        run(site, look);
}

// Other nodes need them. A list that stays empty is not saved again.
static bool visitors_need_saving(Site *site) {
    uint64_t age_ms = uv_now(site->loop) - site->duties.visitors_saved_ms;
    if (!*games_node(site->games) || age_ms < VISITORS_PAUSE_MS)
        return false;
    Visitors now;
    site_list_visitors(site, &now);
    if (strcmp(now.persons, site->duties.visitors.persons) == 0 &&
        (!*now.persons || age_ms < VISITORS_SAVE_MS))
        return false;
    site->duties.visitors = now;
    site->duties.visitors_saved_ms = uv_now(site->loop);
    return true;
}

// False if there is nothing to write.
static bool act_on_what_was_found(Site *site) {
    int64_t now = site_date_ms(site);
    if (site->duties.has_looked && site->duties.outside_changes != site->duties.known_outside_changes)
        games_hear(site->games, NULL);
    site->duties.has_looked = true;
    site->duties.known_outside_changes = site->duties.outside_changes;
    if (site->duties.alert_due > 0 && site->duties.alert_due <= now)
        courier_collect(site->courier);
    if (site->duties.event_due > 0 && site->duties.event_due <= now) {
        run(site, advance_event);
    } else if (visitors_need_saving(site)) {
        run(site, save_visitors);
    } else if (uv_now(site->loop) - site->duties.cleared_up_ms >= (uint64_t)HOUR_MS) {
        site->duties.cleared_up_ms = uv_now(site->loop);
        run(site, clear_up);
    }
    return site->duties.is_running;
}

static void on_done(Task *task, TaskOutcome outcome) {
    Site *site = task->site;
    site->duties.is_running = false;
    if (site->is_stopping || (task->work == look && outcome == TASK_DONE && act_on_what_was_found(site)))
        return;
    // Another event may be due too.
    bool is_wanted = site->duties.is_wanted || (task->work == advance_event && outcome == TASK_DONE);
    uv_timer_start(&site->duties.timer, on_timer, is_wanted ? 1 : LOOK_EVERY_MS, 0);
}

void duties_look_soon(Site *site) {
    if (!site->duties.is_running && !site->duties.is_wanted && !site->is_stopping)
        uv_timer_start(&site->duties.timer, on_timer, 1, 0);
    site->duties.is_wanted = true;
}

void duties_start(Site *site) {
    site->duties.task.done = on_done;
    site->duties.cleared_up_ms = uv_now(site->loop) + FIRST_CLEAR_UP_MS - HOUR_MS;
    run(site, look);
}
