// The list of open challenges, and those who follow it.
#ifndef ORRERY_SERVER_HALL_LOBBY_H
#define ORRERY_SERVER_HALL_LOBBY_H

#include "server/hall/state.h"

// The `lobby` message, until the next change. NULL if it cannot be read.
const char *lobby_text(Hall *hall);

void lobby_follow(Guest *guest, bool follow);
void lobby_note_change(Hall *hall);

// Tells the followers of all changes since they were last told, unless that was too lately.
void lobby_update(Hall *hall);

#endif
