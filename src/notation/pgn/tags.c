#include "notation/pgn/tags.h"

#include "base/memory.h"
#include "base/report.h"
#include "base/text.h"
#include "notation/pgn/source.h"
#include "rules/variants.h"

#include <stdlib.h>
#include <string.h>

const char *const ROSTER[ROSTER_SIZE] = {"Event", "Site", "Date", "Round", "White", "Black"};

const char *unknown_value(const char *name) {
    return strcmp(name, "Date") == 0 ? "????.??.??" : "?";
}

bool is_in_roster(const char *name) {
    for (size_t i = 0; i < ROSTER_SIZE; i++)
        if (strcmp(name, ROSTER[i]) == 0)
            return true;
    return false;
}

static bool follows_from_game(const char *name) {
    return option_tagged(name) < ALL_OPTIONS || same_but_for_case(name, "Result") ||
           same_but_for_case(name, "Variant") || same_but_for_case(name, "SetUp") ||
           same_but_for_case(name, "FEN");
}

static bool is_tag_name(const char *name) {
    const char *end = name;
    while (is_name_character(*end))
        end++;
    return is_letter(*name) && *end == '\0';
}

static Tag *find_tag(const Tags *tags, const char *name) {
    for (size_t i = 0; i < tags->count; i++)
        if (tags->items[i].name[0] == name[0] && strcmp(tags->items[i].name, name) == 0)
            return &tags->items[i];
    return NULL;
}

// The writer adds such tags, so they do not count: a game at the limit must read back.
static bool is_placeholder(const char *name, const char *value) {
    return is_in_roster(name) && strcmp(value, unknown_value(name)) == 0;
}

static bool has_room(const Tags *tags, const char *name, const char *value) {
    if (tags->count < MAX_TAGS || is_placeholder(name, value))
        return true;
    size_t others = 0;
    for (const Tag *tag = tags->items; tag < tags->items + tags->count; tag++)
        others += strcmp(tag->name, name) != 0 && !is_placeholder(tag->name, tag->value);
    return others < MAX_TAGS;
}

static orrery_status check_tag(const Tags *tags, const char *name, const char *value, orrery_report *report) {
    if (strlen(name) > MAX_TAG_NAME || strlen(value) > MAX_TAG_VALUE)
        return refuse(report, ORRERY_TOO_LARGE, ORRERY_REASON_SYNTAX, MSG_tag_too_long,
                      number_argument("nameLimit", MAX_TAG_NAME), number_argument("limit", MAX_TAG_VALUE));
    if (!is_tag_name(name))
        return refuse(report, ORRERY_MALFORMED, ORRERY_REASON_SYNTAX, MSG_tag_bad_name,
                      input_argument(name, strlen(name)));
    if (follows_from_game(name))
        return refuse(report, ORRERY_INVALID, ORRERY_REASON_OTHER, MSG_tag_reserved,
                      name_argument("tag", name));
    if (!has_room(tags, name, value))
        return refuse(report, ORRERY_TOO_LARGE, ORRERY_REASON_SYNTAX, MSG_tag_too_many,
                      number_argument("limit", MAX_TAGS));
    return ORRERY_OK;
}

orrery_status set_tag(Tags *tags, const char *name, const char *value, orrery_report *report) {
    orrery_status status = check_tag(tags, name, value, report);
    if (status != ORRERY_OK)
        return status;
    size_t name_size = strlen(name) + 1;
    size_t value_size = strlen(value) + 1;
    char *both =
        RESERVE(tags->items, tags->capacity, tags->count + 1) ? malloc(name_size + value_size) : NULL;
    if (!both)
        return out_of_memory(report);
    Tag tag = {memcpy(both, name, name_size), memcpy(both + name_size, value, value_size)};
    for (char *c = tag.value; *c; c++)
        if ((unsigned char)*c < ' ' || *c == 0x7f)
            *c = ' ';
    Tag *place = find_tag(tags, name);
    if (place)
        free(place->name);
    else
        place = &tags->items[tags->count++];
    *place = tag;
    return ORRERY_OK;
}

orrery_status set_given_tag(Tags *tags, const char *name, const char *value, orrery_report *report) {
    char *clean = NULL;
    orrery_status status = copy_as_read(&clean, value, report);
    if (status == ORRERY_OK)
        status = set_tag(tags, name, clean, report);
    free(clean);
    return status;
}

const char *tag_value(const Tags *tags, const char *name) {
    const Tag *tag = find_tag(tags, name);
    return tag ? tag->value : NULL;
}

void free_tags(Tags *tags) {
    for (size_t i = 0; i < tags->count; i++)
        free(tags->items[i].name);
    free(tags->items);
}
