#include "server/hall/commits.h"

#include "server/hall/arbiter.h"
#include "server/hall/guests.h"
#include "server/hall/lobby.h"
#include "server/hall/rooms.h"

#include <stdlib.h>

#define UNTIMED_EXPIRY_MS (180 * DAY_MS)

struct Change {
    Sheet draft; // first, so that a batch is a list of sheets
    Room *room;
    Request request; // without its body; no guest if nobody asked
    json_t *reply;
};

static bool begins_turn(const Room *room, const Sheet *draft) {
    return !room->stored || draft->ply != room->sheet.ply || draft->status != room->sheet.status;
}

static int64_t due_time(const Room *room, const Sheet *draft) {
    if (draft->status == GAME_OVER || sheet_is_live(draft))
        return 0;
    if (draft->ticking != ORRERY_NOBODY)
        return draft->since + draft->clock_ms[draft->ticking];
    if (!begins_turn(room, draft))
        return draft->due;
    return draft->since +
           (draft->ply < 2 ? (int64_t)room->hall->settings.challenge_expiry_s * 1000 : UNTIMED_EXPIRY_MS);
}

static bool make_space(Batch *batch) {
    if (batch->count < batch->capacity)
        return true;
    size_t capacity = batch->capacity * 2 + 64;
    Change **changes = realloc(batch->changes, capacity * sizeof(Change *));
    if (changes)
        *batch = (Batch){changes, batch->count, capacity};
    return changes;
}

bool commit_propose(Room *room, const Sheet *draft, const Proposal *proposal) {
    Hall *hall = room->hall;
    Change *change = make_space(&hall->commit.next) ? malloc(sizeof *change) : NULL;
    if (change)
        *change = (Change){.draft = *draft, .room = room, .reply = proposal->reply};
    if (!change || !sheet_copy_moves(&change->draft, &room->sheet, draft->ply - (proposal->move != NULL),
                                     proposal->move)) {
        free(change);
        json_decref(proposal->reply);
        arbiter_forget(room);
        return proposal->request && request_fail(proposal->request);
    }
    if (begins_turn(room, draft))
        change->draft.since = hall_time(hall);
    change->draft.due = due_time(room, &change->draft);
    if (proposal->request) {
        change->request = *proposal->request;
        change->request.body = NULL;
        change->request.guest->holds++;
    }
    if (!room->stored)
        hall_count_open_game(hall, &draft->client_hash, 1);
    room->change = hall->commit.next.changes[hall->commit.next.count++] = change;
    commit_soon(hall);
    return true;
}

static void discard(Change *change) {
    Room *room = change->room;
    if (!room->stored)
        hall_count_open_game(room->hall, &change->draft.client_hash, -1);
    arbiter_forget(room);
    free(change->draft.moves);
    json_decref(change->reply);
    if (change->request.guest)
        request_refuse(&change->request, "storage",
                       "the server could not save that (%s), so it did not happen",
                       room->hall->commit.failure);
}

static void release(Change *change) {
    change->room->change = NULL;
    if (change->request.guest)
        guest_release(change->request.guest);
    free(change);
}

void commit_withdraw(Hall *hall) {
    Change *change = hall->commit.next.changes[--hall->commit.next.count];
    discard(change);
    release(change);
}

static void note_new_status(Room *room, const Sheet *draft) {
    Hall *hall = room->hall;
    hall_count_status(hall, draft->status, 1);
    if (room->stored) {
        hall_count_status(hall, room->sheet.status, -1);
    } else {
        hall_count_new_game(hall, &draft->client_hash);
        HALL_LOG(hall, "game-created", "game", draft->id, "variant", draft->terms.edition.variant);
    }
    if (draft->listed && (!room->stored || room->sheet.status == GAME_WAITING))
        lobby_note_change(hall);
    if (draft->status == GAME_PLAYING)
        HALL_LOG(hall, "game-started", "game", draft->id, "white", draft->players[ORRERY_WHITE].name, "black",
                 draft->players[ORRERY_BLACK].name);
    if (draft->status == GAME_OVER) {
        hall->figures.games_finished++;
        hall_count_open_game(hall, &room->sheet.client_hash, -1);
        HALL_LOG(hall, "game-finished", "game", draft->id, "result", draft->result, "ending", draft->ending);
    }
}

static void publish(Change *change) {
    Room *room = change->room;
    Sheet *draft = &change->draft;
    int64_t time = hall_time(room->hall);
    if (!room->stored || draft->status != room->sheet.status)
        note_new_status(room, draft);
    // The wait for the disk is not the next player's.
    if (begins_turn(room, draft) && sheet_is_live(draft))
        draft->since = time;
    if (!sheet_is_live(&room->sheet))
        room->presence[ORRERY_WHITE].absent_since = room->presence[ORRERY_BLACK].absent_since = time;
    room->hall->figures.moves += draft->ply > room->sheet.ply;
    int from = draft->ply < room->sheet.ply ? draft->ply : room->sheet.ply;
    free(room->sheet.moves);
    room->sheet = *draft;
    room->stored = true;
    if (change->request.guest)
        request_reply(&change->request, change->reply);
    guests_tell(room, from, NULL);
}

// The clocks stood still, which those who watch them do not know.
static void resume_clocks(Hall *hall) {
    for (Room *room = LIST_FIRST(&hall->rooms), *next; room; room = next) {
        next = LIST_NEXT(room, in_hall);
        if (!room->change && room->sheet.ticking != ORRERY_NOBODY)
            guests_tell(room, room->sheet.ply, NULL);
        room_settle(room);
    }
}

static void write_batch(uv_work_t *work) {
    Hall *hall = work->data;
    uint64_t start = uv_hrtime();
    hall->commit.failure =
        store_commit(hall->store, hall->commit.time, (const Sheet *const *)hall->commit.current.changes,
                     hall->commit.current.count);
    hall->commit.microseconds = (uv_hrtime() - start) / 1000;
}

static void note_outcome(Hall *hall) {
    const char *failure = hall->commit.failure;
    hall->figures.commits++;
    hall->figures.failed_commits += failure != NULL;
    hall->figures.commit_microseconds += hall->commit.microseconds;
    if ((failure != NULL) == hall->figures.storage_failing)
        return;
    hall_set_failing(hall, failure);
    if (failure) {
        HALL_LOG(hall, "storage-failed", "cause", failure);
    } else {
        HALL_LOG(hall, "storage-recovered", NULL);
        resume_clocks(hall);
    }
}

static void batch_written(uv_work_t *work, int status) {
    (void)status;
    Hall *hall = work->data;
    Batch *batch = &hall->commit.current;
    note_outcome(hall);
    for (size_t i = 0; i < batch->count; i++)
        (hall->commit.failure ? discard : publish)(batch->changes[i]);
    for (size_t i = 0; i < batch->count; i++) {
        Room *room = batch->changes[i]->room;
        release(batch->changes[i]);
        request_resume(room);
    }
    batch->count = 0;
    hall->commit.running = false;
    if (hall->commit.next.count > 0 || (hall->closing && !hall->commit.last))
        commit_soon(hall);
    else if (hall->closing)
        hall_finish(hall);
}

static void start_batch(uv_prepare_t *starter) {
    Hall *hall = starter->data;
    uv_prepare_stop(starter);
    Batch emptied = hall->commit.current;
    hall->commit.current = hall->commit.next;
    hall->commit.next = emptied;
    hall->commit.running = true;
    hall->commit.last = hall->closing;
    hall->commit.began = hall_steady_time(hall);
    hall->commit.time = hall_time(hall);
    uv_queue_work(hall->loop, &hall->commit.work, write_batch, batch_written);
}

void commit_soon(Hall *hall) {
    if (!hall->commit.running)
        uv_prepare_start(&hall->commit.starter, start_batch);
}
