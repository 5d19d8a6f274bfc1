// Players and terms in English, for readers outside the page: alerts, the webhook and the previews of links.
#ifndef ORRERY_SERVER_GAMES_WORDING_H
#define ORRERY_SERVER_GAMES_WORDING_H

#include "replica.h"

// Room for a sentence with two of the longest names.
typedef struct {
    char text[512];
} Words;

__attribute__((format(printf, 1, 2))) Words words(const char *format, ...);

// What follows a name, such as " (guest)". A member's name has no space or bracket, so no guest can pass for
// one.
const char *person_label(PersonKind kind);

// "member", "bot", or NULL for a guest.
const char *account_word(PersonKind kind);

// "Space Chess, 5+3".
Words terms_words(Rulesets *rulesets, const Terms *terms);

#endif
