#include "game_span.h"

#include "command.h"
#include "support/files.h"
#include "support/pgn_file.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

// A guess: a game runs until tags follow something that follows its own tags.
static const char *end_of_game(const char *line) {
    bool seen_tags = false;
    bool seen_moves = false;
    for (; *line; line += strspn(line, "\r\n")) {
        const char *first = line + strspn(line, " \t");
        bool is_tag = first[0] == '[' && isalpha((unsigned char)first[1]);
        if (is_tag && seen_moves)
            break;
        seen_tags |= is_tag;
        seen_moves |= seen_tags && !is_tag && *first != '\r' && *first != '\n';
        line += strcspn(line, "\r\n");
    }
    return line;
}

static size_t feed(char *buffer, size_t size, void *context) {
    Span *left = context;
    size_t count = left->length < size ? left->length : size;
    memcpy(buffer, left->bytes, count);
    *left = (Span){left->bytes + count, left->length - count};
    return count;
}

static bool same_game(const orrery_record *one, const orrery_record *other) {
    char *texts[] = {record_pgn(one), record_pgn(other)};
    bool same = strcmp(texts[0], texts[1]) == 0;
    free(texts[0]);
    free(texts[1]);
    return same;
}

// Text after the game, which the reader leaves out with a note, counts as something else.
static bool holds_only(Span text, const orrery_record *game, const orrery_rules *rules) {
    orrery_pgn_reader *reader = NULL;
    orrery_report *report = NULL;
    must_succeed(orrery_pgn_reader_new(
        &reader, &(orrery_pgn_reader_options){sizeof(orrery_pgn_reader_options), feed, &text, rules}));
    must_succeed(orrery_report_new(&report));
    orrery_record *first = NULL;
    orrery_record *second = NULL;
    bool only = orrery_pgn_read(&first, reader, NULL) == ORRERY_OK && first && same_game(first, game) &&
                orrery_pgn_read(&second, reader, report) == ORRERY_OK && !second &&
                !orrery_report_note(report, 0);
    orrery_record_free(first);
    orrery_record_free(second);
    orrery_report_free(report);
    orrery_pgn_reader_free(reader);
    return only;
}

char *text_of_game(const char *path, size_t number, const orrery_record *game, const orrery_rules *rules) {
    size_t length = 0;
    char *contents = read_file(&length, path);
    if (!contents)
        return NULL;
    const char *start = past_byte_order_mark(contents);
    while (--number > 0)
        start = end_of_game(start);
    Span span = {start, (size_t)(end_of_game(start) - start)};
    char *text = allocated(strndup(span.bytes, span.length));
    // A save replaces the last match, which must not be the beginning of a later game.
    if (!holds_only(span, game, rules) || strstr(start + 1, text)) {
        free(text);
        text = NULL;
    }
    free(contents);
    return text;
}
