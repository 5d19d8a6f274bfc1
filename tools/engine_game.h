// How a game of the engine against itself begins and ends.
#ifndef ORRERY_TOOLS_ENGINE_GAME_H
#define ORRERY_TOOLS_ENGINE_GAME_H

#include "common.h"

enum { MAX_PLIES = 300 };

// White's result.
enum { NO_RESULT = -1, LOSS, DRAW, WIN };

// A game ends once the search has found either side so far ahead for a few plies.
enum { DECIDED_SCORE = 1200 };

// A few random moves, in a third of games after some pieces have been taken off.
orrery_game *random_opening(const Rules *rules, uint64_t *random);

// Searches the position for the side to move.
typedef const orrery_search_info *Player(const orrery_position *position, void *context);

// Plays on until the result is plain. Returns NO_RESULT at once for an opening that decides the game.
int play_out(orrery_game *game, Player *player, void *context);

#endif
