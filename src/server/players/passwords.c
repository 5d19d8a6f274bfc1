#include "passwords.h"

#include <ctype.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>
#include <zxcvbn.h>

enum { FEWEST_CHARACTERS = 8, MOST_CHARACTERS = 256 };

// OWASP's least for Argon2id. A hash names its own costs, so these can be raised.
enum { PASSES = 2, MEMORY_BYTES = 19 << 20 };

// A password that a guesser would reach within about a million tries is a common one.
enum { FEWEST_BITS = 20 };

_Static_assert(PASSWORD_HASH_SIZE == crypto_pwhash_STRBYTES, "a member has room for a hash");

static int count_characters(const char *text) {
    int count = 0;
    for (; *text; text++)
        count += (*text & 0xC0) != 0x80;
    return count;
}

static bool check_given(const char *password, const Member *member, Error *error) {
    return crypto_pwhash_str_verify(member->password_hash, password, strlen(password)) == 0 ||
           reject_for(error, ERROR_FORBIDDEN, "wrong-password", "the password is wrong");
}

static bool hash_replacement(const char *password, PasswordWork *work, Error *error) {
    int count = count_characters(password);
    if (count < FEWEST_CHARACTERS || count > MOST_CHARACTERS)
        return reject_for(error, ERROR_INVALID, "password-length", "a password has %d to %d characters",
                          FEWEST_CHARACTERS, MOST_CHARACTERS);
    if (ZxcvbnMatch(password, (const char *[]){work->member.name, "orrery", NULL}, NULL) < FEWEST_BITS)
        return reject_for(error, ERROR_INVALID, "password-common",
                          "that password is common or easy to guess: try a few unrelated words");
    return crypto_pwhash_str_alg(work->new_hash, password, strlen(password), PASSES, MEMORY_BYTES,
                                 crypto_pwhash_ALG_ARGON2ID13) == 0 ||
           reject_for_storage(error);
}

// Two keyboards may give one password in different Unicode forms.
bool passwords_work(PasswordWork *work, Error *error) {
    char *given = work->given ? (char *)utf8proc_NFKC((const utf8proc_uint8_t *)work->given) : NULL;
    char *replacement =
        work->replacement ? (char *)utf8proc_NFKC((const utf8proc_uint8_t *)work->replacement) : NULL;
    bool done =
        (!work->given || (given ? check_given(given, &work->member, error) : reject_for_storage(error))) &&
        (!work->replacement ||
         (replacement ? hash_replacement(replacement, work, error) : reject_for_storage(error)));
    free(given);
    free(replacement);
    return done;
}

Token recovery_code_new(void) {
    static const char alphabet[] = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"; // Crockford's
    Token code = {"xxxxx-xxxxx-xxxxx-xxxxx"};
    for (char *at = code.text; *at; at++)
        if (*at != '-')
            *at = alphabet[randombytes_uniform(sizeof alphabet - 1)];
    return code;
}

Token recovery_code_hash(const char *code) {
    Token plain = {0};
    for (size_t length = 0; *code && length < sizeof plain.text - 1; code++) {
        int letter = toupper((unsigned char)*code);
        if (isalnum(letter))
            plain.text[length++] = (char)(letter == 'O'                    ? '0'
                                          : letter == 'I' || letter == 'L' ? '1'
                                                                           : letter);
    }
    return token_hash(plain.text);
}
