// What the host does to a member. A mute or a ban reaches their bots too.
#ifndef ORRERY_SERVER_PLAYERS_MODERATION_H
#define ORRERY_SERVER_PLAYERS_MODERATION_H

#include "passwords.h"

void member_set_muted(Transaction *transaction, Member *member, bool is_muted);

// A ban also ends their sign-ins and games, and deletes what they have said.
void member_set_banned(Transaction *transaction, Member *member, bool is_banned);

// Their games, events and chat take the new name. False with an error.
bool member_rename(Transaction *transaction, Member *member, const char *name, Error *error);

// It ends their sign-ins, and their recovery code, which whoever took the account may have renewed.
bool member_set_password(Transaction *transaction, Member *member, const PasswordWork *hashed, Error *error);

#endif
