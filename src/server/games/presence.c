#include "presence.h"

#include <string.h>

// How long a move that another node took in time may need to be saved, besides its lag.
enum { OTHER_NODES_COMMIT_MS = 500 };

static int64_t until_here(const Presence *presence) {
    return presence->connections > 0 ? STILL_PRESENT : presence->left_at;
}

static int64_t present_until(const Presence *presence) {
    return until_here(presence) > presence->until_elsewhere ? until_here(presence)
                                                            : presence->until_elsewhere;
}

// A player is not expected to be there while the opponent thinks.
int64_t presence_claimable_at(const LiveGame *game, orrery_colour absentee) {
    const GameRow *row = &game->row;
    int64_t until = present_until(&game->presence[absentee]);
    if (!row_is_real_time(row) || row->ticking != absentee || until == STILL_PRESENT)
        return 0;
    return (until > row->turn_began ? until : row->turn_began) +
           (int64_t)game->games->settings->absence_s * 1000;
}

int64_t presence_charged_time(const LiveGame *game, int64_t time) {
    return row_is_real_time(&game->row) ? time - game->presence[game->row.ticking].lag_ms : time;
}

// The node that the player is connected to knows their lag, and how late they heard of their turn. The others
// wait for the most that it can allow.
int64_t presence_time_left(const LiveGame *game, int64_t time, orrery_colour seat) {
    const GameRow *row = &game->row;
    if (!store_is_shared(game->games) || !row_is_real_time(row) || seat == row->ticking)
        return row->due - presence_charged_time(game, time);
    const Presence *mover = &game->presence[row->ticking];
    int64_t grace_ms = game->games->settings->lag_allowance_ms + OTHER_NODES_COMMIT_MS;
    if (mover->until_elsewhere == STILL_PRESENT)
        return row->due + grace_ms + LONGEST_HANDOVER_MS - time;
    return row->due - (mover->connections > 0 ? presence_charged_time(game, time) : time - grace_ms);
}

bool presence_take_elsewhere(LiveGame *game, const int64_t until[2]) {
    bool changed = false;
    for (orrery_colour colour = ORRERY_WHITE; colour <= ORRERY_BLACK; colour++) {
        Presence *presence = &game->presence[colour];
        int64_t before = present_until(presence);
        // The store forgets a time of leaving once it no longer matters.
        if (until[colour] || presence->until_elsewhere == STILL_PRESENT)
            presence->until_elsewhere = until[colour];
        changed |= present_until(presence) != before;
    }
    return changed;
}

void presence_save_soon(LiveGame *game) {
    Games *games = game->games;
    if (!store_is_shared(games))
        return;
    if (!game->presence_unsaved && !game->presence_in_commit)
        LIST_INSERT_HEAD(&games->unsaved_presence, game, among_unsaved);
    game->presence_unsaved = true;
    games->commit.wanted = true;
    games_wake(games);
}

PresenceRow presence_row(const LiveGame *game) {
    PresenceRow row = {
        .until = {until_here(&game->presence[ORRERY_WHITE]), until_here(&game->presence[ORRERY_BLACK])}};
    memcpy(row.game, game->row.id, sizeof row.game);
    return row;
}

bool game_count_connection(LiveGame *game, orrery_colour colour, int step) {
    Presence *presence = &game->presence[colour];
    bool was_here = presence->connections > 0;
    presence->connections += step;
    if (was_here == (presence->connections > 0))
        return false;
    presence->left_at = clock_now(&game->games->clock);
    presence_save_soon(game);
    return presence->until_elsewhere != STILL_PRESENT;
}

void game_note_lag(LiveGame *game, orrery_colour colour, int lag_ms) {
    game->presence[colour].lag_ms = lag_ms;
}

GameSnapshot game_snapshot(LiveGame *game) {
    GameSnapshot snapshot = {.row = &game->row, .time = clock_now(&game->games->clock), .unix_ms = unix_ms()};
    for (orrery_colour colour = ORRERY_WHITE; colour <= ORRERY_BLACK; colour++) {
        snapshot.present[colour] = present_until(&game->presence[colour]) == STILL_PRESENT;
        snapshot.claimable_at[colour] = presence_claimable_at(game, colour);
    }
    return snapshot;
}
