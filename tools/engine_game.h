// How a game of the engine against itself begins and ends.
#ifndef ORRERY_TOOLS_ENGINE_GAME_H
#define ORRERY_TOOLS_ENGINE_GAME_H

#include "common.h"

enum { MAX_PLIES = 300 };

// White's result.
enum { NO_RESULT = -1, LOSS, DRAW, WIN };

// An opening that leaves either side further ahead than this is not worth playing on.
enum { MOST_OPENING_LEAD = 450 };

// A few random moves, in a third of games after some pieces have been taken off.
orrery_game *random_opening(const Rules *rules, uint64_t *random);

// For how many plies running the search has found the game decided, or level.
typedef struct {
    int decided;
    int level;
} Adjudication;

// Games are cut short once the result is plain. `score` is the search's, for White.
int adjudicate(Adjudication *adjudication, const orrery_game *game, int score);

// By the rules, or because nothing has happened for long.
int result_of(const orrery_game *game);

#endif
