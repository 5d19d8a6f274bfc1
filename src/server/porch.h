// The connections that are not WebSockets. The library may hold a request's head for each, which is far more
// than a socket costs, so only a share of the limit on connections may be here at once.
#ifndef ORRERY_SERVER_PORCH_H
#define ORRERY_SERVER_PORCH_H

#include "connection.h"

// When it is accepted, has sent a whole request, or has taken more of a reply.
void porch_note_progress(Connection *connection);
void porch_leave(Connection *connection);

// Whether another may be accepted now. To that end it drops the connection that has stalled for longest.
bool porch_make_room(Service *service);

#endif
