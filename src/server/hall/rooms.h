// Which games are in memory, and when their time is up.
#ifndef ORRERY_SERVER_HALL_ROOMS_H
#define ORRERY_SERVER_HALL_ROOMS_H

#include "server/hall/state.h"

// NULL unless it is in memory.
Room *room_find(Hall *hall, const char *id);

// Whoever opens or makes a room settles it afterwards. room_new is NULL if memory has run out.
StoreAnswer room_open(Hall *hall, const char *id, Room **out);
Room *room_new(Hall *hall, const char *id);

// Frees the room if nothing needs it, and otherwise sets its timer.
void room_settle(Room *room);
void room_free(Room *room);

// The time as the running clock is charged it: less its player's lag.
int64_t room_charged_time(const Room *room, int64_t time);

bool room_is_due(const Room *room, int64_t time);

// Proposes the fall of a flag, or expiry.
void room_end_if_due(Room *room, int64_t time);

// When the opponent may claim against this player, or 0.
int64_t room_claimable_time(const Room *room, orrery_colour absentee);

#endif
