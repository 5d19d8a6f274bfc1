#ifndef ORRERY_SERVE_OCCUPANT_H
#define ORRERY_SERVE_OCCUPANT_H

#include "server/address.h"

// Whether the program that holds one of this machine's ports is Orrery. It is asked, and given a second.
bool orrery_answers_at(const Address *address);

#endif
