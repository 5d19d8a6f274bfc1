// The requests that change a game.
#ifndef ORRERY_SERVER_PROTOCOL_COMMANDS_H
#define ORRERY_SERVER_PROTOCOL_COMMANDS_H

#include "session.h"

RequestHandler handle_create, handle_join, handle_move, handle_act;

#endif
