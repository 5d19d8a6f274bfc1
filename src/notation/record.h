// A recorded game, kept as its movetext reads: a list of moves, marks, comments and parentheses.
#ifndef ORRERY_NOTATION_RECORD_H
#define ORRERY_NOTATION_RECORD_H

#include "notation/san.h"
#include "notation/tags.h"

#include <orrery/pgn.h>

enum { MAX_ITEMS = 200000, MAX_COMMENT = 100000, MAX_COMMENTS = 4000000, MAX_NESTING = 1000, MAX_MARK = 255 };

typedef enum { MOVE_ITEM, MARK_ITEM, COMMENT_ITEM, OPEN_ITEM, CLOSE_ITEM } ItemKind;

typedef struct {
    ItemKind kind;
    int number; // a move's ply, a mark's NAG, or where a comment starts in `comments`
    San san;
} Item;

struct orrery_record {
    Tags tags;
    const char *result; // static
    Position start;
    orrery_position *position; // NULL until the tags have been read
    Item *items;
    size_t item_count;
    size_t item_capacity;
    char *comments; // each ends with a NUL
    size_t comments_length;
    size_t comments_capacity;
};

orrery_status add_item(orrery_record *record, Item item, orrery_report *report);

// Runs of spaces and line breaks become one space.
orrery_status add_comment(orrery_record *record, const char *text, size_t length, orrery_report *report);

#endif
