// Opening and closing, the turns that games take, the ticks, and what other nodes tell.
#include "commits.h"
#include "live_game.h"
#include "queue.h"

#include <signal.h>
#include <sodium.h>
#include <stdlib.h>

enum { GAMES_A_TURN = 128, SWEEP_TICKS = 300 / CLOCK_TICK_MS, HOUSEKEEPING_TICKS = 1000 / CLOCK_TICK_MS };

// Watchers count down by the world's time, and are told the clocks again when server time slips this far.
enum { LONGEST_SLIP_MS = 1000 };

static void free_games(Games *games) {
    rulesets_free(&games->rulesets);
    orrery_report_free(games->report);
    quota_clear(&games->quota);
    buffer_clear(&games->commit.views);
    free(games);
}

static void on_ticker_closed(uv_handle_t *ticker) {
    free_games(ticker->data);
}

static void on_scheduler_closed(uv_handle_t *scheduler) {
    uv_close((uv_handle_t *)&((Games *)scheduler->data)->ticker, on_ticker_closed);
}

// The last commit saves the time, and who has left.
static void close_when_idle(Games *games) {
    if (games->commands_done < games->commands_submitted || games->commit.running || games->commit.wanted)
        return;
    if (games->stage == CLOSING) {
        games->stage = SAVING_LAST;
        games->commit.wanted = true;
        commits_start(games);
        return;
    }
    store_close(games->store);
    while (!LIST_EMPTY(&games->all)) {
        queue_drop_reading(LIST_FIRST(&games->all));
        live_game_free(LIST_FIRST(&games->all));
    }
    games->listener.closed(games->listener.context);
    uv_timer_stop(&games->ticker);
    uv_close((uv_handle_t *)&games->scheduler, on_scheduler_closed);
}

static void work(uv_idle_t *scheduler) {
    Games *games = scheduler->data;
    // One that wakes again waits for the next turn of the loop.
    LiveGame *turn[GAMES_A_TURN];
    int count = 0;
    for (; count < GAMES_A_TURN && !STAILQ_EMPTY(&games->ready); count++) {
        turn[count] = STAILQ_FIRST(&games->ready);
        STAILQ_REMOVE_HEAD(&games->ready, among_ready);
    }
    for (int i = 0; i < count; i++) {
        turn[i]->is_ready = false;
        queue_advance(turn[i]);
    }
    commits_start(games);
    if (STAILQ_EMPTY(&games->ready))
        uv_idle_stop(scheduler);
    if (games->stage != RUNNING)
        close_when_idle(games);
}

// Every node sweeps. If two end the same game, one has a conflict.
static void on_due_read(void *context, const char *failure) {
    Games *games = context;
    games->reading_due = false;
    for (int i = 0; !failure && i < games->due.count; i++) {
        LiveGame *game = live_game_get(games, games->due.ids[i]);
        if (game)
            live_game_wake(game);
    }
}

static void on_house_kept(void *context, const char *failure) {
    Games *games = context;
    games->keeping_house = false;
    for (GameStatus status = GAME_WAITING; !failure && status < GAME_OVER; status++)
        games->quota.open_games[status] = games->housekeeping.open_games[status];
}

static void tick(uv_timer_t *ticker) {
    Games *games = ticker->data;
    int64_t now = clock_now(&games->clock);
    commits_tick(games);
    if (!games->clock.stopped && llabs(games->clock.lost_ms) >= LONGEST_SLIP_MS) {
        games->clock.lost_ms = 0;
        for (LiveGame *game = LIST_FIRST(&games->all); game; game = LIST_NEXT(game, among_all)) {
            game->clocks_slipped = true;
            live_game_wake(game);
        }
    }
    games->ticks++;
    if (games->figures.storage_failing || games->stage != RUNNING)
        return;
    if (!games->reading_due && (games->ticks % SWEEP_TICKS == 0 || games->due.count == MOST_DUE)) {
        games->reading_due = true;
        games->due.time = now;
        store_read_due(games->store, &games->due);
    }
    if (!games->keeping_house && games->ticks % HOUSEKEEPING_TICKS == 0 && store_is_shared(games)) {
        games->keeping_house = true;
        store_keep_house(games->store, &games->housekeeping);
    }
}

void games_hear(Games *games, const Notice *notice) {
    games->site.hear(games->site.context, notice);
    if (!notice || notice->kind == NOTICE_LOBBY || notice->kind == NOTICE_HOLDER)
        games->listener.lobby_changed(games->listener.context);
    if (!notice || notice->kind == NOTICE_HOLDER) {
        for (LiveGame *game = LIST_FIRST(&games->all); game; game = LIST_NEXT(game, among_all))
            if (!notice || row_seat_of_person(&game->row, notice->id) != ORRERY_NOBODY)
                live_game_mark_stale(game);
        return;
    }
    if (notice->kind == NOTICE_NODE)
        clock_catch_up(&games->clock, notice->number);
    LiveGame *game = live_game_find(games, notice->id);
    if (!game)
        return;
    if (notice->kind == NOTICE_GAME && notice->number > game->heard_revision) {
        game->heard_revision = notice->number;
        live_game_wake(game);
    } else if (notice->kind == NOTICE_PRESENCE) {
        live_game_mark_stale(game);
    } else if (notice->kind == NOTICE_VIEW && notice->number <= ORRERY_BLACK) {
        games->listener.view_changed(game, (orrery_colour)notice->number, notice->attitude);
    }
}

static void on_notice(void *games, const Notice *notice) {
    games_hear(games, notice);
}

Games *games_open(uv_loop_t *loop, const GamesSettings *settings, GamesListener listener, GamesSite site,
                  char error[ERROR_SIZE]) {
    // A limit on the size of files must fail a commit, not end the process.
    signal(SIGXFSZ, SIG_IGN);
    if (sodium_init() < 0) {
        set_error(error, "the system has no source of random numbers");
        return NULL;
    }
    set_error(error, "memory has run out");
    Games *games = calloc(1, sizeof *games);
    if (!games)
        return NULL;
    if (orrery_report_new(&games->report) == ORRERY_OK)
        games->store = store_open(loop, settings->place, on_notice, games, &games->facts, error);
    if (!games->store) {
        free_games(games);
        return NULL;
    }
    games->settings = settings;
    games->listener = listener;
    games->site = site;
    games->loop = loop;
    games->work = work;
    games->due.job = (Job){.done = on_due_read, .context = games};
    games->housekeeping = (Housekeeping){.job = {.done = on_house_kept, .context = games},
                                         .absence_ms = (int64_t)settings->absence_s * 1000};
    for (GameStatus status = GAME_WAITING; status < GAME_OVER; status++)
        games->quota.open_games[status] = games->facts.open_games[status];
    clock_start(&games->clock, settings, games->facts.time);
    games->commit.began_steady_ms = games->quota.hour_began = clock_steady_ms(&games->clock);
    STAILQ_INIT(&games->ready);
    uv_idle_init(loop, &games->scheduler);
    uv_timer_init(loop, &games->ticker);
    games->scheduler.data = games->ticker.data = games;
    uv_update_time(loop);
    uv_timer_start(&games->ticker, tick, CLOCK_TICK_MS, CLOCK_TICK_MS);
    *error = '\0';
    return games;
}

void games_close(Games *games) {
    games->stage = CLOSING;
    games_wake(games);
}

bool games_submit(Games *games, const char *id, GameCommand *command) {
    // No game has such an id, and it might not be text that a database takes.
    LiveGame *game = live_game_get(games, token_is_well_formed(id, ID_LENGTH, ID_LENGTH) ? id : "-");
    if (!game)
        return false;
    command->time = clock_now(&games->clock);
    command->number = games->commands_submitted++;
    STAILQ_INSERT_TAIL(&game->commands, command, in_queue);
    live_game_wake(game);
    return true;
}

LiveGame *games_find(Games *games, const char *id) {
    LiveGame *game = live_game_find(games, id);
    return game && game->row.revision > 0 ? game : NULL;
}

bool games_is_busy(Games *games, const char *id) {
    const LiveGame *game = live_game_find(games, id);
    return game && !STAILQ_EMPTY(&game->commands);
}

void games_read_challenges(Games *games, ChallengesRead *read) {
    read->time = clock_now(&games->clock);
    store_read_challenges(games->store, read);
}

orrery_game *games_replay(Games *games, const GameRow *row) {
    return replay_row(&games->rulesets, row);
}

int64_t games_steady_ms(const Games *games) {
    return clock_steady_ms(&games->clock);
}

int64_t games_server_time(Games *games) {
    return clock_now(&games->clock);
}

Store *games_store(const Games *games) {
    return games->store;
}

const char *games_node(const Games *games) {
    return games->facts.node;
}

void games_count_changes(Games *games, const int64_t open_games[GAME_OVER]) {
    for (GameStatus status = GAME_WAITING; status < GAME_OVER; status++)
        quota_count_status(&games->quota, status, (int)open_games[status]);
}

GamesFigures games_figures(const Games *games) {
    GamesFigures figures = games->figures;
    figures.clocks_stopped = games->clock.stopped;
    figures.store_name = games->facts.name;
    figures.games_waiting = (uint64_t)games->quota.open_games[GAME_WAITING];
    figures.games_playing = (uint64_t)games->quota.open_games[GAME_PLAYING];
    return figures;
}
