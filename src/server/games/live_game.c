#include "live_game.h"

#include <search.h>
#include <stdlib.h>
#include <string.h>

_Static_assert(offsetof(LiveGame, row.id) == 0, "a game starts with its key");

static int compare_ids(const void *a, const void *b) {
    return strcmp(a, b);
}

LiveGame *live_game_find(Games *games, const char *id) {
    LiveGame **found = tfind(id, &games->by_id, compare_ids);
    return found ? *found : NULL;
}

LiveGame *live_game_get(Games *games, const char *id) {
    LiveGame *game = live_game_find(games, id);
    if (game)
        return game;
    game = calloc(1, sizeof *game);
    if (!game)
        return NULL;
    SET_TEXT(game->row.id, id);
    if (!tsearch(game, &games->by_id, compare_ids)) {
        free(game);
        return NULL;
    }
    game->games = games;
    game->is_stale = true;
    // Only a shared store remembers who was there, so otherwise absence counts from the start.
    if (!store_is_shared(games))
        game->presence[ORRERY_WHITE].left_at = game->presence[ORRERY_BLACK].left_at = games->facts.time;
    STAILQ_INIT(&game->commands);
    uv_timer_init(games->loop, &game->deadline);
    game->deadline.data = game;
    LIST_INSERT_HEAD(&games->all, game, among_all);
    games->figures.games_in_memory++;
    return game;
}

static void on_timer_closed(uv_handle_t *timer) {
    free(timer->data);
}

void live_game_free(LiveGame *game) {
    replica_forget(&game->replica);
    free(game->row.moves);
    tdelete(game, &game->games->by_id, compare_ids);
    LIST_REMOVE(game, among_all);
    game->games->figures.games_in_memory--;
    uv_close((uv_handle_t *)&game->deadline, on_timer_closed);
}

void live_game_wake(LiveGame *game) {
    if (!game->is_ready)
        STAILQ_INSERT_TAIL(&game->games->ready, game, among_ready);
    game->is_ready = true;
    games_wake(game->games);
}

void live_game_mark_stale(LiveGame *game) {
    game->is_stale = true;
    live_game_wake(game);
}

void live_game_mark_damaged(LiveGame *game) {
    if (!game->is_damaged)
        GAMES_LOG(game->games, "game-unreadable", "game", game->row.id);
    game->is_damaged = true;
}

int live_game_take_row(LiveGame *game, const GameRow *row) {
    int from = row_common_plies(&game->row, row);
    bool begins_turn = game->row.revision > 0 && (from != row->ply || from != game->row.ply);
    free(game->row.moves);
    game->row = *row;
    int64_t wait_ms = clock_now(&game->games->clock) - row->since;
    if (begins_turn && row_is_real_time(row) && row->since == row->turn_began && wait_ms > 0)
        row_begin_turn_at(&game->row,
                          row->since + (wait_ms < LONGEST_HANDOVER_MS ? wait_ms : LONGEST_HANDOVER_MS));
    return from;
}

void live_game_finish_command(LiveGame *game, const Error *error) {
    GameCommand *command = STAILQ_FIRST(&game->commands);
    STAILQ_REMOVE_HEAD(&game->commands, in_queue);
    game->games->commands_done++;
    command->done(command, game, error);
}

const GameRow *game_row(const LiveGame *game) {
    return &game->row;
}

void *game_audience(const LiveGame *game) {
    return game->audience;
}

void game_set_audience(LiveGame *game, void *audience) {
    game->audience = audience;
    live_game_wake(game);
}
