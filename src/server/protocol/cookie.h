// The cookie that holds a sign-in.
#ifndef ORRERY_SERVER_PROTOCOL_COOKIE_H
#define ORRERY_SERVER_PROTOCOL_COOKIE_H

#include "server/tokens.h"

#include <stddef.h>

// The hash of its value in a Cookie header, which may be NULL. Empty if it is not there.
Token cookie_sign_in(const char *cookies);

// The value of a Set-Cookie header. With an empty token, it removes the cookie.
void cookie_write(char *out, size_t size, const char *token, bool is_secure);

#endif
