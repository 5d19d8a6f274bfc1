// Connections that wait for their peer to read.
//
// libwebsockets 4.1 goes on asking to be woken for their input, but does not take it: neither the next HTTP
// request, nor the end of the input. It tells us nothing, and the loop would spin. So each turn of the loop
// looks at one of these connections, and a loop that spins soon finds the cause.
#ifndef ORRERY_SERVER_CHOKED_H
#define ORRERY_SERVER_CHOKED_H

#include "connection.h"

// After writing.
void choked_note(Connection *connection);

void choked_look_at_one(Service *service);

#endif
