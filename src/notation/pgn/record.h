// A recorded game, kept as its movetext reads: a list of moves, marks, comments and parentheses.
#ifndef ORRERY_NOTATION_PGN_RECORD_H
#define ORRERY_NOTATION_PGN_RECORD_H

#include "notation/pgn/tags.h"
#include "rules/history.h"

#include <orrery/pgn.h>

enum { MAX_ITEMS = 200000, MAX_COMMENT = 100000, MAX_COMMENTS = 2000000, MAX_NESTING = 1000, MAX_MARK = 255 };

// A variation that is open, and the move that it replaces.
typedef struct {
    size_t plies;
    Move move;
} Branch;

// Where movetext stands, as its moves and parentheses are followed in order.
typedef struct {
    orrery_position *position;
    Branch *branches;
    size_t depth;
    size_t capacity;
} Line;

// The item must be in its place, and `move` legal if it is one. False, with nothing changed, if memory has
// run out.
bool follow_item(Line *line, orrery_item_kind kind, Move move);
void free_line(Line *line);

typedef struct {
    orrery_item_kind kind;
    uint32_t value; // a move, a NAG, or where a comment starts in `comments`
} Item;

struct orrery_record {
    Tags tags;
    const char *result; // static
    Position start;
    orrery_position *position; // the end of the main line; NULL until the tags have been read
    Line side;                 // for variations; between them it lags behind on the main line
    Item *items;
    size_t item_count;
    size_t item_capacity;
    char *comments; // each ends with a NUL
    size_t comment_count;
    size_t comments_length;
    size_t comments_capacity;
};

static inline const orrery_position *cursor_of(const orrery_record *record) {
    return record->side.depth > 0 ? record->side.position : record->position;
}

// Each leaves the record as it was if it fails. A move must be legal at the cursor.
orrery_status add_move(orrery_record *record, Move move, orrery_report *report);
orrery_status add_mark(orrery_record *record, long number, orrery_report *report);
orrery_status open_variation(orrery_record *record, orrery_report *report);
orrery_status close_variation(orrery_record *record, orrery_report *report);

// Takes the parentheses from round the open variation, if it holds only comments.
bool unwrap_variation(orrery_record *record);

// `text` must be as a Source gives it. Runs of spaces and line breaks become one space.
orrery_status add_comment(orrery_record *record, const char *text, size_t length, orrery_report *report);

#endif
