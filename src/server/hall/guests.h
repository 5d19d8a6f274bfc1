// Connections, and the games that they watch.
#ifndef ORRERY_SERVER_HALL_GUESTS_H
#define ORRERY_SERVER_HALL_GUESTS_H

#include "server/hall/state.h"

// Sends nothing if `text` is NULL, or the guest has left.
void guest_send(Guest *guest, const char *text, bool droppable);

void guest_release(Guest *guest);

// Charges the guest for work, unless it has run up too much.
bool guest_afford(Guest *guest, int effort);

// Sends the game, with its moves from a ply on, to all who watch it but `except`.
void guests_tell(Room *room, int from, const Guest *except);

#endif
