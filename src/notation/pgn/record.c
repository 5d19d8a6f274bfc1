// A record's life, its tags, and reading its movetext out.
#include "notation/pgn/record.h"

#include "base/memory.h"
#include "base/report.h"
#include "notation/pgn/tokens.h"
#include "notation/pgn/write.h"
#include "notation/san.h"

#include <stdlib.h>
#include <string.h>

orrery_status orrery_record_new(orrery_record **out, const orrery_position *start) {
    orrery_record *record = calloc(1, sizeof *record);
    if (record)
        record->position = start_history(&start->now);
    if (!record || !record->position) {
        free(record);
        return ORRERY_NO_MEMORY;
    }
    record->start = start->now;
    record->result = "*";
    *out = record;
    return ORRERY_OK;
}

void orrery_record_free(orrery_record *record) {
    if (!record)
        return;
    free_tags(&record->tags);
    orrery_position_free(record->position);
    free_line(&record->side);
    free(record->items);
    free(record->comments);
    free(record);
}

const orrery_position *orrery_record_position(const orrery_record *record) {
    return record->position;
}

const orrery_position *orrery_record_cursor(const orrery_record *record) {
    return cursor_of(record);
}

const char *orrery_record_tag_name(const orrery_record *record, size_t index) {
    return index < record->tags.count ? record->tags.items[index].name : NULL;
}

const char *orrery_record_tag(const orrery_record *record, const char *name) {
    return strcmp(name, "Result") == 0 ? record->result : tag_value(&record->tags, name);
}

static orrery_status set_result(orrery_record *record, const char *value, orrery_report *report) {
    const char *result = standard_result(value);
    if (!result)
        return refuse(report, ORRERY_MALFORMED, ORRERY_REASON_SYNTAX, MSG_record_bad_result,
                      input_argument(value, strlen(value)));
    record->result = result;
    return ORRERY_OK;
}

orrery_status orrery_record_set_tag(orrery_record *record, const char *name, const char *value,
                                    orrery_report *report) {
    report_clear(report);
    if (strcmp(name, "Result") == 0)
        return set_result(record, value, report);
    return set_given_tag(&record->tags, name, value, report);
}

orrery_status orrery_record_walk(const orrery_record *record, orrery_item_visitor *visit, void *context) {
    if (!visit)
        return ORRERY_OK;
    Line line = {.position = start_history(&record->start)};
    bool followed = line.position != NULL;
    for (size_t i = 0; followed && i < record->item_count; i++) {
        Item kept = record->items[i];
        orrery_item item = {
            .size = sizeof item,
            .kind = kept.kind,
            .move = kept.kind == ORRERY_ITEM_MOVE ? kept.value : NO_MOVE,
            .mark = kept.kind == ORRERY_ITEM_MARK ? (int)kept.value : 0,
            .comment = kept.kind == ORRERY_ITEM_COMMENT ? record->comments + kept.value : NULL,
        };
        visit(&item, line.position, context);
        followed = follow_item(&line, item.kind, item.move);
    }
    free_line(&line);
    return followed ? ORRERY_OK : ORRERY_NO_MEMORY;
}

typedef struct {
    Movetext movetext;
    bool restates; // something has come between Black's move and White's
} Writer;

static void write_item(const orrery_item *item, const orrery_position *position, void *context) {
    Writer *writer = context;
    Movetext *movetext = &writer->movetext;
    if (item->kind == ORRERY_ITEM_MOVE)
        add_numbered_move(movetext, position->now.ply, san_of(&position->now, item->move).text,
                          writer->restates);
    else if (item->kind == ORRERY_ITEM_MARK)
        add_mark_token(movetext, item->mark);
    else if (item->kind == ORRERY_ITEM_COMMENT)
        add_comment_tokens(movetext, item->comment);
    else if (item->kind == ORRERY_ITEM_OPEN)
        open_parenthesis(movetext);
    else
        close_parenthesis(movetext);
    if (item->kind != ORRERY_ITEM_MARK)
        writer->restates = item->kind != ORRERY_ITEM_MOVE;
}

size_t orrery_record_pgn(char *out, size_t size, const orrery_record *record) {
    Text text = text_into(out, size);
    write_tag_section(&text, &record->tags, &record->start, record->result, NULL);
    Writer writer = {.movetext = {.text = &text}, .restates = true};
    if (orrery_record_walk(record, write_item, &writer) != ORRERY_OK)
        return text_into(out, size).length;
    for (size_t i = 0; i < record->side.depth; i++)
        close_parenthesis(&writer.movetext);
    add_token(&writer.movetext, record->result);
    text_add(&text, "\n\n");
    return text.length;
}

bool follow_item(Line *line, orrery_item_kind kind, Move move) {
    if (kind == ORRERY_ITEM_MOVE)
        return extend_history(line->position, move);
    if (kind == ORRERY_ITEM_OPEN) {
        if (!RESERVE(line->branches, line->capacity, line->depth + 1))
            return false;
        Move replaced = orrery_position_unmake(line->position);
        line->branches[line->depth++] = (Branch){line->position->plies, replaced};
    } else if (kind == ORRERY_ITEM_CLOSE && line->depth > 0) {
        const Branch *branch = &line->branches[--line->depth];
        while (line->position->plies > branch->plies)
            orrery_position_unmake(line->position);
        // This cannot fail: the history has been this long before.
        return extend_history(line->position, branch->move);
    }
    return true;
}

void free_line(Line *line) {
    orrery_position_free(line->position);
    free(line->branches);
}
