// The JSON that goes out. The caller clears each text, which is empty if memory has run out.
#ifndef ORRERY_SERVER_PROTOCOL_MESSAGES_H
#define ORRERY_SERVER_PROTOCOL_MESSAGES_H

#include "server/buffer.h"
#include "server/games/games.h"
#include "server/games/wording.h"

#include <jansson.h>

// Takes over the message, which may be NULL.
Buffer message_text(json_t *message);

// With the moves from the ply `from` on.
Buffer game_message(LiveGame *live, int from);

// A game in a list: without its moves or its clocks' times, and without who is present.
json_t *game_summary(const GameRow *row);

json_t *setup_json(const Terms *terms);
json_t *clock_json(const Terms *terms);

const char *or_null(const char *text);

Buffer view_message(const LiveGame *game, orrery_colour colour, const double attitude[4]);
Buffer lobby_message(const GameRow *challenges, int count);
Buffer error_message(const Error *error);

#endif
