// Adding to a record's movetext. The reader and programs pass the same checks, so what one makes the other
// reads.
#include "base/memory.h"
#include "base/report.h"
#include "notation/pgn/record.h"
#include "notation/pgn/source.h"

#include <stdlib.h>
#include <string.h>

// A variation's closing parenthesis is counted from when it opens.
static orrery_status make_room(orrery_record *record, size_t more, orrery_report *report) {
    if (record->item_count + record->side.depth + more > MAX_ITEMS)
        return refuse(report, ORRERY_TOO_LARGE, ORRERY_REASON_SYNTAX, MSG_record_too_long,
                      number_argument("limit", MAX_ITEMS));
    if (record->item_count == record->item_capacity &&
        !RESERVE(record->items, record->item_capacity, record->item_count + 16))
        return out_of_memory(report);
    return ORRERY_OK;
}

static orrery_status append(orrery_record *record, orrery_item_kind kind, uint32_t value) {
    record->items[record->item_count++] = (Item){kind, value};
    return ORRERY_OK;
}

orrery_status add_move(orrery_record *record, Move move, orrery_report *report) {
    orrery_status status = make_room(record, 1, report);
    if (status != ORRERY_OK)
        return status;
    if (!extend_history(record->side.depth > 0 ? record->side.position : record->position, move))
        return out_of_memory(report);
    return append(record, ORRERY_ITEM_MOVE, move);
}

orrery_status add_mark(orrery_record *record, long number, orrery_report *report) {
    if (number < 0 || number > MAX_MARK)
        return refuse(report, ORRERY_MALFORMED, ORRERY_REASON_SYNTAX, MSG_record_bad_mark,
                      number_argument("limit", MAX_MARK));
    orrery_status status = make_room(record, 1, report);
    return status == ORRERY_OK ? append(record, ORRERY_ITEM_MARK, (uint32_t)number) : status;
}

static bool catch_up_with_main_line(orrery_record *record) {
    if (!record->side.position)
        record->side.position = start_history(&record->start);
    orrery_position *side = record->side.position;
    while (side && side->plies < record->position->plies)
        if (!extend_history(side, record->position->past[side->plies].move))
            return false;
    return side != NULL;
}

orrery_status open_variation(orrery_record *record, orrery_report *report) {
    Line *side = &record->side;
    if (side->depth == MAX_NESTING)
        return refuse(report, ORRERY_TOO_LARGE, ORRERY_REASON_SYNTAX, MSG_record_too_deep,
                      number_argument("limit", MAX_NESTING));
    if (cursor_of(record)->plies <= (side->depth > 0 ? side->branches[side->depth - 1].plies : 0))
        return refuse(report, ORRERY_MALFORMED, ORRERY_REASON_SYNTAX, MSG_record_misplaced_variation);
    orrery_status status = make_room(record, 2, report);
    if (status != ORRERY_OK)
        return status;
    if ((side->depth == 0 && !catch_up_with_main_line(record)) ||
        !follow_item(side, ORRERY_ITEM_OPEN, NO_MOVE))
        return out_of_memory(report);
    return append(record, ORRERY_ITEM_OPEN, 0);
}

orrery_status close_variation(orrery_record *record, orrery_report *report) {
    if (record->side.depth == 0)
        return refuse(report, ORRERY_MALFORMED, ORRERY_REASON_SYNTAX, MSG_record_unopened_variation);
    orrery_status status = make_room(record, 0, report);
    if (status != ORRERY_OK)
        return status;
    follow_item(&record->side, ORRERY_ITEM_CLOSE, NO_MOVE);
    return append(record, ORRERY_ITEM_CLOSE, 0);
}

bool unwrap_variation(orrery_record *record) {
    Item *end = record->items + record->item_count;
    Item *first = end;
    while (first[-1].kind == ORRERY_ITEM_COMMENT)
        first--;
    if (first[-1].kind != ORRERY_ITEM_OPEN)
        return false;
    follow_item(&record->side, ORRERY_ITEM_CLOSE, NO_MOVE);
    memmove(first - 1, first, (size_t)(end - first) * sizeof *first);
    record->item_count--;
    return true;
}

orrery_status add_comment(orrery_record *record, const char *text, size_t length, orrery_report *report) {
    size_t start = record->comments_length;
    orrery_status status = make_room(record, 1, report);
    if (status != ORRERY_OK)
        return status;
    if (!RESERVE(record->comments, record->comments_capacity, start + length + 1))
        return out_of_memory(report);
    size_t end = start;
    bool gap = false;
    for (size_t i = 0; i < length; i++) {
        bool blank = text[i] == ' ' || text[i] == '\n';
        if (!blank && gap && end > start)
            record->comments[end++] = ' ';
        if (!blank)
            record->comments[end++] = text[i];
        gap = blank;
    }
    // The limits are on the text that is kept, without the NULs.
    if (end - start > MAX_COMMENT || end - record->comment_count > MAX_COMMENTS)
        return refuse(report, ORRERY_TOO_LARGE, ORRERY_REASON_SYNTAX, MSG_record_comment_too_long,
                      number_argument("limit", MAX_COMMENT), number_argument("gameLimit", MAX_COMMENTS));
    record->comment_count++;
    record->comments[end] = '\0';
    record->comments_length = end + 1;
    return append(record, ORRERY_ITEM_COMMENT, (uint32_t)start);
}

static orrery_status add_given_comment(orrery_record *record, const char *comment, orrery_report *report) {
    if (!comment)
        return refuse(report, ORRERY_BAD_ARGUMENT, ORRERY_REASON_OTHER, MSG_record_null_comment);
    char *clean = NULL;
    orrery_status status = copy_as_read(&clean, comment, report);
    if (status == ORRERY_OK)
        status = add_comment(record, clean, strlen(clean), report);
    free(clean);
    return status;
}

orrery_status orrery_record_add(orrery_record *record, const orrery_item *item, orrery_report *report) {
    report_clear(report);
    orrery_item given;
    if (!item || !read_sized(&given, sizeof given, item))
        return refuse(report, ORRERY_BAD_ARGUMENT, ORRERY_REASON_OTHER, MSG_record_unsized_item);
    switch (given.kind) {
    case ORRERY_ITEM_MOVE:
        if (!is_legal(&cursor_of(record)->now, given.move))
            return refuse(report, ORRERY_ILLEGAL, ORRERY_REASON_OTHER, MSG_record_illegal_move);
        return add_move(record, given.move, report);
    case ORRERY_ITEM_MARK:
        return add_mark(record, given.mark, report);
    case ORRERY_ITEM_COMMENT:
        return add_given_comment(record, given.comment, report);
    case ORRERY_ITEM_OPEN:
        return open_variation(record, report);
    case ORRERY_ITEM_CLOSE:
        return close_variation(record, report);
    }
    return refuse(report, ORRERY_BAD_ARGUMENT, ORRERY_REASON_OTHER, MSG_record_bad_item);
}
