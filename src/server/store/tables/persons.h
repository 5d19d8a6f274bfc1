// Changes to a person that reach into every table.
#ifndef ORRERY_SERVER_STORE_TABLES_PERSONS_H
#define ORRERY_SERVER_STORE_TABLES_PERSONS_H

#include "server/store/transaction.h"

// Gives all that the person `from` has to `to`, or only a new name if both are the same. Where `to` already
// has a part in a game or an event, that of `from` stays as it is.
void person_replace(Transaction *transaction, const char *from, const Person *to);

// Games and events keep an anonymous player in their place. All else of them is deleted.
void person_erase(Transaction *transaction, const char *person);

#endif
