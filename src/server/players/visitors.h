// Who is connected, to any node.
#ifndef ORRERY_SERVER_PLAYERS_VISITORS_H
#define ORRERY_SERVER_PLAYERS_VISITORS_H

#include "server/store/tables/seeks.h"

// A node saves its list this often at least, and the others believe it for a little longer.
enum { VISITORS_SAVE_MS = 10000 };

// Unless it is there already, or the list is full.
void visitors_add(Visitors *visitors, const Person *person);

// Each once, in the order of their ids, and without names.
typedef struct {
    Person *persons;
    int count;
} Crowd;

Crowd crowd_of_site(Transaction *transaction, const Visitors *own);
bool crowd_has(const Crowd *crowd, const char *person);

#endif
