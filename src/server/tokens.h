// Ids, secrets and invitations. Ours are letters and digits alone, so that no chat cuts a link short.
#ifndef ORRERY_SERVER_TOKENS_H
#define ORRERY_SERVER_TOKENS_H

#include <stdbool.h>

enum {
    ID_LENGTH = 12,
    INVITATION_LENGTH = 16,
    SECRET_LENGTH = 22,
    MAX_SECRET_LENGTH = 128,
    HASH_LENGTH = 64
};

typedef struct {
    char text[HASH_LENGTH + 1];
} Token;

Token token_random(int length);

// What follows from a creator's secret, and does not give it away.
Token token_game_id(const char *secret);
Token token_invitation(const char *secret);

// What a guest is known by, which follows from a secret that the browser keeps.
Token token_guest_id(const char *secret);

// The form in which a secret is stored.
Token token_hash(const char *secret);

// In constant time. An empty `hash` matches nothing.
bool token_matches(const Token *hash, const char *secret);

bool token_is_well_formed(const char *text, int shortest, int longest);

#endif
