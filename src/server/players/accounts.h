// Signing up and in, and what a member does to the account. False comes with an error.
//
// What needs a password has three steps: a transaction that begins, passwords_work, and one that finishes.
#ifndef ORRERY_SERVER_PLAYERS_ACCOUNTS_H
#define ORRERY_SERVER_PLAYERS_ACCOUNTS_H

#include "passwords.h"

#define SIGN_IN_LIFE_MS (365 * DAY_MS)

typedef struct {
    const char *name, *recovery_code; // as given
    PasswordWork passwords;

    Token cookie, new_recovery_code; // empty unless there is one to hand over
} Credentials;

typedef bool AccountStep(Transaction *transaction, const Actor *actor, Credentials *credentials,
                         Error *error);

AccountStep account_begin_sign_up, account_sign_up;
AccountStep account_begin_recovery, account_recover;

// It begins the four below: for the member who is named, or else for the actor.
AccountStep account_begin_check;
AccountStep account_sign_in, account_change_password, account_renew_recovery_code, account_delete;

// Makes the actor the member whose sign-in it has. If that has ended, it is nobody.
bool actor_check_sign_in(Transaction *transaction, Actor *actor);

// Takes the member out of all that is under way: their games are resigned, and their events go on without
// them.
void member_stop_playing(Transaction *transaction, const Member *member);

// Gives a guest's seat to the member, unless they have the other. True if the seat is now theirs.
bool account_claim_seat(Transaction *transaction, const Person *member, const char *game, const char *secret);

// A bot belongs to a member. Making one, or naming one that exists, gives a token that ends any earlier one.
bool bot_issue_token(Transaction *transaction, const Actor *actor, const char *name, Member *bot,
                     Token *token, Error *error);
bool bot_delete(Transaction *transaction, const Actor *actor, const char *name, Error *error);

#endif
