#ifndef ORRERY_CLI_SERVE_HEALTH_CHECK_H
#define ORRERY_CLI_SERVE_HEALTH_CHECK_H

#include "server/net/address.h"

// Whether the program that holds one of this machine's ports is Orrery. It is asked, and given a second.
bool orrery_answers_at(const Address *address);

#endif
