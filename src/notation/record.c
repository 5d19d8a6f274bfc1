#include "notation/record.h"

#include "base/memory.h"
#include "base/report.h"
#include "notation/pgn_write.h"

#include <stdlib.h>
#include <string.h>

orrery_status add_item(orrery_record *record, Item item, orrery_report *report) {
    if (record->item_count == MAX_ITEMS)
        return refuse(report, ORRERY_TOO_LARGE, ORRERY_REASON_SYNTAX,
                      "a game may have %d moves, marks, comments and parentheses", MAX_ITEMS);
    if (record->item_count == record->item_capacity &&
        !RESERVE(record->items, record->item_capacity, record->item_count + 1))
        return out_of_memory(report);
    record->items[record->item_count++] = item;
    return ORRERY_OK;
}

orrery_status add_comment(orrery_record *record, const char *text, size_t length, orrery_report *report) {
    size_t start = record->comments_length;
    if (length > MAX_COMMENT || start + length >= MAX_COMMENTS)
        return refuse(report, ORRERY_TOO_LARGE, ORRERY_REASON_SYNTAX,
                      "a comment may have %d bytes, and all those of a game %d", MAX_COMMENT, MAX_COMMENTS);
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
    record->comments[end] = '\0';
    record->comments_length = end + 1;
    return add_item(record, (Item){.kind = COMMENT_ITEM, .number = (int)start}, report);
}

void orrery_record_free(orrery_record *record) {
    if (!record)
        return;
    free_tags(&record->tags);
    orrery_position_free(record->position);
    free(record->items);
    free(record->comments);
    free(record);
}

const orrery_position *orrery_record_position(const orrery_record *record) {
    return record->position;
}

static void add_mark(Movetext *movetext, int number) {
    char token[16];
    Text text = text_into(token, sizeof token);
    text_format(&text, "$%d", number);
    add_token(movetext, token);
}

size_t orrery_record_pgn(char *out, size_t size, const orrery_record *record) {
    Text text = text_into(out, size);
    write_tag_section(&text, &record->tags, &record->start, record->result);
    Movetext movetext = {.text = &text};
    bool restates = true;
    for (size_t i = 0; i < record->item_count; i++) {
        const Item *item = &record->items[i];
        if (item->kind == MOVE_ITEM)
            add_numbered_move(&movetext, item->number, item->san.text, restates);
        else if (item->kind == MARK_ITEM)
            add_mark(&movetext, item->number);
        else if (item->kind == COMMENT_ITEM)
            add_comment_tokens(&movetext, record->comments + item->number);
        else if (item->kind == OPEN_ITEM)
            open_parenthesis(&movetext);
        else
            close_parenthesis(&movetext);
        restates = item->kind == MARK_ITEM ? restates : item->kind != MOVE_ITEM;
    }
    add_token(&movetext, record->result);
    text_add(&text, "\n\n");
    return text.length;
}
