// The letters and words for squares, pieces and sides.
#ifndef ORRERY_RULES_NAMES_H
#define ORRERY_RULES_NAMES_H

#include "rules/rules.h"

typedef struct {
    char text[4];
} CellName;

CellName square_name(Cell cell);

// With its level in Space.
CellName cell_name(const Rules *rules, Cell cell);

// Each reader accepts either case, and returns NO_SQUARE, NO_LEVEL, NO_ROLE or NO_PIECE for anything else.
Square read_square(const char *text);
int read_level(char letter);
Role read_role(char letter);
Piece read_piece(char letter);

char level_letter(int level);
char role_letter(Role role);
char unmoved_letter(const Rules *rules, Colour side, int file); // in a FEN's third field
const char *role_name(Role role);
const char *side_name(Colour colour);

// 0 for NO_PIECE.
HOT char piece_letter(Piece piece) {
    return "\0PNBRQK\0\0pnbrqk"[piece];
}

#endif
