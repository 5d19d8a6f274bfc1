// Members and their bots, and their sign-ins. Here and in the other tables, what a function returns lasts as
// long as the transaction, and is NULL if there is none.
#ifndef ORRERY_SERVER_STORE_TABLES_MEMBERS_H
#define ORRERY_SERVER_STORE_TABLES_MEMBERS_H

#include "server/store/transaction.h"

enum { PASSWORD_HASH_SIZE = 128 };

typedef struct {
    char id[ID_SIZE];
    PersonKind kind;
    char name[NAME_SIZE], name_key[NAME_SIZE];
    char owner[ID_SIZE]; // of a bot
    char password_hash[PASSWORD_HASH_SIZE];
    Token recovery_hash;
    int64_t created;
    int is_muted, is_banned;
} Member;

Member *member_with_id(Transaction *transaction, const char *id);
Member *member_with_name_key(Transaction *transaction, const char *name_key);
Member *members_bots_of(Transaction *transaction, const char *owner, int *count);

// In the order of their keys.
Member *members_after(Transaction *transaction, const char *name_key, int most, int *count);

void member_save(Transaction *transaction, const Member *member);
Person member_as_person(const Member *member);

// A browser's cookie, or a bot's token.
typedef struct {
    Token hash;
    char member[ID_SIZE];
    int64_t expires;
} SignIn;

// Unless it has expired.
Member *member_with_sign_in(Transaction *transaction, const Token *hash);
SignIn *sign_ins_of(Transaction *transaction, const char *member, int *count);

// Only the member's `most` newest are kept.
void sign_in_add(Transaction *transaction, const SignIn *sign_in, int most);

// Each also ends the push subscriptions that were made under those sign-ins. `spared` may be empty.
void sign_in_end(Transaction *transaction, const char *member, const Token *hash);
void sign_ins_end_all(Transaction *transaction, const char *member, const Token *spared);

#endif
