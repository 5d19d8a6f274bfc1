// A game's PGN tags, less those that follow from the game itself.
#ifndef ORRERY_NOTATION_PGN_TAGS_H
#define ORRERY_NOTATION_PGN_TAGS_H

#include "base/text.h"

#include <orrery/rules.h>

enum { MAX_TAG_NAME = 255, MAX_TAG_VALUE = 4096, MAX_TAGS = 250 };

typedef struct {
    char *name;
    char *value; // in the same allocation
} Tag;

typedef struct {
    Tag *items;
    size_t count;
    size_t capacity;
} Tags;

// The standard's first tags, but for Result.
enum { ROSTER_SIZE = 6 };
extern const char *const ROSTER[ROSTER_SIZE];

// What the standard writes for one of those when nothing is known.
const char *unknown_value(const char *name);
bool is_in_roster(const char *name);

static inline bool is_name_character(char c) {
    return is_letter(c) || is_digit(c) || c == '_';
}

orrery_status set_tag(Tags *tags, const char *name, const char *value, orrery_report *report);

// For a value from a program, which is first made what a reader would make of it.
orrery_status set_given_tag(Tags *tags, const char *name, const char *value, orrery_report *report);

// NULL if there is no such tag.
const char *tag_value(const Tags *tags, const char *name);
void free_tags(Tags *tags);

#endif
