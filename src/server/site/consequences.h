// All that follows from a change to a game, in the transaction that saves it.
#ifndef ORRERY_SERVER_SITE_CONSEQUENCES_H
#define ORRERY_SERVER_SITE_CONSEQUENCES_H

#include "server/games/settings.h"

// Most changes have none, and so need not wait for the site's lock.
bool save_has_consequences(const GameSave *save, const SiteSettings *settings);

void follow_save(Transaction *transaction, GameSave *save);

#endif
