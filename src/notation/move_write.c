#include "notation/san.h"

#include "base/text.h"
#include "rules/history.h"
#include "rules/names.h"

#include <orrery/notation.h>

// The like pieces that can legally reach the same final cell.
typedef struct {
    bool on_other_level;
    bool on_level;
    bool on_file;
    bool on_rank;
} Rivals;

static Rivals find_rivals(const Position *position, Move move) {
    Rivals rivals = {0};
    Cell from = move_from(move);
    Move moves[MAX_MOVES];
    for (size_t i = 0, count = legal_moves_to(moves, position, bit(move_to(move))); i < count; i++) {
        Cell other = move_from(moves[i]);
        if (other == from || move_to(moves[i]) != move_to(move) ||
            position->piece_on[other] != position->piece_on[from])
            continue;
        if (level_of(other) != level_of(from)) {
            rivals.on_other_level = true;
            continue;
        }
        rivals.on_level = true;
        rivals.on_file |= file_of(other) == file_of(from);
        rivals.on_rank |= rank_of(other) == rank_of(from);
    }
    return rivals;
}

static void write_ordinary_move(Text *text, const Position *position, Move move) {
    Role role = role_of(position->piece_on[move_from(move)]);
    bool captures = captured_by(position, move) != NO_PIECE;
    Rivals rivals = find_rivals(position, move);
    CellName from = square_name(move_from(move));
    if (rivals.on_other_level) {
        text_char(text, level_letter(level_of(move_from(move))));
        text_char(text, ':');
    }
    if (role != PAWN)
        text_char(text, role_letter(role));
    if (role == PAWN ? captures : rivals.on_level && (!rivals.on_file || rivals.on_rank))
        text_char(text, from.text[0]);
    if (role != PAWN && rivals.on_file)
        text_char(text, from.text[1]);
    if (captures)
        text_char(text, 'x');
    text_add(text, square_name(move_to(move)).text);
    if (move_promotion(move)) {
        text_char(text, '=');
        text_char(text, role_letter(move_promotion(move)));
    }
}

San san_of(const Position *position, Move move) {
    San san;
    Text text = text_into(san.text, sizeof san.text);
    if (move_kind(move) == CASTLING)
        text_add(&text, file_of(move_to(move)) > FILE_E ? "O-O" : "O-O-O");
    else
        write_ordinary_move(&text, position, move);
    if (has_transfers(position->rules)) {
        text_char(&text, '/');
        text_char(&text, level_letter(level_of(move_to(move))));
    }
    Position after = *position;
    Undo undo;
    after.rules->kernel->make(&after, move, &undo);
    if (in_check(&after))
        text_char(&text, has_legal_move(&after) ? '+' : '#');
    return san;
}

size_t orrery_move_san(char *out, size_t size, const orrery_position *position, Move move) {
    Text text = text_into(out, size);
    if (is_legal(&position->now, move))
        text_add(&text, san_of(&position->now, move).text);
    return text.length;
}

size_t orrery_move_uci(char *out, size_t size, const Rules *rules, Move move) {
    Text text = text_into(out, size);
    if (move == NO_MOVE) {
        text_add(&text, "0000");
        return text.length;
    }
    text_add(&text, cell_name(rules, move_from(move)).text);
    text_add(&text, cell_name(rules, move_to(move)).text);
    if (move_promotion(move) != NO_ROLE && move_promotion(move) < KING)
        text_char(&text, lower_case(role_letter(move_promotion(move))));
    return text.length;
}

size_t orrery_cell_name(char *out, size_t size, const Rules *rules, Cell cell) {
    Text text = text_into(out, size);
    if (is_cell(rules, cell))
        text_add(&text, cell_name(rules, cell).text);
    return text.length;
}
