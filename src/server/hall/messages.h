// Games as JSON. Each function gives NULL if memory has run out.
#ifndef ORRERY_SERVER_HALL_MESSAGES_H
#define ORRERY_SERVER_HALL_MESSAGES_H

#include "server/hall/state.h"

// `room` is NULL for a game that is not in memory.
json_t *game_message(const Hall *hall, const Sheet *sheet, const Room *room, int from);
json_t *challenge_message(const Sheet *sheet);

// Takes the message, which may be NULL. The caller frees the text.
char *message_text(json_t *message);

#endif
