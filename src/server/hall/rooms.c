#include "server/hall/rooms.h"

#include "server/hall/arbiter.h"
#include "server/hall/commits.h"

#include <search.h>
#include <stdlib.h>
#include <string.h>

_Static_assert(offsetof(Room, sheet.id) == 0, "a room starts with its key");

enum { RETRY_MS = 1000 };

static int compare_ids(const void *a, const void *b) {
    return strcmp(a, b);
}

Room *room_find(Hall *hall, const char *id) {
    Room **found = tfind(id, &hall->rooms_by_id, compare_ids);
    return found ? *found : NULL;
}

Room *room_new(Hall *hall, const char *id) {
    Room *room = calloc(1, sizeof *room);
    if (!room)
        return NULL;
    SET_TEXT(room->sheet.id, id);
    if (!tsearch(room, &hall->rooms_by_id, compare_ids)) {
        free(room);
        return NULL;
    }
    room->hall = hall;
    room->presence[ORRERY_WHITE].absent_since = room->presence[ORRERY_BLACK].absent_since = hall->opened;
    STAILQ_INIT(&room->queue);
    uv_timer_init(hall->loop, &room->flag);
    room->flag.data = room;
    LIST_INSERT_HEAD(&hall->rooms, room, in_hall);
    hall->figures.games_in_memory++;
    return room;
}

StoreAnswer room_open(Hall *hall, const char *id, Room **out) {
    *out = room_find(hall, id);
    if (*out)
        return STORE_FOUND;
    Sheet sheet;
    StoreAnswer answer = store_read(hall->store, id, true, &sheet);
    if (answer != STORE_FOUND)
        return answer;
    *out = room_new(hall, id);
    if (!*out) {
        free(sheet.moves);
        return STORE_FAILED;
    }
    (*out)->sheet = sheet;
    (*out)->stored = true;
    return STORE_FOUND;
}

static void timer_closed(uv_handle_t *timer) {
    free(timer->data);
}

void room_free(Room *room) {
    arbiter_forget(room);
    free(room->sheet.moves);
    tdelete(room, &room->hall->rooms_by_id, compare_ids);
    LIST_REMOVE(room, in_hall);
    room->hall->figures.games_in_memory--;
    uv_close((uv_handle_t *)&room->flag, timer_closed);
}

int64_t room_charged_time(const Room *room, int64_t time) {
    return sheet_is_live(&room->sheet) ? time - room->presence[room->sheet.ticking].lag_ms : time;
}

// Until the game ends by itself.
static int64_t time_left(const Room *room, int64_t time) {
    const Sheet *sheet = &room->sheet;
    if (sheet->ticking == ORRERY_NOBODY)
        return sheet->due - time;
    return sheet->since + sheet->clock_ms[sheet->ticking] - room_charged_time(room, time);
}

bool room_is_due(const Room *room, int64_t time) {
    return room->stored && room->sheet.status != GAME_OVER && time_left(room, time) <= 0;
}

void room_end_if_due(Room *room, int64_t time) {
    if (room->change || room->hall->figures.storage_failing || room->hall->closing ||
        !room_is_due(room, time))
        return;
    Sheet draft = room->sheet;
    if (draft.ticking == ORRERY_NOBODY) {
        arbiter_call_off(&draft, "expired",
                         draft.status == GAME_WAITING ? "Nobody took up the challenge"
                                                      : "The game lapsed: nobody moved");
    } else {
        if (!arbiter_recall(room))
            return;
        orrery_game_tick(room->game, room_charged_time(room, time));
        arbiter_write(&draft, room->game, time);
    }
    commit_propose(room, &draft, &(Proposal){0});
}

static void flag_falls(uv_timer_t *timer) {
    Room *room = timer->data;
    int64_t time = hall_time(room->hall);
    room_end_if_due(room, time);
    if (!room->change && room_is_due(room, time))
        uv_timer_start(timer, flag_falls, RETRY_MS, 0);
    else
        room_settle(room);
}

void room_settle(Room *room) {
    if (room->change || !STAILQ_EMPTY(&room->queue))
        return;
    bool live = room->stored && sheet_is_live(&room->sheet);
    if (!live && room->watch_count == 0) {
        room_free(room);
        return;
    }
    if (!room->ruleset || room->sheet.status == GAME_OVER)
        arbiter_forget(room);
    if (live && !room->hall->figures.storage_failing) {
        int64_t left = time_left(room, hall_time(room->hall));
        uv_timer_start(&room->flag, flag_falls, left > 0 ? (uint64_t)left : 1, 0);
    } else {
        uv_timer_stop(&room->flag);
    }
}

int64_t room_claimable_time(const Room *room, orrery_colour absentee) {
    const Presence *presence = &room->presence[absentee];
    if (!sheet_is_live(&room->sheet) || presence->connections > 0)
        return 0;
    return presence->absent_since + (int64_t)room->hall->settings.absence_s * 1000;
}
