#include "fields.h"

#include <limits.h>
#include <string.h>

const char *plain_string(const json_t *value) {
    const char *text = json_string_value(value);
    return text && strlen(text) == json_string_length(value) ? text : NULL;
}

static bool check_field(const json_t *value, const char *name, Need need, bool fits, const char *kind,
                        Error *error) {
    if (!value || json_is_null(value))
        return need == OPTIONAL || reject(error, ERROR_MALFORMED, "\"%s\" is missing", name);
    return fits || reject(error, ERROR_MALFORMED, "\"%s\" must be %s", name, kind);
}

bool field_text(const json_t *object, const char *name, Need need, const char **out, Error *error) {
    const json_t *value = json_object_get(object, name);
    const char *text = plain_string(value);
    if (text)
        *out = text;
    return check_field(value, name, need, text, "text", error);
}

bool field_number(const json_t *object, const char *name, Need need, int64_t *out, Error *error) {
    const json_t *value = json_object_get(object, name);
    bool fits = json_is_integer(value) && json_integer_value(value) >= 0;
    if (fits)
        *out = json_integer_value(value);
    return check_field(value, name, need, fits, "a whole number, not below 0", error);
}

bool field_flag(const json_t *object, const char *name, bool *out, Error *error) {
    const json_t *value = json_object_get(object, name);
    if (json_is_boolean(value))
        *out = json_is_true(value);
    return check_field(value, name, OPTIONAL, json_is_boolean(value), "true or false", error);
}

bool field_switch(const json_t *object, const char *name, int *out, Error *error) {
    bool flag = *out;
    bool is_read = field_flag(object, name, &flag, error);
    *out = flag;
    return is_read;
}

bool field_count(const json_t *object, const char *name, Need need, int *out, Error *error) {
    int64_t number = *out;
    bool is_read = field_number(object, name, need, &number, error);
    *out = number < INT_MAX ? (int)number : INT_MAX;
    return is_read;
}

bool field_choice(const json_t *object, const char *name, Need need, const char *const *words, int *out,
                  Error *error) {
    const char *word = NULL;
    if (!field_text(object, name, need, &word, error))
        return false;
    for (int i = 0; word && words[i]; i++)
        if (strcmp(words[i], word) == 0) {
            *out = i;
            return true;
        }
    return !word || reject(error, ERROR_MALFORMED, "there is no %s \"%.40s\"", name, word);
}

bool field_id(const json_t *object, const char *name, const char **out, Error *error) {
    if (!field_text(object, name, REQUIRED, out, error))
        return false;
    if (!token_is_well_formed(*out, ID_LENGTH, ID_LENGTH))
        *out = "-";
    return true;
}

bool field_object(const json_t *object, const char *name, Need need, const json_t **out, Error *error) {
    const json_t *value = json_object_get(object, name);
    if (json_is_object(value))
        *out = value;
    return check_field(value, name, need, json_is_object(value), "an object", error);
}

bool secret_is_well_formed(const char *secret, Error *error) {
    return token_is_well_formed(secret, SECRET_LENGTH, MAX_SECRET_LENGTH) ||
           reject(error, ERROR_INVALID, "a secret has %d to %d of A-Z a-z 0-9 - _: ask the server for one",
                  SECRET_LENGTH, MAX_SECRET_LENGTH);
}

bool fields_are_among(const json_t *object, const char *const *names, Error *error) {
    const char *key;
    const json_t *value;
    json_object_foreach((json_t *)object, key, value) {
        const char *const *name = names;
        while (*name && strcmp(*name, key) != 0)
            name++;
        if (!*name && !json_is_null(value))
            return reject(error, ERROR_MALFORMED, "there is no field \"%.40s\" here", key);
    }
    return true;
}
