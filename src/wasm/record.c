// PGN in and out. bindings/js/src/pgn.ts is the other half.
#include "board.h"

#include <stdlib.h>
#include <string.h>

// Reads bytes that the page has lent, for as long as it lasts.
typedef struct {
    orrery_pgn_reader *reader;
    const char *bytes;
    size_t left;
} Reading;

static size_t read_bytes(char *buffer, size_t size, void *context) {
    Reading *reading = context;
    size_t count = size < reading->left ? size : reading->left;
    memcpy(buffer, reading->bytes, count);
    reading->bytes += count;
    reading->left -= count;
    return count;
}

// `fallback` is a position of the game that is meant where none is named, or NULL.
Reading *EXPORT(reading_new)(const char *bytes, size_t size, const orrery_position *fallback,
                             const char *letters) {
    Reading *reading = grown(NULL, sizeof *reading);
    *reading = (Reading){.bytes = bytes, .left = size};
    orrery_pgn_reader_options options = {sizeof options, read_bytes, reading,
                                         fallback ? orrery_position_rules(fallback) : NULL, letters};
    if (orrery_pgn_reader_new(&reading->reader, &options) != ORRERY_OK)
        abort();
    return reading;
}

orrery_status EXPORT(reading_next)(orrery_record **out, Reading *reading, orrery_report *report) {
    return orrery_pgn_read(out, reading->reader, report);
}

void EXPORT(reading_free)(Reading *reading) {
    orrery_pgn_reader_free(reading->reader);
    free(reading);
}

static void put_setup(const orrery_position *start) {
    const orrery_rules *rules = orrery_position_rules(start);
    const char *variant = orrery_rules_text(rules, ORRERY_RULES_NAME);
    put("{\"variant\":\"%s\"", variant);
    const orrery_option *option;
    for (size_t i = 0; (option = orrery_variant_option(variant, i)); i++)
        put(",\"%s\":\"%s\"", option->name, orrery_rules_option(rules, option->name));
    char fen[FEN_SIZE];
    orrery_position_fen(fen, sizeof fen, start);
    if (strcmp(fen, orrery_rules_text(rules, ORRERY_RULES_START_FEN)) != 0)
        put(",\"fen\":\"%s\"", fen);
    put("}");
}

const char *EXPORT(heading_json)(const orrery_record *record) {
    orrery_position *position;
    if (orrery_position_copy(&position, orrery_record_position(record)) != ORRERY_OK)
        abort();
    char fen[FEN_SIZE];
    orrery_position_fen(fen, sizeof fen, position);
    size_t plies = 0;
    while (orrery_position_unmake(position) != ORRERY_NO_MOVE)
        plies++;
    begin_answer();
    put("{\"finalFen\":\"%s\",\"plies\":%zu,\"setup\":", fen, plies);
    put_setup(position);
    orrery_position_free(position);
    put(",\"tags\":[[\"Result\",\"%s\"]", orrery_record_tag(record, "Result"));
    const char *name;
    for (size_t i = 0; (name = orrery_record_tag_name(record, i)); i++) {
        put(",[\"%s\",", name);
        put_string(orrery_record_tag(record, name));
        put("]");
    }
    put("]}");
    return answer();
}

// A move is an object, a mark a number, a comment a string, and a variation opens with true and closes with
// false.
static void put_item(const orrery_item *item, const orrery_position *position, void *context) {
    (void)context;
    next_item();
    if (item->kind == ORRERY_ITEM_MOVE)
        put_move(position, item->move);
    else if (item->kind == ORRERY_ITEM_MARK)
        put("%d", item->mark);
    else if (item->kind == ORRERY_ITEM_COMMENT)
        put_string(item->comment);
    else
        put(item->kind == ORRERY_ITEM_OPEN ? "true" : "false");
}

const char *EXPORT(movetext_json)(const orrery_record *record) {
    begin_answer();
    put("[");
    if (orrery_record_walk(record, put_item, NULL) != ORRERY_OK)
        abort();
    put("]");
    return answer();
}

// `text` is the move, or the comment.
orrery_status EXPORT(record_add)(orrery_record *record, orrery_item_kind kind, const char *text, int mark,
                                 orrery_report *report) {
    orrery_item item = {.size = sizeof item, .kind = kind, .mark = mark, .comment = text};
    orrery_status status = kind == ORRERY_ITEM_MOVE
                               ? orrery_move_read(&item.move, orrery_record_cursor(record), text, report)
                               : ORRERY_OK;
    return status == ORRERY_OK ? orrery_record_add(record, &item, report) : status;
}
