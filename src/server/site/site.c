#include "consequences.h"
#include "courier.h"
#include "server/games/clock.h"

#include <stdlib.h>

enum { MOST_HASHINGS = 64 };

static const int most_tasks[LANE_COUNT] = {[LANE_WRITE] = 1024, [LANE_READ] = 4096, [LANE_BULK] = 32};

int64_t site_date_ms(const Site *site) {
    const GamesSettings *settings = site->settings->games;
    return settings->date_ms ? settings->date_ms(settings->context) : unix_ms();
}

void site_release(Site *site) {
    if (--site->holds == 0)
        site->listener.stopped(site->listener.context);
}

static Transaction prepare_for(Site *site, Lane lane) {
    return (Transaction){.now = site_date_ms(site),
                         .time = games_server_time(site->games),
                         .settings = site->settings,
                         .rulesets = &site->rulesets[lane],
                         .after_save = follow_save};
}

static void publish(Site *site, const Transaction *transaction) {
    const GamesSettings *settings = site->settings->games;
    games_count_changes(site->games, transaction->open_games);
    for (size_t i = 0; settings->log && i < transaction->log.size / sizeof(LogLine); i++) {
        const LogLine *line = (const LogLine *)transaction->log.bytes + i;
        settings->log(
            settings->context, line->event,
            (const char *const[]){line->names[0], line->values[0], line->names[1], line->values[1], NULL});
    }
    for (size_t i = 0; i < transaction->notices.size / sizeof(Notice); i++)
        games_hear(site->games, (const Notice *)transaction->notices.bytes + i);
}

// A notice is only a hint to read again, so it does no harm if the commit turns out to have been lost.
static void finish_transaction(void *site, Transaction *transaction, CommitOutcome outcome) {
    if (outcome == COMMIT_UNCONFIRMED)
        buffer_clear(&transaction->log);
    if (outcome != COMMIT_FAILED)
        publish(site, transaction);
    transaction_clear(transaction);
}

static bool work_unless_stopping(TransactionJob *job) {
    Task *task = (Task *)job;
    if (task->site->is_stopping)
        db_fail(job->transaction.database, "the server is stopping");
    return !task->site->is_stopping && task->work(task, &job->transaction);
}

static void on_task_done(void *context, const char *failure) {
    Task *task = context;
    Site *site = task->site;
    CommitOutcome outcome = task->job.outcome;
    const GamesSettings *settings = site->settings->games;
    if (failure && settings->log && !site->is_stopping && !site_is_failing(site) &&
        task != &site->duties.task)
        settings->log(settings->context, "request-failed", (const char *const[]){"cause", failure, NULL});
    site->tasks[task->job.lane]--;
    finish_transaction(site, &task->job.transaction, outcome);
    task->done(task, outcome == COMMIT_DONE          ? TASK_DONE
                     : outcome == COMMIT_UNCONFIRMED ? TASK_UNCONFIRMED
                     : failure                       ? TASK_FAILED
                                                     : TASK_UNDONE);
    site_release(site);
}

void site_run(Site *site, Task *task, Lane lane) {
    task->site = site;
    task->job = (TransactionJob){.job = {.done = on_task_done, .context = task},
                                 .lane = lane,
                                 .transaction = prepare_for(site, lane),
                                 .work = work_unless_stopping};
    site->tasks[lane]++;
    site->holds++;
    store_transact(games_store(site->games), &task->job);
}

bool site_is_failing(const Site *site) {
    return games_figures(site->games).clocks_stopped;
}

bool site_is_busy(const Site *site, Lane lane) {
    return site->tasks[lane] >= most_tasks[lane];
}

static void hash_first(uv_work_t *hasher) {
    Hashing *hashing = hasher->data;
    passwords_work(hashing->work, hashing->error);
}

static void on_hashed(uv_work_t *hasher, int status);

static void start_hashing(Site *site) {
    site->hasher.data = STAILQ_FIRST(&site->hashings);
    uv_queue_work(site->loop, &site->hasher, hash_first, on_hashed);
}

static void on_hashed(uv_work_t *hasher, int status) {
    (void)status;
    Site *site = (Site *)((char *)hasher - offsetof(Site, hasher));
    Hashing *hashing = hasher->data;
    STAILQ_REMOVE_HEAD(&site->hashings, in_queue);
    if (--site->hashing_count > 0)
        start_hashing(site);
    hashing->done(hashing);
    site_release(site);
}

bool site_hash(Site *site, Hashing *hashing) {
    if (site->hashing_count >= MOST_HASHINGS)
        return false;
    STAILQ_INSERT_TAIL(&site->hashings, hashing, in_queue);
    site->holds++;
    if (site->hashing_count++ == 0)
        start_hashing(site);
    return true;
}

void site_list_visitors(Site *site, Visitors *out) {
    *out = (Visitors){.time = games_server_time(site->games)};
    SET_TEXT(out->node, games_node(site->games));
    site->listener.list_visitors(site->listener.context, out);
}

static bool has_consequences(void *site, const GameSave *save) {
    return save_has_consequences(save, ((Site *)site)->settings);
}

static Transaction prepare_commit(void *site) {
    return prepare_for(site, LANE_WRITE);
}

static void hear(void *context, const Notice *notice) {
    Site *site = context;
    if (site->is_stopping)
        return;
    if (notice && notice->kind == NOTICE_DUE)
        duties_look_soon(site);
    else
        site->listener.hear(site->listener.context, notice);
}

GamesSite site_for_games(Site *site) {
    return (GamesSite){has_consequences, prepare_commit, finish_transaction, hear, site};
}

Site *site_open(uv_loop_t *loop, const SiteSettings *settings, SiteListener listener) {
    Site *site = calloc(1, sizeof *site);
    if (!site)
        return NULL;
    site->settings = settings;
    site->listener = listener;
    site->loop = loop;
    site->holds = 1;
    site->courier = courier_open(site);
    if (!site->courier) {
        free(site);
        return NULL;
    }
    STAILQ_INIT(&site->hashings);
    uv_timer_init(loop, &site->duties.timer);
    site->duties.timer.data = site;
    return site;
}

void site_start(Site *site, Games *games) {
    site->games = games;
    duties_start(site);
}

void site_stop(Site *site) {
    site->is_stopping = true;
    uv_timer_stop(&site->duties.timer);
    site_release(site);
}

static void free_site(uv_handle_t *timer) {
    Site *site = timer->data;
    for (Lane lane = LANE_WRITE; lane < LANE_COUNT; lane++)
        rulesets_free(&site->rulesets[lane]);
    free(site);
}

void site_close(Site *site) {
    courier_close(site->courier);
    uv_close((uv_handle_t *)&site->duties.timer, free_site);
}
