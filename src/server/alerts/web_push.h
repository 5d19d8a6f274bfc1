// Web Push's cryptography: RFC 8291 encrypts a message for one browser, and RFC 8292 (VAPID) signs the
// request. Public keys and secrets from a browser are in base64url.
#ifndef ORRERY_SERVER_ALERTS_WEB_PUSH_H
#define ORRERY_SERVER_ALERTS_WEB_PUSH_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    PUSH_SALT_SIZE = 16,
    MOST_PUSH_TEXT = 3993,
    MOST_PUSH_BODY = 4096,
    PUBLIC_KEY_TEXT_SIZE = 88,
    VAPID_SIZE = 1536
};

// On the curve P-256.
typedef struct {
    unsigned char bytes[32];
} PrivateKey;

bool private_key_new(PrivateKey *out);
bool public_key_text(char out[PUBLIC_KEY_TEXT_SIZE], const PrivateKey *key);

// Whether the key is a point on the curve, and the secret has 16 bytes.
bool push_keys_are_sound(const char *public_key, const char *auth);

// The key and the salt must be new for each message. Returns the size of the body, or 0 on failure.
size_t push_encrypt(unsigned char out[MOST_PUSH_BODY], const char *text, const char *public_key,
                    const char *auth, const PrivateKey *key, const unsigned char salt[PUSH_SALT_SIZE]);

// The value of the Authorization header. `subject` says who sends, and `expires` is in Unix seconds.
bool vapid_authorisation(char out[VAPID_SIZE], const PrivateKey *key, const char *origin, const char *subject,
                         int64_t expires);

#endif
