// Moves, marks and variations.
#include "base/text.h"
#include "notation/pattern.h"
#include "notation/pgn_reader.h"
#include "notation/pgn_words.h"
#include "notation/san.h"

#include <orrery/notation.h>
#include <string.h>

static void take_failure(Reader *reader, orrery_status status) {
    if (status != ORRERY_OK)
        take_notes(reader, status, reader->source.line, "");
}

static void fail_at_move(Reader *reader, orrery_status status, const char *text, size_t length) {
    int ply = cursor_of(reader->game.record)->now.ply;
    char prefix[96];
    Text words = text_into(prefix, sizeof prefix);
    text_format(&words, "move %d%s %s: ", ply / 2 + 1, ply % 2 ? "..." : ".", excerpt(text, length).text);
    take_notes(reader, status, reader->source.line, prefix);
}

static void read_move(Reader *reader, const char *text, size_t length) {
    const orrery_position *position = cursor_of(reader->game.record);
    char word[MAX_MOVE_TEXT + 2];
    size_t kept = length < sizeof word ? length : sizeof word - 1;
    memcpy(word, text, kept);
    word[kept] = '\0';
    Move move;
    orrery_status status = orrery_move_read(&move, position, word, reader->scratch);
    if (status != ORRERY_OK) {
        fail_at_move(reader, status, text, length);
        return;
    }
    San san = san_of(&position->now, move);
    if (strcmp(word, san.text) != 0)
        note_repair(reader, "\"%s\" was read as %s", excerpt(text, length).text, san.text);
    take_failure(reader, add_move(reader->game.record, move, reader->scratch));
}

static void check_move_number(Reader *reader, long number) {
    int expected = orrery_position_move_number(cursor_of(reader->game.record));
    if (number != expected)
        note_repair(reader, "move %d was numbered %ld", expected, number);
}

// Returns the length of what it read. A game that has failed is only scanned, to find its end.
static size_t read_token(Reader *reader, const char *text) {
    Reading *game = &reader->game;
    bool alive = game->status == ORRERY_OK;
    long number = 0;
    size_t length = 0;
    if ((length = scan_move_number(&number, text))) {
        if (alive)
            check_move_number(reader, number);
    } else if ((length = scan_mark(&number, text))) {
        if (alive)
            take_failure(reader, add_mark(game->record, number, reader->scratch));
    } else if ((length = scan_filler(text))) {
        if (*text != '.')
            note_repair(reader, "\"%s\" was left out", excerpt(text, length).text);
    } else if (*text == '(') {
        if (alive)
            take_failure(reader, open_variation(game->record, reader->scratch));
        game->depth++;
    } else if (*text == ')') {
        if (alive)
            take_failure(reader, close_variation(game->record, reader->scratch));
        game->depth -= game->depth > 0;
    } else {
        length = scan_word(text);
        if (alive)
            read_move(reader, text, length ? length : 1);
    }
    return length ? length : 1;
}

const char *read_movetext(Reader *reader) {
    const char *text = peek(&reader->source);
    const char *result = NULL;
    size_t length = scan_result(&result, text);
    if (length == 0) {
        length = read_token(reader, text);
    } else if (reader->game.depth > 0 && text[length + strspn(text + length, " \n")] == ')') {
        // The standard has no result for a variation, but what the annotator meant can be kept.
        note_repair(reader, "the result of a variation became a comment");
        if (reader->game.status == ORRERY_OK)
            take_failure(reader, add_comment(reader->game.record, result, strlen(result), reader->scratch));
        result = NULL;
    }
    consume(&reader->source, length);
    return result;
}
