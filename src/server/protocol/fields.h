// Reading the fields of a request. False comes with an error.
#ifndef ORRERY_SERVER_PROTOCOL_FIELDS_H
#define ORRERY_SERVER_PROTOCOL_FIELDS_H

#include "server/games/command.h"

#include <jansson.h>

// A field that is missing or null leaves `out` as it was.
typedef enum { OPTIONAL, REQUIRED } Need;
bool field_text(const json_t *object, const char *name, Need need, const char **out, Error *error);
bool field_number(const json_t *object, const char *name, Need need, int64_t *out, Error *error);
bool field_flag(const json_t *object, const char *name, bool *out, Error *error);
bool field_switch(const json_t *object, const char *name, int *out, Error *error); // a flag, as it is stored
bool field_object(const json_t *object, const char *name, Need need, const json_t **out, Error *error);

// A number that must fit an int. One that is too large is cut to INT_MAX, which no range allows.
bool field_count(const json_t *object, const char *name, Need need, int *out, Error *error);

// One of some words, which run up to a NULL. `out` gets its index.
bool field_choice(const json_t *object, const char *name, Need need, const char *const *words, int *out,
                  Error *error);

// Text that is no id becomes one that nothing has.
bool field_id(const json_t *object, const char *name, const char **out, Error *error);

bool secret_is_well_formed(const char *secret, Error *error);

// NULL for anything but a string without a NUL.
const char *plain_string(const json_t *value);

// For the terms of a game: one that is misspelt, or too new for this server, must not quietly give another
// game. The names run up to a NULL.
#define FIELDS(...) ((const char *const[]){__VA_ARGS__, NULL})
bool fields_are_among(const json_t *object, const char *const *names, Error *error);

#endif
