// Opening and closing, the hall's clock, and the rounds that it makes.
#include "server/hall/commits.h"
#include "server/hall/lobby.h"
#include "server/hall/rooms.h"

#include <signal.h>
#include <sodium.h>
#include <stdlib.h>
#include <time.h>

// A crash gives back the thinking time since the hall's clock was last saved.
enum { ROUND_MS = 100, RETRY_MS = 1000, BUSY_SAVE_MS = 2000, IDLE_SAVE_MS = 60000 };
enum { HOUR_MS = 60 * 60 * 1000 };

int64_t hall_steady_time(const Hall *hall) {
    return hall->settings.steady_ms ? hall->settings.steady_ms(hall->settings.context)
                                    : (int64_t)(uv_hrtime() / 1000000);
}

int64_t hall_time(const Hall *hall) {
    return hall->time_base + (hall->figures.storage_failing ? 0 : hall_steady_time(hall) - hall->steady_base);
}

int64_t hall_unix_time(void) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return now.tv_sec < 0 ? 0 : (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

void hall_set_failing(Hall *hall, bool failing) {
    hall->time_base = hall_time(hall);
    hall->steady_base = hall_steady_time(hall);
    hall->figures.storage_failing = failing;
}

static void count_for_client(json_t *counts, const Token *client_hash, int step) {
    if (!*client_hash->text)
        return;
    json_int_t count = json_integer_value(json_object_get(counts, client_hash->text)) + step;
    if (count > 0)
        json_object_set_new(counts, client_hash->text, json_integer(count));
    else
        json_object_del(counts, client_hash->text);
}

void hall_count_open_game(Hall *hall, const Token *client_hash, int step) {
    hall->open_games += step;
    count_for_client(hall->open_games_by_client, client_hash, step);
}

void hall_count_new_game(Hall *hall, const Token *client_hash) {
    hall->figures.games_created++;
    count_for_client(hall->new_games_by_client, client_hash, 1);
}

void hall_count_status(Hall *hall, GameStatus status, int step) {
    hall->figures.games_waiting += status == GAME_WAITING ? step : 0;
    hall->figures.games_playing += status == GAME_PLAYING ? step : 0;
}

// A room that is loaded ends its game if that is due, and stays only if it is live.
static void look_in(void *context, const Sheet *sheet) {
    Room *room;
    if (room_open(context, sheet->id, &room) != STORE_FOUND)
        return;
    room_end_if_due(room, hall_time(context));
    room_settle(room);
}

static void make_round(uv_timer_t *timer) {
    Hall *hall = timer->data;
    bool failing = hall->figures.storage_failing;
    if (!failing && hall->open_games > 0)
        store_list(hall->store, STORE_DUE, hall_time(hall), look_in, hall);
    lobby_update(hall);
    if (hall_steady_time(hall) - hall->hour_began >= HOUR_MS) {
        hall->hour_began = hall_steady_time(hall);
        json_object_clear(hall->new_games_by_client);
    }
    int64_t unsaved = hall_steady_time(hall) - hall->commit.began;
    if (failing ? unsaved >= RETRY_MS
                : hall->open_games > 0 && unsaved >= (LIST_EMPTY(&hall->rooms) ? IDLE_SAVE_MS : BUSY_SAVE_MS))
        commit_soon(hall);
}

static void resume_game(void *context, const Sheet *sheet) {
    hall_count_open_game(context, &sheet->client_hash, 1);
    hall_count_status(context, sheet->status, 1);
    if (sheet_is_live(sheet))
        look_in(context, sheet);
}

static void free_hall(Hall *hall) {
    for (int i = 0; i < MAX_RULESETS; i++)
        orrery_rules_free(hall->rulesets[i].rules);
    orrery_report_free(hall->report);
    json_decref(hall->open_games_by_client);
    json_decref(hall->new_games_by_client);
    free(hall->commit.next.changes);
    free(hall->commit.current.changes);
    free(hall->lobby.text);
    free(hall);
}

Hall *hall_open(uv_loop_t *loop, const HallSettings *settings, char error[HALL_ERROR_SIZE]) {
    // A limit on the size of files must fail a commit, not end the process.
    signal(SIGXFSZ, SIG_IGN);
    snprintf(error, HALL_ERROR_SIZE, "memory has run out");
    if (sodium_init() < 0) {
        snprintf(error, HALL_ERROR_SIZE, "the system has no source of random numbers");
        return NULL;
    }
    Hall *hall = calloc(1, sizeof *hall);
    if (!hall)
        return NULL;
    hall->open_games_by_client = json_object();
    hall->new_games_by_client = json_object();
    if (hall->open_games_by_client && hall->new_games_by_client &&
        orrery_report_new(&hall->report) == ORRERY_OK)
        hall->store = store_open(settings->folder, &hall->time_base, error);
    if (!hall->store) {
        free_hall(hall);
        return NULL;
    }
    hall->settings = *settings;
    hall->loop = loop;
    hall->opened = hall->time_base;
    hall->steady_base = hall->commit.began = hall->hour_began = hall_steady_time(hall);
    uv_timer_init(loop, &hall->rounds);
    uv_prepare_init(loop, &hall->commit.starter);
    hall->rounds.data = hall->commit.starter.data = hall->commit.work.data = hall;
    hall->open_handles = 2;
    if (!store_list(hall->store, STORE_OPEN, 0, resume_game, hall)) {
        snprintf(error, HALL_ERROR_SIZE, "a game in %s is damaged: restore the database from a backup",
                 settings->folder);
        hall_finish(hall);
        return NULL;
    }
    hall->steady_base = hall_steady_time(hall);
    uv_timer_start(&hall->rounds, make_round, ROUND_MS, ROUND_MS);
    *error = '\0';
    return hall;
}

void hall_close(Hall *hall) {
    hall->closing = true;
    uv_timer_stop(&hall->rounds);
    commit_soon(hall);
}

static void handle_closed(uv_handle_t *handle) {
    Hall *hall = handle->data;
    if (--hall->open_handles == 0)
        free_hall(hall);
}

void hall_finish(Hall *hall) {
    while (!LIST_EMPTY(&hall->rooms))
        room_free(LIST_FIRST(&hall->rooms));
    store_close(hall->store);
    uv_close((uv_handle_t *)&hall->rounds, handle_closed);
    uv_close((uv_handle_t *)&hall->commit.starter, handle_closed);
}

HallFigures hall_figures(const Hall *hall) {
    return hall->figures;
}

bool hall_back_up(const char *folder, const char *file, char error[HALL_ERROR_SIZE]) {
    return store_back_up(folder, file, error);
}
