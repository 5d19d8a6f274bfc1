// Passwords and recovery codes.
#ifndef ORRERY_SERVER_PLAYERS_PASSWORDS_H
#define ORRERY_SERVER_PLAYERS_PASSWORDS_H

#include "server/games/command.h"
#include "server/store/tables/members.h"

// What is to be done about passwords between two transactions.
typedef struct {
    const char *given;       // to be checked against the member's; may be NULL
    const char *replacement; // to be hashed; may be NULL
    Member member;           // as the first transaction found it
    char new_hash[PASSWORD_HASH_SIZE];
} PasswordWork;

// It is slow on purpose, so it must be neither on the loop nor in a transaction. False with an error.
bool passwords_work(PasswordWork *work, Error *error);

// 100 random bits, such as "7KQ2M-X9D4T-0BVZR-H35WN".
Token recovery_code_new(void);

// It ignores case, spaces and dashes, and takes O for 0, and I and L for 1.
Token recovery_code_hash(const char *code);

#endif
