#include "notation/fen.h"

#include "base/encoding.h"
#include "base/quick_text.h"
#include "base/report.h"
#include "notation/epd.h"
#include "rules/arguments.h"
#include "rules/history.h"
#include "rules/names.h"
#include "rules/setup.h"

#include <orrery/notation.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_FEN_LENGTH = 1024 };
enum { BOARD, TURN, FLAGS, EN_PASSANT_CELL, HALFMOVE_CLOCK, MOVE_NUMBER, FIELDS };

#define malformed(report, ...) refuse(report, ORRERY_MALFORMED, ORRERY_REASON_SYNTAX, __VA_ARGS__)

#define field_argument(field) input_argument(field, strlen(field))

static size_t count_parts(const char *text, size_t length, char separator) {
    size_t parts = 1;
    for (size_t i = 0; i < length; i++)
        parts += text[i] == separator;
    return parts;
}

// `level` is for messages: NO_LEVEL in a game of one board.
static orrery_status read_rank(Piece *squares, const char *text, size_t length, int rank, int level,
                               orrery_report *report) {
    int file = 0;
    for (size_t i = 0; i < length; i++) {
        Piece piece = read_piece(text[i]);
        if (!piece && (text[i] < '1' || text[i] > '8')) {
            size_t width = utf8_decode(text + i, length - i).length;
            return malformed(report, MSG_fen_not_a_piece, input_argument(text + i, width ? width : 1),
                             number_argument("rank", rank + 1), level_argument(level));
        }
        if (piece && file < 8)
            squares[square_at(file, rank)] = piece;
        file += piece ? 1 : text[i] - '0';
    }
    if (file != 8)
        return malformed(report, MSG_fen_rank_length, number_argument("rank", rank + 1),
                         level_argument(level), number_argument("count", file));
    return ORRERY_OK;
}

static orrery_status read_boards(Setup *setup, const Rules *rules, const char *text, orrery_report *report) {
    int levels = rules->variant->levels;
    size_t boards = count_parts(text, strlen(text), '|');
    if (boards != (size_t)levels)
        return malformed(report, MSG_fen_board_count, number_argument("count", (int64_t)boards),
                         GAME_ARGUMENTS(rules->variant), number_argument("levels", levels));
    for (int level = 0; level < levels; level++) {
        int named_level = levels > 1 ? level : NO_LEVEL;
        size_t ranks = count_parts(text, strcspn(text, "|"), '/');
        if (ranks != 8)
            return malformed(report, MSG_fen_rank_count, number_argument("count", (int64_t)ranks),
                             level_argument(named_level));
        for (int rank = 7; rank >= 0; rank--) {
            size_t length = strcspn(text, "/|");
            orrery_status status =
                read_rank(&setup->piece_on[cell_at(level, 0)], text, length, rank, named_level, report);
            if (status != ORRERY_OK)
                return status;
            text += length + (text[length] != '\0');
        }
    }
    return ORRERY_OK;
}

// Shredder FEN names a rook by its file.
static int castling_rook_file(char letter) {
    return letter == 'k' || letter == 'h' ? FILE_H : letter == 'q' || letter == 'a' ? FILE_A : -1;
}

static orrery_status read_flags(Setup *setup, const Rules *rules, const char *text, orrery_report *report) {
    for (const char *at = text; *at && strcmp(text, "-") != 0; at++) {
        char letter = lower_case(*at);
        int file = has_transfers(rules) ? letter - 'a' : castling_rook_file(letter);
        if (file < FILE_A || file > FILE_H)
            return malformed(report, has_transfers(rules) ? MSG_fen_bad_unmoved : MSG_fen_bad_castling,
                             field_argument(text));
        setup->unmoved |= unmoved_flag(letter == *at ? BLACK : WHITE, file);
    }
    return ORRERY_OK;
}

static orrery_status read_en_passant(Setup *setup, const Rules *rules, const char *text,
                                     orrery_report *report) {
    if (strcmp(text, "-") == 0)
        return ORRERY_OK;
    int level = has_transfers(rules) ? read_level(text[0]) : 0;
    const char *rest = text + has_transfers(rules);
    Square square = strlen(rest) == 2 ? read_square(rest) : NO_SQUARE;
    if (level == NO_LEVEL || square == NO_SQUARE)
        return malformed(report,
                         has_transfers(rules) ? MSG_fen_bad_en_passant_cell : MSG_fen_bad_en_passant_square,
                         field_argument(text));
    setup->en_passant = cell_at(level, square);
    return ORRERY_OK;
}

static orrery_status read_counter(int *out, const char *counter, const char *text, orrery_report *report) {
    if (!*text || text[strspn(text, "0123456789")] != '\0')
        return malformed(report, MSG_fen_bad_counter, keyword_argument("counter", counter),
                         field_argument(text));
    long value = strtol(text, NULL, 10);
    if (value > MAX_FEN_COUNTER)
        return refuse(report, ORRERY_TOO_LARGE, ORRERY_REASON_SYNTAX, MSG_fen_counter_too_large,
                      keyword_argument("counter", counter), number_argument("limit", MAX_FEN_COUNTER));
    *out = (int)value;
    return ORRERY_OK;
}

static orrery_status read_fields(Setup *setup, const Rules *rules, const char *const *fields,
                                 orrery_report *report) {
    orrery_status status = read_boards(setup, rules, fields[BOARD], report);
    if (status != ORRERY_OK)
        return status;
    char turn = lower_case(fields[TURN][0]);
    if ((turn != 'w' && turn != 'b') || fields[TURN][1] != '\0')
        return malformed(report, MSG_fen_bad_turn, field_argument(fields[TURN]));
    setup->turn = turn == 'w' ? WHITE : BLACK;

    int halfmove_clock = 0;
    status = read_flags(setup, rules, fields[FLAGS], report);
    if (status == ORRERY_OK)
        status = read_en_passant(setup, rules, fields[EN_PASSANT_CELL], report);
    if (status == ORRERY_OK)
        status = read_counter(&halfmove_clock, "halfmoveClock", fields[HALFMOVE_CLOCK], report);
    if (status == ORRERY_OK)
        status = read_counter(&setup->move_number, "moveNumber", fields[MOVE_NUMBER], report);
    setup->halfmove_clock = (uint32_t)halfmove_clock;
    if (setup->move_number == 0)
        setup->move_number = 1;
    return status;
}

// Spaces round the bars and slashes of the boards do not end the field.
static void remove_spaces_in_boards(char *text) {
    char *out = text;
    for (const char *at = text; *at; at++) {
        char next = at[strspn(at, " ")];
        bool after_separator = out > text && (out[-1] == '|' || out[-1] == '/');
        if (*at != ' ' || !(after_separator || next == '|' || next == '/'))
            *out++ = *at;
    }
    *out = '\0';
}

orrery_status read_setup(Setup *out, const Rules *rules, const char *fen, orrery_report *report) {
    char text[MAX_FEN_LENGTH + 1];
    if (plain_ascii(text, sizeof text, fen) > MAX_FEN_LENGTH)
        return refuse(report, ORRERY_TOO_LARGE, ORRERY_REASON_SYNTAX, MSG_fen_too_long,
                      number_argument("limit", MAX_FEN_LENGTH));
    // An address has underscores for spaces.
    for (char *at = text; (at = strchr(at, '_'));)
        *at = ' ';
    remove_spaces_in_boards(text);

    const char *fields[FIELDS] = {NULL, "w", "-", "-", "0", "1"};
    size_t count = 0;
    char *at = text + strspn(text, " ");
    for (bool more = *at; more && !(count > EN_PASSANT_CELL && starts_operations(at));) {
        if (count == FIELDS)
            return malformed(report, MSG_fen_extra_field, field_argument(at));
        fields[count++] = at;
        char *end = at + strcspn(at, " ;");
        at = end + strspn(end, " ");
        more = *at && *at != ';';
        at += *at == ';';
        *end = '\0';
    }
    read_operations(&fields[HALFMOVE_CLOCK], &fields[MOVE_NUMBER], at);
    if (count == 0)
        return malformed(report, MSG_fen_empty);

    *out = (Setup){.en_passant = NO_CELL};
    return read_fields(out, rules, fields, report);
}

orrery_status read_fen(Position *out, const Rules *rules, const char *fen, orrery_report *report) {
    Setup setup;
    orrery_status status = read_setup(&setup, rules, fen, report);
    return status == ORRERY_OK ? validate_setup(out, rules, &setup, report) : status;
}

orrery_status orrery_position_new(orrery_position **out, const Rules *rules, const char *fen,
                                  orrery_report *report) {
    report_clear(report);
    Position start;
    orrery_status status = read_fen(&start, rules, fen ? fen : rules->variant->start_fen, report);
    if (status != ORRERY_OK)
        return status;
    orrery_position *position = start_history(&start);
    if (!position)
        return out_of_memory(report);
    *out = position;
    return ORRERY_OK;
}

// A run of vacant squares overwrites its own count, since branches on a board's contents are hard to predict.
static char *write_rank(char *out, const Piece *pieces) {
    int empty = 0;
    for (int file = FILE_A; file <= FILE_H; file++) {
        bool is_vacant = !pieces[file];
        out -= is_vacant & (empty > 0);
        empty = (empty + 1) * is_vacant;
        *out++ = (char)(piece_letter(pieces[file]) + ('0' + empty) * is_vacant);
    }
    return out;
}

static void write_boards(Text *text, const Position *position) {
    char boards[MAX_LEVELS * 8 * (8 + 1)];
    char *end = boards;
    for (int level = 0; level < position->rules->variant->levels; level++) {
        for (int rank = 7; rank >= 0; rank--) {
            end = write_rank(end, &position->piece_on[cell_at(level, square_at(FILE_A, rank))]);
            *end++ = rank > 0 ? '/' : '|';
        }
    }
    add_bytes(text, boards, (size_t)(end - boards) - 1);
}

static void write_flags(Text *text, const Position *position) {
    unsigned flags = position->state.unmoved;
    if (!flags)
        text_char(text, '-');
    for (Colour side = WHITE; side <= BLACK; side++) {
        for (int i = 0; i < 8; i++) {
            int file = has_transfers(position->rules) ? FILE_A + i : FILE_H - i; // K comes before Q
            if (flags & unmoved_flag(side, file))
                text_char(text, unmoved_letter(position->rules, side, file));
        }
    }
}

void write_fen(Text *text, const Position *position) {
    write_boards(text, position);
    text_add(text, position->turn == WHITE ? " w " : " b ");
    write_flags(text, position);
    Cell en_passant = position->state.en_passant;
    text_char(text, ' ');
    text_add(text, en_passant == NO_CELL ? "-" : cell_name(position->rules, en_passant).text);
    text_char(text, ' ');
    add_number(text, position->state.halfmove_clock);
    text_char(text, ' ');
    add_number(text, (unsigned)position->ply / 2 + 1);
}

size_t orrery_position_fen(char *out, size_t size, const orrery_position *position) {
    Text text = text_into(out, size);
    write_fen(&text, &position->now);
    return text.length;
}
