#include "notation/san.h"

#include "base/text.h"
#include "rules/history.h"
#include "rules/names.h"

#include <orrery/notation.h>
#include <string.h>

// The like pieces that can legally reach the same final cell.
typedef struct {
    bool on_other_level;
    bool on_level;
    bool on_file;
    bool on_rank;
} Rivals;

// `moves` has every legal move to the same square, and may have others.
static Rivals find_rivals(const Position *position, Move move, const Move *moves, size_t count) {
    Rivals rivals = {0};
    Cell from = move_from(move);
    for (size_t i = 0; i < count; i++) {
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

static char *write_ordinary_move(char *out, const Position *position, Move move, Rivals rivals) {
    Cell from = move_from(move);
    Role role = role_of(position->piece_on[from]);
    bool captures = captured_by(position, move) != NO_PIECE;
    if (rivals.on_other_level) {
        *out++ = level_letter(level_of(from));
        *out++ = ':';
    }
    if (role != PAWN)
        *out++ = role_letter(role);
    if (role == PAWN ? captures : rivals.on_level && (!rivals.on_file || rivals.on_rank))
        *out++ = square_name(from).text[0];
    if (role != PAWN && rivals.on_file)
        *out++ = square_name(from).text[1];
    if (captures)
        *out++ = 'x';
    CellName to = square_name(move_to(move));
    *out++ = to.text[0];
    *out++ = to.text[1];
    if (move_promotion(move)) {
        *out++ = '=';
        *out++ = role_letter(move_promotion(move));
    }
    return out;
}

size_t write_unmarked_san(San *out, const Position *position, Move move, const Move *moves, size_t count) {
    *out = move_kind(move) == CASTLING ? (San){"O-O-O"} : (San){""};
    char *end =
        move_kind(move) == CASTLING
            ? out->text + (file_of(move_to(move)) > FILE_E ? strlen("O-O") : strlen("O-O-O"))
            : write_ordinary_move(out->text, position, move, find_rivals(position, move, moves, count));
    if (has_transfers(position->rules)) {
        *end++ = '/';
        *end++ = level_letter(level_of(move_to(move)));
    }
    *end = '\0';
    return (size_t)(end - out->text);
}

char check_mark(const Position *position) {
    return !in_check(position) ? '\0' : has_legal_move(position) ? '+' : '#';
}

// On one board a pawn's SAN never depends on other moves.
static bool may_have_rivals(const Position *position, Move move) {
    Role role = role_of(position->piece_on[move_from(move)]);
    return has_transfers(position->rules) ||
           (role != PAWN && pieces_on(position, 0, position->turn, role) != bit(move_from(move)));
}

San san_of(const Position *position, Move move) {
    Move moves[MAX_MOVES];
    size_t count = may_have_rivals(position, move) ? legal_moves_to(moves, position, bit(move_to(move))) : 0;
    San san;
    size_t length = write_unmarked_san(&san, position, move, moves, count);
    Position after = *position;
    Undo undo;
    after.rules->kernel->make(&after, move, &undo);
    san.text[length] = check_mark(&after);
    san.text[length + 1] = '\0';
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
