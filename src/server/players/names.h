// Members' names.
#ifndef ORRERY_SERVER_PLAYERS_NAMES_H
#define ORRERY_SERVER_PLAYERS_NAMES_H

#include "server/games/command.h"
#include "server/store/tables/members.h"

// Gives the member a name, in its normal form, and its key. False with an error if it is not allowed, or is
// another member's.
bool member_take_name(Transaction *transaction, Member *member, const char *name, Error *error);

// Whatever its case or Unicode form. NULL with an error.
Member *member_named(Transaction *transaction, const char *name, Error *error);

#endif
