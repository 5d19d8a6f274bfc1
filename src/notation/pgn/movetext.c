// Moves, marks and variations.
#include "base/text.h"
#include "notation/move_letters.h"
#include "notation/pgn/headings.h"
#include "notation/pgn/reader.h"
#include "notation/pgn/tokens.h"
#include "notation/san.h"
#include "rules/arguments.h"

#include <orrery/notation.h>
#include <string.h>

typedef struct {
    char text[MAX_MOVE_TEXT + 2]; // so that one that is too long is seen to be
} Word;

static Word word_of(const char *text, size_t length) {
    Word word;
    size_t kept = length < sizeof word.text ? length : sizeof word.text - 1;
    memcpy(word.text, text, kept);
    word.text[kept] = '\0';
    return word;
}

// Whether the move starts with a piece of the language that the reader was given.
static bool is_in_given_letters(const Reader *reader, const char *word, bool levels) {
    EnglishMove english;
    return reader->letters && to_english(&english, reader->letters, word, levels) &&
           strchr("KQRBN", english.text[0]);
}

// Says if the move is legal in another language. That replaces the cause in `reader->scratch`, unless the
// move starts as an English one does: Re2 may be a rook's mistake as well as a Spanish king's move.
static void suggest_letters(Reader *reader, const char *text, size_t length) {
    const Position *position = &cursor_of(reader->game.record)->now;
    Word word = word_of(text, length);
    bool looks_english = *text == 'R' || *text == 'K' || (*text >= 'a' && *text <= 'h');
    ForeignReading foreign;
    if ((looks_english && reader->game.has_english_letters) ||
        is_in_given_letters(reader, word.text, has_transfers(position->rules)) ||
        !find_foreign_reading(&foreign, position, word.text, NO_MOVE))
        return;
    if (!looks_english || reader->letters)
        report_clear(reader->scratch);
    report_add(reader->scratch, (orrery_note){.reason = ORRERY_REASON_SYNTAX},
               MESSAGE(MSG_move_foreign_letters, input_argument(text, length),
                       FOREIGN_ARGUMENTS(position, foreign)));
}

static void fail_at_move(Reader *reader, orrery_status status, const char *text, size_t length) {
    const Position *position = &cursor_of(reader->game.record)->now;
    if (status != ORRERY_AMBIGUOUS)
        suggest_letters(reader, text, length);
    const orrery_note *cause;
    for (size_t i = 0; (cause = orrery_report_note(reader->scratch, i)); i++) {
        orrery_note note = *cause;
        note.line = reader->source.line;
        report_add(reader->game.report, note,
                   i > 0 ? spec_of(cause->message)
                         : MESSAGE(MSG_pgn_bad_move, number_argument("number", position->ply / 2 + 1),
                                   side_argument(position->turn), input_argument(text, length),
                                   cause_argument(cause->message)));
    }
    report_clear(reader->scratch);
    take_failure(reader, status);
}

static orrery_status try_move(Move *out, const Reader *reader, const char *text, size_t length,
                              orrery_report *report) {
    return orrery_move_read_in(out, cursor_of(reader->game.record), word_of(text, length).text,
                               reader->letters ? reader->letters->code : NULL, report);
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
    const Position *position = &cursor_of(reader->game.record)->now;
    San san = san_of(position, move);
    EnglishMove english;
    if (!reader->letters ||
        !to_english(&english, reader->letters, word_of(text, read).text, has_transfers(position->rules)) ||
        strcmp(english.text, san.text) != 0)
        note_repair(reader, MSG_repair_spelling, input_argument(text, read),
                    name_argument("reading", san.text));
    take_failure(reader, add_move(reader->game.record, move, reader->scratch));
    return read;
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
    reader->game.has_english_letters |= *text < 'a' && *text != 'O';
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

// A record has no null moves. In the main line one would hide how the game ended, unless it comes last.
static void read_null_move(Reader *reader, const char *text, size_t length) {
    const char *result;
    if (reader->game.depth > 0) {
        note_repair(reader, MSG_repair_null_move, input_argument(text, length));
        read_null_variation(reader);
        return;
    }
    if (ends_moves(text + length) || scan_result(&result, past_comments(text + length)))
        keep_as_comment(reader, text, length);
    else
        fail_game(reader, ORRERY_ILLEGAL, MSG_pgn_null_move, input_argument(text, length));
    consume(&reader->source, length);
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
    bool alive = reader->game.status == ORRERY_OK;
    size_t length = *text >= 'A' && alive && !reader->letters ? read_standard_move(reader, text) : 0;
    if (length == 0 && alive && (*text < '1' || *text > '9') && (length = scan_null_move(text)) > 0) {
        read_null_move(reader, text, length);
        return NULL;
    }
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
