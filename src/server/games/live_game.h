// The games that are in memory.
#ifndef ORRERY_SERVER_GAMES_LIVE_GAME_H
#define ORRERY_SERVER_GAMES_LIVE_GAME_H

#include "state.h"

// Whether or not it exists in the store.
LiveGame *live_game_find(Games *games, const char *id);

// Finds it, or makes one that has yet to be read. NULL if memory has run out.
LiveGame *live_game_get(Games *games, const char *id);
void live_game_free(LiveGame *game);

// Gives it a turn soon, after which it leaves memory unless something keeps it.
void live_game_wake(LiveGame *game);
void live_game_mark_stale(LiveGame *game);
void live_game_mark_damaged(LiveGame *game);

// Takes over a later row, and returns how many moves it shares with the last.
int live_game_take_row(LiveGame *game, const GameRow *row);

// `error` may be NULL.
void live_game_finish_command(LiveGame *game, const Error *error);

#endif
