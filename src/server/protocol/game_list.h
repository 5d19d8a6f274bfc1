// The request `games`, which describes several games at once.
#ifndef ORRERY_SERVER_PROTOCOL_GAME_LIST_H
#define ORRERY_SERVER_PROTOCOL_GAME_LIST_H

#include "session.h"

RequestHandler handle_games;

#endif
