// Reading what a creator chooses: the set-up, the clock, a colour and a name. False comes with an error.
#ifndef ORRERY_SERVER_PROTOCOL_TERMS_H
#define ORRERY_SERVER_PROTOCOL_TERMS_H

#include "fields.h"

// With `rated` and `public`. Whether the rules allow the set-up is left to the games.
bool terms_read(const json_t *body, Terms *terms, Error *error);

bool setup_read(const json_t *body, Terms *terms, Error *error);

// `clock` is the object itself, or NULL for none.
bool clock_read(const json_t *clock, Terms *terms, Error *error);

// Nobody's stands for either.
bool colour_read(const json_t *body, orrery_colour *out, Error *error);

// A line of users' text, without the spaces round it. `out` has room for four bytes a character and a zero,
// and stays as it was if the field is missing.
bool line_read(const json_t *body, const char *field, char *out, int most_characters, Error *error);
bool name_read(const json_t *body, char name[NAME_SIZE], Error *error);

#endif
