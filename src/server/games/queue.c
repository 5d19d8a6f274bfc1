#include "queue.h"

#include "commits.h"
#include "live_game.h"
#include "presence.h"

#include <stdlib.h>

// A crowd of watchers must not keep other games waiting.
enum { COMMANDS_A_TURN = 32, RETRY_MS = 1000 };

typedef struct Reading {
    GameRead read;
    uint64_t after; // the commands that had come
} Reading;

static void take_reading(LiveGame *game, GameRead *read) {
    if (read->outcome == READ_DAMAGED)
        live_game_mark_damaged(game);
    if (read->outcome != READ_FOUND)
        return;
    bool changed = presence_take_elsewhere(game, read->present_until);
    int from = game->row.ply;
    if (read->row.revision > game->row.revision) {
        int plies = game->row.ply;
        from = live_game_take_row(game, &read->row);
        read->row.moves = NULL;
        changed = true;
        if (from < plies)
            replica_forget(&game->replica);
    }
    if (changed)
        game->games->listener.game_changed(game, from);
}

void queue_drop_reading(LiveGame *game) {
    if (game->reading)
        free(game->reading->read.row.moves);
    free(game->reading);
    game->reading = NULL;
}

static void on_read(void *context, const char *failure) {
    LiveGame *game = context;
    game->read_after = game->reading->after;
    game->read_failed = failure;
    if (!failure)
        take_reading(game, &game->reading->read);
    queue_drop_reading(game);
    live_game_wake(game);
}

static void start_reading(LiveGame *game) {
    Games *games = game->games;
    game->is_stale = false;
    game->heard_revision = 0;
    game->reading = malloc(sizeof *game->reading);
    if (!game->reading) {
        game->read_failed = true;
        game->read_after = games->commands_submitted;
        return;
    }
    *game->reading = (Reading){.read = {.job = {.done = on_read, .context = game}, .id = game->row.id},
                               .after = games->commands_submitted};
    store_read_game(games->store, &game->reading->read);
}

static bool is_due(const LiveGame *game, int64_t time, orrery_colour seat) {
    return game->row.due > 0 && presence_time_left(game, time, seat) <= 0;
}

static bool decide(Decision *decision, LiveGame *game, const GameCommand *command, orrery_colour seat,
                   int64_t time) {
    static bool (*const deciders[])(Decision *) = {[COMMAND_CREATE] = decide_create,
                                                   [COMMAND_JOIN] = decide_join,
                                                   [COMMAND_MOVE] = decide_move,
                                                   [COMMAND_ACT] = decide_act};
    Games *games = game->games;
    int64_t now = unix_ms();
    quota_note_time(&games->quota, clock_steady_ms(&games->clock));
    *decision = (Decision){.command = command,
                           .seat = seat,
                           .row = &game->row,
                           .replica = &game->replica,
                           .rulesets = &games->rulesets,
                           .report = games->report,
                           .settings = games->settings,
                           .quota = &games->quota,
                           .time = time,
                           .charged_time = presence_charged_time(game, time),
                           .steady_ms = clock_steady_ms(&games->clock),
                           .unix_ms = now > games->last_created ? now : games->last_created + 1,
                           .claimable_at = {presence_claimable_at(game, ORRERY_WHITE),
                                            presence_claimable_at(game, ORRERY_BLACK)},
                           .is_overdue = command && is_due(game, time, seat),
                           .next = game->row};
    // The flag of a player who may be moving on another node has not fallen yet, whatever the opponent does.
    if (command && !decision->is_overdue && game->row.due > 0 && decision->charged_time >= game->row.due)
        decision->charged_time = game->row.due - 1;
    bool allowed = command ? deciders[command->kind](decision) : decide_expiry(decision);
    if (decision->is_damaged)
        live_game_mark_damaged(game);
    return allowed &&
           (!decision->changes || commits_add(game, decision) || reject_for_storage(&decision->error));
}

// An end that cannot be saved must not be told.
static bool end_if_due(LiveGame *game, int64_t time, orrery_colour seat) {
    const Games *games = game->games;
    Decision decision;
    return is_due(game, time, seat) && !games->figures.storage_failing && games->stage == RUNNING &&
           !game->is_damaged && !game->read_failed && decide(&decision, game, NULL, ORRERY_NOBODY, time);
}

// Another node may have told a client of a change that has not been heard of here, so an answer must rest on
// a row that was read after the command came. A move that is saved is spared that, since saving checks the
// row.
static void run_command(LiveGame *game, GameCommand *command) {
    Games *games = game->games;
    bool in_doubt = (store_is_shared(games) || game->read_failed) && command->number >= game->read_after;
    bool exists = game->row.revision > 0, is_look = command->kind == COMMAND_LOOK;
    if (in_doubt && (command->kind != COMMAND_MOVE || !exists || game->read_failed)) {
        game->is_stale = true;
        return;
    }
    int64_t now = clock_now(&games->clock), time = command->time < now ? command->time : now;
    orrery_colour seat = command_seat(command, &game->row);
    if (seat != ORRERY_NOBODY && command->actor)
        game_note_lag(game, seat, command->actor->lag_ms);
    if (end_if_due(game, time, seat))
        return;
    Decision decision;
    bool allowed = true;
    if ((game->is_damaged || game->read_failed) && !(exists && is_look))
        allowed = game->is_damaged ? reject_for(&decision.error, ERROR_DAMAGED, "damaged",
                                                "the server's record of this game is damaged")
                                   : reject_for_storage(&decision.error);
    else if (!exists && command->kind != COMMAND_CREATE)
        allowed = reject(&decision.error, ERROR_NOT_FOUND, "there is no such game");
    else if (!is_look)
        allowed = decide(&decision, game, command, seat, time);
    if (game->change)
        return;
    if (in_doubt)
        game->is_stale = true;
    else
        live_game_finish_command(game, allowed ? NULL : &decision.error);
}

static void on_deadline(uv_timer_t *timer) {
    LiveGame *game = timer->data;
    game->is_stale |= game->read_failed;
    live_game_wake(game);
}

// A damaged game stays, so that it is reported once.
static void rest(LiveGame *game, int64_t now) {
    bool is_real_time = game->row.revision > 0 && row_is_real_time(&game->row);
    if (!is_real_time && !game->audience && !game->is_damaged && !game->presence_unsaved &&
        !game->presence_in_commit && !game->is_ready) {
        live_game_free(game);
        return;
    }
    if (game->clocks_slipped && game->row.revision > 0 && game->row.ticking != ORRERY_NOBODY)
        game->games->listener.game_changed(game, game->row.ply);
    game->clocks_slipped = false;
    if (!game->replica.ruleset || game->row.status == GAME_OVER)
        replica_forget(&game->replica);
    int64_t left = game->row.due > 0 ? presence_time_left(game, now, ORRERY_NOBODY) : 0;
    if (game->read_failed || game->row.due > 0)
        uv_timer_start(&game->deadline, on_deadline,
                       game->read_failed || left <= 0 ? RETRY_MS : (uint64_t)left, 0);
    else
        uv_timer_stop(&game->deadline);
}

void queue_advance(LiveGame *game) {
    for (int count = 0; !game->reading && !game->change; count++) {
        GameCommand *command = STAILQ_FIRST(&game->commands);
        if (game->is_stale || game->heard_revision > game->row.revision) {
            start_reading(game);
        } else if (!command) {
            int64_t now = clock_now(&game->games->clock);
            if (!end_if_due(game, now, ORRERY_NOBODY))
                rest(game, now);
            return;
        } else if (count >= COMMANDS_A_TURN) {
            live_game_wake(game);
            return;
        } else {
            run_command(game, command);
        }
    }
}
