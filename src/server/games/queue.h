// A game's turn: it is read if need be, ended if its time is up, and its commands are decided in order.
#ifndef ORRERY_SERVER_GAMES_QUEUE_H
#define ORRERY_SERVER_GAMES_QUEUE_H

#include "state.h"

// The game may be freed.
void queue_advance(LiveGame *game);

// After the store has closed.
void queue_drop_reading(LiveGame *game);

#endif
