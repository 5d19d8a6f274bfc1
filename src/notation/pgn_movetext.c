// Moves, marks and variations.
#include "base/text.h"
#include "notation/pattern.h"
#include "notation/pgn_reader.h"
#include "notation/pgn_words.h"
#include "rules/history.h"

#include <orrery/notation.h>
#include <string.h>

static void keep_item(Reader *reader, Item item) {
    orrery_status status = add_item(reader->game.record, item, reader->scratch);
    if (status != ORRERY_OK)
        take_notes(reader, status, reader->source.line, "");
}

static void advance(Reader *reader, Move move) {
    if (!extend_history(reader->game.record->position, move))
        take_notes(reader, out_of_memory(reader->scratch), reader->source.line, "");
}

static void fail_at_move(Reader *reader, orrery_status status, const char *text, size_t length) {
    int ply = reader->game.record->position->now.ply;
    char prefix[96];
    Text words = text_into(prefix, sizeof prefix);
    text_format(&words, "move %d%s %s: ", ply / 2 + 1, ply % 2 ? "..." : ".", excerpt(text, length).text);
    take_notes(reader, status, reader->source.line, prefix);
}

static void read_move(Reader *reader, const char *text, size_t length) {
    orrery_position *position = reader->game.record->position;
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
    Item item = {MOVE_ITEM, position->now.ply, san_of(&position->now, move)};
    if (strcmp(word, item.san.text) != 0)
        note_repair(reader, "\"%s\" was read as %s", excerpt(text, length).text, item.san.text);
    keep_item(reader, item);
    advance(reader, move);
}

static void open_variation(Reader *reader) {
    Reading *game = &reader->game;
    orrery_position *position = game->record->position;
    if (game->depth == MAX_NESTING) {
        fail_game(reader, ORRERY_TOO_LARGE, "variations may be nested %d deep", MAX_NESTING);
    } else if (position->plies <= (game->depth ? reader->branches[game->depth - 1].plies : 0)) {
        fail_game(reader, ORRERY_MALFORMED, "a variation must follow the move that it replaces");
    } else {
        Move move = orrery_position_unmake(position);
        reader->branches[game->depth] = (Branch){position->plies, move};
        keep_item(reader, (Item){.kind = OPEN_ITEM});
    }
}

static void close_variation(Reader *reader) {
    Reading *game = &reader->game;
    if (game->depth == 0) {
        fail_game(reader, ORRERY_MALFORMED, "a \")\" closes no variation");
        return;
    }
    const Branch *branch = &reader->branches[game->depth - 1];
    while (game->record->position->plies > branch->plies)
        orrery_position_unmake(game->record->position);
    advance(reader, branch->move);
    keep_item(reader, (Item){.kind = CLOSE_ITEM});
}

static void read_mark(Reader *reader, long number) {
    if (number > MAX_MARK)
        fail_game(reader, ORRERY_MALFORMED, "a mark's number runs from $0 to $%d", MAX_MARK);
    else
        keep_item(reader, (Item){.kind = MARK_ITEM, .number = (int)number});
}

static void check_move_number(Reader *reader, long number) {
    int expected = orrery_position_move_number(reader->game.record->position);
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
            read_mark(reader, number);
    } else if ((length = scan_filler(text))) {
        if (*text != '.')
            note_repair(reader, "\"%s\" was left out", excerpt(text, length).text);
    } else if (*text == '(') {
        if (alive)
            open_variation(reader);
        game->depth++;
    } else if (*text == ')') {
        if (alive)
            close_variation(reader);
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
            take_notes(reader, add_comment(reader->game.record, result, strlen(result), reader->scratch),
                       reader->source.line, "");
        result = NULL;
    }
    consume(&reader->source, length);
    return result;
}
