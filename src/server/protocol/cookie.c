#include "cookie.h"

#include "server/players/accounts.h"

#include <string.h>

#define COOKIE "orrery_sign_in="

Token cookie_sign_in(const char *cookies) {
    while (cookies && *cookies) {
        cookies += strspn(cookies, "; ,");
        size_t length = strcspn(cookies, "; ,");
        if (length > strlen(COOKIE) && strncmp(cookies, COOKIE, strlen(COOKIE)) == 0) {
            Token value;
            snprintf(value.text, sizeof value.text, "%.*s", (int)(length - strlen(COOKIE)),
                     cookies + strlen(COOKIE));
            return token_hash(value.text);
        }
        cookies += length;
    }
    return (Token){""};
}

// With no Path, a browser sends it only under /api/v1 of the address that it asked for. So it works under a
// proxy's sub-path, which the server cannot see.
void cookie_write(char *out, size_t size, const char *token, bool is_secure) {
    snprintf(out, size, COOKIE "%s; Max-Age=%lld; HttpOnly; SameSite=Strict%s", token,
             *token ? (long long)(SIGN_IN_LIFE_MS / 1000) : 0, is_secure ? "; Secure" : "");
}
