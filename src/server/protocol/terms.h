// Reading what a creator chooses: the set-up, the clock and a name. False comes with an error.
#ifndef ORRERY_SERVER_PROTOCOL_TERMS_H
#define ORRERY_SERVER_PROTOCOL_TERMS_H

#include "fields.h"

// Whether the rules allow the set-up is left to the games.
bool terms_read(const json_t *body, Terms *terms, Error *error);

bool name_read(const json_t *body, char name[NAME_SIZE], Error *error);

#endif
