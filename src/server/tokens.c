#include "server/tokens.h"

#include <sodium.h>
#include <string.h>

#define ALPHABET "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789"

enum { DIGEST_SIZE = 64 };

// Two bytes a letter leave a bias of under one in a thousand.
static Token spell(const unsigned char bytes[DIGEST_SIZE], int length) {
    Token token = {0};
    for (int i = 0; i < length; i++)
        token.text[i] = ALPHABET[(bytes[2 * i] << 8 | bytes[2 * i + 1]) % (sizeof ALPHABET - 1)];
    return token;
}

// The purposes are part of the stored format.
static void digest(unsigned char *out, size_t size, const char *purpose, const char *secret) {
    crypto_generichash(out, size, (const unsigned char *)secret, strlen(secret),
                       (const unsigned char *)purpose, strlen(purpose));
}

static Token derive(const char *purpose, const char *secret, int length) {
    unsigned char bytes[DIGEST_SIZE];
    digest(bytes, sizeof bytes, purpose, secret);
    return spell(bytes, length);
}

Token token_random(int length) {
    unsigned char bytes[DIGEST_SIZE];
    randombytes_buf(bytes, sizeof bytes);
    return spell(bytes, length);
}

Token token_game_id(const char *secret) {
    return derive("orrery: a game's id", secret, ID_LENGTH);
}

Token token_invitation(const char *secret) {
    return derive("orrery: an invitation", secret, INVITATION_LENGTH);
}

Token token_guest_id(const char *secret) {
    return derive("orrery: a guest's id", secret, ID_LENGTH);
}

Token token_hash(const char *secret) {
    unsigned char bytes[HASH_LENGTH / 2];
    digest(bytes, sizeof bytes, "orrery: a stored secret", secret);
    Token hash;
    sodium_bin2hex(hash.text, sizeof hash.text, bytes, sizeof bytes);
    return hash;
}

bool token_matches(const Token *hash, const char *secret) {
    return sodium_memcmp(hash->text, token_hash(secret).text, HASH_LENGTH) == 0;
}

bool token_is_well_formed(const char *text, int shortest, int longest) {
    size_t length = strspn(text, ALPHABET "-_");
    return !text[length] && length >= (size_t)shortest && length <= (size_t)longest;
}
