// Whose a connection is, and whether the limits let it in.
#ifndef ORRERY_SERVER_NET_ADMISSION_H
#define ORRERY_SERVER_NET_ADMISSION_H

#include "service.h"

// So many connections beyond the limit are kept for long enough to be told why they are refused.
enum { SURPLUS_CONNECTIONS = 64 };

typedef struct {
    Address peer;
    Address visitor; // the peer, or whoever it forwards for
    bool forwarded;
    Client *client;  // NULL for a visitor that is spared the limits, and for a proxy that has named none
    Refusal surplus; // the limit on connections that it is over
} Admission;

// Counts a new connection until admission_end. False if it is to be closed without a word, and is not
// counted.
bool admission_begin(Admission *admission, Service *service, const Address *peer);
void admission_end(Admission *admission, Service *service);

// Decides whose request this is, and charges them for it. `forwarded_for` is empty if it was not sent.
Refusal admission_of_request(Admission *admission, Service *service, const char *forwarded_for);

#endif
