// The one way in which a game changes: a draft of its sheet goes to the disk, with all others proposed
// meanwhile, and only then takes the sheet's place. A room has one draft at a time.
#ifndef ORRERY_SERVER_HALL_COMMITS_H
#define ORRERY_SERVER_HALL_COMMITS_H

#include "server/hall/request.h"

typedef struct {
    const Request *request; // NULL if nobody asked
    json_t *reply;          // taken; NULL for "ok"
    const SheetMove *move;  // the draft's last, if it is new
} Proposal;

// The draft's moves are made from the room's. False if memory has run out, and the request has been refused.
// Drafts proposed in one turn of the loop are saved together or not at all.
bool commit_propose(Room *room, const Sheet *draft, const Proposal *proposal);

// Undoes the latest proposal, which had no request, in the same turn of the loop.
void commit_withdraw(Hall *hall);

// Commits before the loop next waits, if only the hall's time.
void commit_soon(Hall *hall);

#endif
