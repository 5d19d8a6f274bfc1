#include "names.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

enum { FEWEST_CHARACTERS = 2, MOST_CHARACTERS = 20, MOST_MARKS_RUNNING = 3 };

// Phones add a space after a word. False if it does not fit, or is not UTF-8.
static bool normalise(char out[NAME_SIZE], const char *text, utf8proc_option_t options) {
    text += strspn(text, " ");
    size_t length = strlen(text);
    while (length > 0 && text[length - 1] == ' ')
        length--;
    utf8proc_uint8_t *normal = NULL;
    utf8proc_ssize_t size =
        utf8proc_map((const utf8proc_uint8_t *)text, (utf8proc_ssize_t)length, &normal,
                     UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_IGNORE | options);
    bool fits = size >= 0 && size < NAME_SIZE;
    if (fits)
        memcpy(out, normal, (size_t)size + 1);
    free(normal);
    return fits;
}

// The three alphabets whose letters can pass for each other's, as bits.
static unsigned alphabet_of(utf8proc_int32_t letter) {
    if (letter < 0x2b0 || (letter >= 0x1e00 && letter < 0x1f00))
        return 1;
    if ((letter >= 0x370 && letter < 0x400) || (letter >= 0x1f00 && letter < 0x2000))
        return 2;
    return letter >= 0x400 && letter < 0x530 ? 4 : 0;
}

static bool is_allowed(const char *name, Error *error) {
    int count = 0, marks = MOST_MARKS_RUNNING;
    unsigned alphabets = 0;
    for (utf8proc_int32_t code = 0; *name; count++) {
        name += utf8proc_iterate((const utf8proc_uint8_t *)name, -1, &code);
        utf8proc_category_t category = utf8proc_category(code);
        bool is_letter = category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO;
        bool is_mark = category == UTF8PROC_CATEGORY_MN || category == UTF8PROC_CATEGORY_MC;
        marks = is_mark ? marks + 1 : 0;
        alphabets |= is_letter ? alphabet_of(code) : 0;
        if (is_mark ? marks > MOST_MARKS_RUNNING
                    : !is_letter && category != UTF8PROC_CATEGORY_ND && code != '_' && code != '-')
            return reject_for(error, ERROR_INVALID, "name-characters",
                              "a member's name may have only letters, digits, _ and -");
    }
    if (alphabets & (alphabets - 1))
        return reject_for(error, ERROR_INVALID, "name-alphabets",
                          "a member's name may not mix Latin, Greek and Cyrillic letters");
    return count >= FEWEST_CHARACTERS && count <= MOST_CHARACTERS;
}

// With a member's mark, these would seem to speak for the site, or be what the page calls someone else.
static bool is_reserved(const char *key) {
    static const char *const reserved[] = {"admin", "administrator", "anonymous", "guest",
                                           "host",  "moderator",     "orrery"};
    for (size_t i = 0; i < sizeof reserved / sizeof *reserved; i++)
        if (strcmp(key, reserved[i]) == 0)
            return true;
    return false;
}

bool member_take_name(Transaction *transaction, Member *member, const char *name, Error *error) {
    char normal[NAME_SIZE], key[NAME_SIZE];
    Error fault;
    reject_for(&fault, ERROR_INVALID, "name-length", "a member's name has %d to %d characters",
               FEWEST_CHARACTERS, MOST_CHARACTERS);
    if (!normalise(normal, name, 0) || !is_allowed(normal, &fault) ||
        !normalise(key, normal, UTF8PROC_CASEFOLD)) {
        *error = fault;
        return false;
    }
    const Member *owner = member_with_name_key(transaction, key);
    if (is_reserved(key) || (owner && strcmp(owner->id, member->id) != 0))
        return reject_for(error, ERROR_TAKEN, "name-taken", "that name is taken");
    SET_TEXT(member->name, normal);
    SET_TEXT(member->name_key, key);
    return true;
}

Member *member_named(Transaction *transaction, const char *name, Error *error) {
    char normal[NAME_SIZE], key[NAME_SIZE];
    Member *member = normalise(normal, name, 0) && normalise(key, normal, UTF8PROC_CASEFOLD)
                         ? member_with_name_key(transaction, key)
                         : NULL;
    if (!member)
        reject_for(error, ERROR_NOT_FOUND, "no-member", "no member has that name");
    return member;
}
