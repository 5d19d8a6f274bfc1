// Changes on their way to the store. Those that are decided while one commit runs share the next.
#ifndef ORRERY_SERVER_GAMES_COMMITS_H
#define ORRERY_SERVER_GAMES_COMMITS_H

#include "decision.h"
#include "state.h"

// The game then waits, and any command is done when the commit is. False if memory has run out.
bool commits_add(LiveGame *game, const Decision *decision);

// Starts a commit if one is wanted and none runs.
void commits_start(Games *games);

// Also saves the time now and then, which in a shared store shows that this node lives.
void commits_tick(Games *games);

#endif
