#include "base/report.h"
#include "base/text.h"
#include "notation/explain/illegal_move.h"
#include "notation/move_pattern.h"
#include "notation/san.h"
#include "rules/arguments.h"
#include "rules/history.h"
#include "rules/names.h"

#include <orrery/notation.h>
#include <string.h>

static bool has_named_rook(const Pattern *pattern, Move castling) {
    return !pattern->onto_rook ||
           file_of(castling_rook_from(castling)) == (pattern->castling_file == FILE_G ? FILE_H : FILE_A);
}

static bool matches(const Pattern *pattern, const Position *position, Move move) {
    return names_piece(pattern, position, move_from(move)) &&
           (pattern->castling_file == UNSPECIFIED ||
            (move_kind(move) == CASTLING && has_named_rook(pattern, move))) &&
           (pattern->to_level == UNSPECIFIED || pattern->to_level == level_of(move_to(move))) &&
           (pattern->promotion == NO_ROLE || pattern->promotion == move_promotion(move));
}

static size_t find_matches(Move *out, const Pattern *pattern, const Position *position) {
    size_t count = 0;
    Bitboard targets =
        pattern->onto_rook ? rank_mask(position->turn, 0) : bit(pattern_target(pattern, position->turn));
    for (size_t i = 0, all = legal_moves_to(out, position, targets); i < all; i++)
        if (matches(pattern, position, out[i]))
            out[count++] = out[i];

    // A capture mark narrows the choice, but a wrong one does not spoil a move.
    size_t captures = 0;
    for (size_t i = 0; pattern->captures && i < count; i++)
        if (captured_by(position, out[i]))
            out[captures++] = out[i];
    return captures ? captures : count;
}

static size_t distinct_cells(Cell *out, const Move *moves, size_t count, bool starts) {
    size_t found = 0;
    for (Cell cell = 0; cell < MAX_CELLS; cell++) {
        size_t i = 0;
        while (i < count && (starts ? move_from(moves[i]) : move_to(moves[i])) != cell)
            i++;
        if (i < count)
            out[found++] = cell;
    }
    return found;
}

static orrery_status refuse_ambiguous(const Position *position, const char *typed, const Move *moves,
                                      size_t count, orrery_report *report) {
    Cell cells[MAX_CELLS];
    orrery_note note = {.reason = ORRERY_REASON_WHICH_PIECE,
                        .cells = cells,
                        .cell_count = distinct_cells(cells, moves, count, true),
                        .candidates = moves,
                        .candidate_count = count};
    MessageId id = MSG_move_which_piece;
    if (note.cell_count == 1) {
        note.cell_count = distinct_cells(cells, moves, count, false);
        note.reason = note.cell_count > 1 ? ORRERY_REASON_WHICH_LEVEL : ORRERY_REASON_WHICH_PROMOTION;
        id = note.cell_count > 1 ? MSG_move_which_level : MSG_move_which_promotion;
        if (square_of(cells[0]) != square_of(cells[note.cell_count - 1])) {
            note.reason = ORRERY_REASON_WHICH_CASTLING;
            id = MSG_move_which_castling;
        }
    }
    List candidates = {0};
    for (size_t i = 0; i < count; i++)
        list_add(&candidates, san_of(position, moves[i]).text);
    report_add(report, note, MESSAGE(id, input_argument(typed, strlen(typed)), LIST_ARGUMENTS(candidates)));
    return ORRERY_AMBIGUOUS;
}

// The standard reading wins if it fits. Failing that, the others stand as equals.
static size_t match_readings(Move *out, const Pattern *patterns, size_t readings, const Position *position) {
    size_t count = find_matches(out, &patterns[0], position);
    if (count > 0)
        return count;
    for (size_t reading = 1; reading < readings; reading++) {
        Move more[MAX_MOVES];
        for (size_t i = 0, found = find_matches(more, &patterns[reading], position); i < found; i++)
            if (reading == 1 || !matches(&patterns[1], position, more[i]))
                out[count++] = more[i];
    }
    return count;
}

// Someone who has seen a cell such as Cf3 may type it, and it reads as a pawn's capture. Be4 is a bishop's
// move.
static bool is_cell_name(const char *text) {
    return strlen(text) == 3 && (text[0] == 'A' || text[0] == 'C') && read_square(text + 1) != NO_SQUARE;
}

orrery_status read_english_move(Move *out, const Position *position, const char *typed,
                                orrery_report *report) {
    bool levels = has_transfers(position->rules);
    char text[MAX_MOVE_TEXT + 1];
    Pattern patterns[MAX_READINGS];
    size_t readings =
        plain_ascii(text, sizeof text, typed) <= MAX_MOVE_TEXT ? read_patterns(patterns, text, levels) : 0;
    if (readings == 0)
        return refuse(report, ORRERY_MALFORMED, ORRERY_REASON_SYNTAX, MSG_move_unreadable,
                      input_argument(typed, strlen(typed)),
                      text_argument("others", ORRERY_ARGUMENT_LIST, levels ? "e4/B, Nf3/A" : "e4, Nf3"),
                      text_argument("last", ORRERY_ARGUMENT_LIST, levels ? "Ce2Be4" : "e2e4"));

    readings = read_king_onto_rook(patterns, readings, position);
    Move moves[MAX_MOVES];
    size_t count = match_readings(moves, patterns, readings, position);
    *out = count > 0 ? moves[0] : NO_MOVE;
    if (count > 1)
        return refuse_ambiguous(position, typed, moves, count, report);
    if (count == 0 && levels && is_cell_name(text)) {
        Cell cell = cell_at(read_level(text[0]), read_square(text + 1));
        return refuse(report, ORRERY_MALFORMED, ORRERY_REASON_SYNTAX, MSG_move_is_a_cell,
                      cell_argument("cell", position->rules, cell), square_argument("square", cell),
                      level_argument(level_of(cell)));
    }
    if (count == 0) {
        explain_patterns(report, position, patterns, readings);
        return ORRERY_ILLEGAL;
    }
    return ORRERY_OK;
}

// In SAN the last digit is the target's rank.
static Square target_named(const Position *position, const char *text, size_t length) {
    if (*text == 'O')
        return square_at(length > 3 && text[3] == '-' ? FILE_C : FILE_G, rank_for(position->turn, 0));
    while (length >= 2 && (text[length - 1] < '1' || text[length - 1] > '8'))
        length--;
    return length >= 2 ? read_square(text + length - 2) : NO_SQUARE;
}

// The pieces that a move of the shape "e4", "exd5", "Nf3" or "Nxf3" could start from, pins and checks aside.
static Bitboard plain_starts(const Position *position, const char *text, size_t length, Square to) {
    Colour us = position->turn;
    Bitboard empty = ~occupied_on(position, 0);
    if (length == 2) {
        Bitboard behind = pushed(bit(to) & empty & ~(RANK_1 | RANK_8), !us);
        behind |= pushed(behind & empty & rank_mask(us, 2), !us);
        return behind & pieces_on(position, 0, us, PAWN);
    }
    if (length == 4 && text[0] >= 'a' && text[0] <= 'h' && text[1] == 'x') {
        Bitboard victim = position->board[0].colour[!us] & bit(to) & ~(RANK_1 | RANK_8);
        Bitboard pawns = pieces_on(position, 0, us, PAWN) & A_FILE << (text[0] - 'a');
        return victim ? position->rules->geometry.pawn_attacks[!us][to] & pawns : 0;
    }
    bool fits = length == 3 ? empty & bit(to)
                            : length == 4 && text[1] == 'x' && (position->board[0].colour[!us] & bit(to));
    Role role = fits && *text < 'a' ? read_role(*text) : NO_ROLE;
    if (role <= PAWN)
        return 0;
    const Rules *rules = position->rules;
    return rules->kernel->attacks(rules, (Piece)role, to, ~empty) & pieces_on(position, 0, us, role);
}

// Most moves on one board are found without generating the others. NO_MOVE leaves the question open.
static Move find_plain_move(const Position *position, const char *text, size_t length, Square to) {
    if (has_transfers(position->rules) || text[length - 2] != 'a' + file_of(to))
        return NO_MOVE;
    Bitboard starts = plain_starts(position, text, length, to);
    if (!starts || (starts & (starts - 1)))
        return NO_MOVE;
    Square from = first_square(starts);
    Cell king = from == position->king[position->turn] ? to : position->king[position->turn];
    Bitboard occupied = (occupied_on(position, 0) ^ starts) | bit(to);
    Bitboard checkers = position->rules->kernel->attackers(position, king, !position->turn, occupied);
    return checkers & ~bit(to) ? NO_MOVE : encode_move(from, to, PLAIN, 0);
}

Move read_exact_san(const Position *position, const char *text, size_t length) {
    Square target = length >= 2 ? target_named(position, text, length) : NO_SQUARE;
    if (target == NO_SQUARE)
        return NO_MOVE;
    bool ends_with_target = text[length - 1] == '1' + rank_of(target) && *text != 'O';
    Move plain = ends_with_target ? find_plain_move(position, text, length, target) : NO_MOVE;
    if (plain != NO_MOVE)
        return plain;
    Move moves[MAX_MOVES];
    size_t count = legal_moves_to(moves, position, bit(target));
    for (size_t i = 0; i < count; i++) {
        San san;
        if (write_unmarked_san(&san, position, moves[i], moves, count) == length &&
            memcmp(san.text, text, length) == 0)
            return moves[i];
    }
    return NO_MOVE;
}
