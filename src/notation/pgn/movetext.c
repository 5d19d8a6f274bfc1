// Moves, marks and variations.
#include "base/text.h"
#include "notation/move_pattern.h"
#include "notation/pgn/reader.h"
#include "notation/pgn/tokens.h"
#include "notation/san.h"
#include "rules/arguments.h"

#include <orrery/notation.h>
#include <string.h>

static void fail_at_move(Reader *reader, orrery_status status, const char *text, size_t length) {
    const Position *position = &cursor_of(reader->game.record)->now;
    const orrery_note *cause = orrery_report_note(reader->scratch, 0);
    if (cause) {
        orrery_note note = *cause;
        note.line = reader->source.line;
        report_add(reader->game.report, note,
                   MESSAGE(MSG_pgn_bad_move, number_argument("number", position->ply / 2 + 1),
                           side_argument(position->turn), input_argument(text, length),
                           cause_argument(cause->message)));
    }
    report_clear(reader->scratch);
    take_failure(reader, status);
}

static orrery_status try_move(Move *out, const Reader *reader, const char *text, size_t length,
                              orrery_report *report) {
    char word[MAX_MOVE_TEXT + 2];
    size_t kept = length < sizeof word ? length : sizeof word - 1;
    memcpy(word, text, kept);
    word[kept] = '\0';
    return orrery_move_read(out, cursor_of(reader->game.record), word, report);
}

static bool is_castling_letter(char c) {
    return c == '0' || lower_case(c) == 'o';
}

// A move may have been typed with spaces in it: "e8 = Q", "e2 - e4", "0 - 0". Two words that could each be a
// move are never joined, and a lone N may be the sign for a novelty. Returns the longest reading's length, or
// 0.
static size_t read_spaced_move(Move *out, const Reader *reader, const char *text, size_t first_length) {
    enum { MOST_PARTS = 5 };
    size_t found = 0;
    size_t end = first_length;
    bool whole = looks_like_move(text, first_length);
    for (int parts = 1; parts < MOST_PARTS && !(first_length == 1 && *text == 'N'); parts++) {
        const char *part = text + end + (text[end] == ' ');
        size_t length = part[0] == '(' && part[1] > ' ' && part[2] == ')' ? 3 : scan_word(part);
        bool was_whole = whole;
        whole = looks_like_move(part, length);
        if (length == 0 || (whole && was_whole) ||
            (is_castling_letter(text[end - 1]) && is_castling_letter(*part)))
            break;
        end = (size_t)(part - text) + length;
        if (try_move(out, reader, text, end, NULL) == ORRERY_OK)
            found = end;
    }
    return found;
}

// Returns the length of what it read.
static size_t read_move(Reader *reader, const char *text, size_t length) {
    Move move = NO_MOVE;
    orrery_status status = try_move(&move, reader, text, length, reader->scratch);
    size_t read = status == ORRERY_OK ? length : read_spaced_move(&move, reader, text, length);
    if (read == 0) {
        fail_at_move(reader, status, text, length);
        return length;
    }
    report_clear(reader->scratch);
    note_repair(reader, MSG_repair_spelling, input_argument(text, read),
                name_argument("reading", san_of(&cursor_of(reader->game.record)->now, move).text));
    take_failure(reader, add_move(reader->game.record, move, reader->scratch));
    return read;
}

static void keep_as_comment(Reader *reader, const char *text, size_t length) {
    note_repair(reader, MSG_repair_comment, input_argument(text, length));
    if (reader->game.status == ORRERY_OK)
        take_failure(reader, add_comment(reader->game.record, text, length, reader->scratch));
}

// Nearly every word of nearly every file is a move just as we would write it. Returns its length, or 0 with
// nothing changed.
static size_t read_standard_move(Reader *reader, const char *text) {
    orrery_record *record = reader->game.record;
    size_t length = scan_word(text);
    char mark = length > 0 && (text[length - 1] == '+' || text[length - 1] == '#') ? text[length - 1] : '\0';
    size_t unmarked = length - (mark != '\0');
    const Position *position = &cursor_of(record)->now;
    Move move = read_exact_san(position, text, unmarked);
    if (move == NO_MOVE)
        return 0;
    take_failure(reader, add_move(record, move, reader->scratch));
    char proper = check_mark(position);
    if (proper != mark) {
        San san = {""};
        memcpy(san.text, text, unmarked);
        san.text[unmarked] = proper;
        note_repair(reader, MSG_repair_spelling, input_argument(text, length),
                    name_argument("reading", san.text));
    }
    return length;
}

static void check_move_number(Reader *reader, long number) {
    int expected = orrery_position_move_number(cursor_of(reader->game.record));
    if (number != expected)
        note_repair(reader, MSG_repair_move_number, number_argument("number", expected),
                    number_argument("written", number));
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
        length += game->depth == 0 && text[length] == ')'; // as in "1) e4"
    } else if ((length = scan_mark(&number, text))) {
        if (alive)
            take_failure(reader, add_mark(game->record, number, reader->scratch));
    } else if ((length = scan_filler(text))) {
        if (*text != '.')
            note_repair(reader, MSG_repair_left_out, input_argument(text, length));
    } else if ((length = scan_remark(text))) {
        keep_as_comment(reader, text, length);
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
            length = read_move(reader, text, length ? length : 1);
    }
    return length ? length : 1;
}

// As in "(1-0)".
static size_t scan_bracketed_result(const char **out, const char *text) {
    const char *result = NULL;
    size_t length = *text == '(' ? scan_result(&result, text + 1) : 0;
    if (length == 0 || text[length + 1] != ')')
        return 0;
    *out = result;
    return length + 2;
}

const char *read_movetext(Reader *reader) {
    const char *text = peek(&reader->source);
    const char *result = NULL;
    size_t length = *text >= 'A' && reader->game.status == ORRERY_OK ? read_standard_move(reader, text) : 0;
    length = length ? length : scan_result(&result, text);
    if (length == 0 && reader->game.depth == 0)
        length = scan_bracketed_result(&result, text);
    if (length == 0) {
        length = read_token(reader, text);
    } else if (result && reader->game.depth > 0 && text[length + strspn(text + length, " \n")] == ')') {
        // The standard has no result for a variation, but what the annotator meant can be kept.
        keep_as_comment(reader, result, strlen(result));
        result = NULL;
    } else if (result && length > 1 && (length != strlen(result) || memcmp(text, result, length) != 0)) {
        note_repair(reader, MSG_repair_spelling, input_argument(text, length),
                    name_argument("reading", result));
    }
    consume(&reader->source, length + (result && text[length] == '.'));
    return result;
}
