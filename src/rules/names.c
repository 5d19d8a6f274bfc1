#include "rules/names.h"

#include "base/text.h"

CellName square_name(Cell cell) {
    return (CellName){{(char)('a' + file_of(cell)), (char)('1' + rank_of(cell))}};
}

CellName cell_name(const Rules *rules, Cell cell) {
    CellName square = square_name(cell);
    if (!has_transfers(rules))
        return square;
    return (CellName){{level_letter(level_of(cell)), square.text[0], square.text[1]}};
}

Square read_square(const char *text) {
    char file = lower_case(text[0]);
    if (file < 'a' || file > 'h' || text[1] < '1' || text[1] > '8')
        return NO_SQUARE;
    return square_at(file - 'a', text[1] - '1');
}

int read_level(char letter) {
    int level = upper_case(letter) - 'A';
    return level >= 0 && level < MAX_LEVELS ? level : NO_LEVEL;
}

Role read_role(char letter) {
    for (Role role = PAWN; role <= KING; role++)
        if (role_letter(role) == upper_case(letter))
            return role;
    return NO_ROLE;
}

Piece read_piece(char letter) {
    Role role = read_role(letter);
    return role == NO_ROLE ? NO_PIECE : make_piece(letter == upper_case(letter) ? WHITE : BLACK, role);
}

char level_letter(int level) {
    return (char)('A' + level);
}

char role_letter(Role role) {
    return piece_letter(make_piece(WHITE, role));
}

char unmoved_letter(const Rules *rules, Colour side, int file) {
    if (has_transfers(rules))
        return (char)((side == WHITE ? 'A' : 'a') + file);
    return piece_letter(make_piece(side, file == FILE_H ? KING : QUEEN));
}

const char *role_name(Role role) {
    static const char *const NAMES[ROLES] = {"piece", "pawn", "knight", "bishop", "rook", "queen", "king"};
    return NAMES[role];
}

const char *side_name(Colour colour) {
    return colour == WHITE ? "White" : "Black";
}
