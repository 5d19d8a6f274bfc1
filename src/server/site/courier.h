// Takes alerts out of the outbox, and has threads send them. An alert stays there until it has been sent, so
// one whose node dies is sent by another, and may then arrive twice.
#ifndef ORRERY_SERVER_SITE_COURIER_H
#define ORRERY_SERVER_SITE_COURIER_H

#include "state.h"

typedef struct Courier Courier;

// NULL if memory has run out.
Courier *courier_open(Site *site);

// Once the site has stopped. It is freed by the loop.
void courier_close(Courier *courier);

// Starts on the alerts that are due, as far as it has room.
void courier_collect(Courier *courier);

#endif
