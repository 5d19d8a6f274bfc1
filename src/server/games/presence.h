// Which players are connected, to any node, and what that means for their clocks.
#ifndef ORRERY_SERVER_GAMES_PRESENCE_H
#define ORRERY_SERVER_GAMES_PRESENCE_H

#include "state.h"

// From when the opponent may claim the game; 0 while that is not in sight.
int64_t presence_claimable_at(const LiveGame *game, orrery_colour absentee);

// `time`, less the lag of the player to move.
int64_t presence_charged_time(const LiveGame *game, int64_t time);

// Until this node ends the game, as a command from `seat` finds it. That may be ORRERY_NOBODY.
int64_t presence_time_left(const LiveGame *game, int64_t time, orrery_colour seat);

// Takes what a read found of other nodes. True if the game's watchers would see a difference.
bool presence_take_elsewhere(LiveGame *game, const int64_t until[2]);

// In a shared store: has the next commit tell the other nodes.
void presence_save_soon(LiveGame *game);
PresenceRow presence_row(const LiveGame *game);

#endif
