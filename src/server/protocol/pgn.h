// A stored game as PGN.
#ifndef ORRERY_SERVER_PROTOCOL_PGN_H
#define ORRERY_SERVER_PROTOCOL_PGN_H

#include "server/buffer.h"
#include "server/games/games.h"

#define PGN_TYPE "application/x-chess-pgn; charset=utf-8"

// Takes over `game`, which is the row's replay and may be NULL. `event` is the name of its event, if that is
// known. False if the game is damaged or memory has run out.
bool pgn_add(Buffer *text, orrery_game *game, const GameRow *row, const char *event);

#endif
