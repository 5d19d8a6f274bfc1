// Who attacks what. Like every file here, it is compiled once for each game: GAME_HEADER supplies LEVELS,
// rook_attacks, bishop_attacks, beside and, where there are several levels, transfer_squares.
#ifndef ORRERY_KERNEL_ATTACKS_H
#define ORRERY_KERNEL_ATTACKS_H

#include "rules/position.h"

#include GAME_HEADER

// A constant in the games that have one board.
HOT int level_in_game(Cell cell) {
    return LEVELS == 1 ? 0 : level_of(cell);
}

HOT Bitboard pawn_attacks(Bitboard pawns, Colour colour) {
    return beside(pushed(pawns, colour));
}

HOT Bitboard straight_sliders(const Board *board) {
    return board->role[ROOK] | board->role[QUEEN];
}

HOT Bitboard diagonal_sliders(const Board *board) {
    return board->role[BISHOP] | board->role[QUEEN];
}

HOT Bitboard piece_attacks(const Rules *rules, Piece piece, Square from, Bitboard occupied) {
    switch (role_of(piece)) {
    case PAWN:
        return rules->geometry.pawn_attacks[colour_of(piece)][from];
    case BISHOP:
        return bishop_attacks(rules, from, occupied);
    case ROOK:
        return rook_attacks(rules, from, occupied);
    case QUEEN:
        return bishop_attacks(rules, from, occupied) | rook_attacks(rules, from, occupied);
    default:
        return rules->geometry.reach[role_of(piece)][from];
    }
}

// A piece that is missing from `occupied` counts as gone.
HOT_LARGE Bitboard attackers(const Position *position, Cell cell, Colour side, Bitboard occupied) {
    const Rules *rules = position->rules;
    const Geometry *geometry = &rules->geometry;
    const Board *board = &position->board[level_in_game(cell)];
    Square square = square_of(cell);
    Bitboard found = (geometry->pawn_attacks[!side][square] & board->role[PAWN]) |
                     (geometry->reach[KNIGHT][square] & board->role[KNIGHT]) |
                     (geometry->reach[KING][square] & board->role[KING]) |
                     (rook_attacks(rules, square, occupied) & straight_sliders(board)) |
                     (bishop_attacks(rules, square, occupied) & diagonal_sliders(board));
    return found & board->colour[side] & occupied;
}

// Those of `squares` that a side does not attack.
HOT Bitboard safe_squares(const Position *position, int level, Bitboard squares, Colour side,
                          Bitboard occupied) {
    const Rules *rules = position->rules;
    const Geometry *geometry = &rules->geometry;
    const Board *board = &position->board[level];
    Bitboard theirs = board->colour[side];
    if (!squares || !theirs)
        return squares;
    if (!(squares & (squares - 1))) // for one square, it is quicker to look from there
        return attackers(position, cell_at(level, first_square(squares)), side, occupied) ? 0 : squares;
    squares &= ~pawn_attacks(theirs & board->role[PAWN], side);
    if (level_in_game(position->king[side]) == level)
        squares &= ~geometry->reach[KING][square_of(position->king[side])];
    for (Bitboard left = theirs & board->role[KNIGHT]; left;)
        squares &= ~geometry->reach[KNIGHT][pop_square(&left)];
    for (Bitboard left = theirs & diagonal_sliders(board); left;) {
        Square slider = pop_square(&left);
        if (geometry->reach[BISHOP][slider] & squares)
            squares &= ~bishop_attacks(rules, slider, occupied);
    }
    for (Bitboard left = theirs & straight_sliders(board); left;) {
        Square slider = pop_square(&left);
        if (geometry->reach[ROOK][slider] & squares)
            squares &= ~rook_attacks(rules, slider, occupied);
    }
    return squares;
}

// What the king's safety asks of the other pieces on its level.
typedef struct {
    Bitboard answers; // the squares that block or capture every check; everywhere if there is none
    Bitboard pinned;
    Bitboard pin[64]; // for a pinned piece, the squares that lie on every route that pins it, or end it
} Threats;

// One slider may bear on the king by several routes, and each is a check or a pin of its own.
HOT void add_slider_threats(Threats *threats, const Geometry *geometry, Square king, Bitboard sliders,
                            unsigned directions, Bitboard occupied, Bitboard ours) {
    while (sliders) {
        Square slider = pop_square(&sliders);
        for (Bitboard ways = geometry->directions[king][slider] & directions; ways;) {
            Bitboard route = geometry->between[king][pop_square(&ways)][slider];
            Bitboard blockers = route & occupied;
            if (blockers & (blockers - 1))
                continue;
            route |= bit(slider);
            if (!blockers) {
                threats->answers &= route;
            } else if (blockers & ours) {
                Bitboard *pin = &threats->pin[first_square(blockers)];
                *pin = threats->pinned & blockers ? *pin & route : route;
                threats->pinned |= blockers;
            }
        }
    }
}

HOT void find_threats(Threats *threats, const Position *position, Colour us) {
    const Geometry *geometry = &position->rules->geometry;
    const Board *board = &position->board[level_in_game(position->king[us])];
    Square king = square_of(position->king[us]);
    Bitboard theirs = board->colour[!us];
    Bitboard leapers = theirs & ((geometry->pawn_attacks[us][king] & board->role[PAWN]) |
                                 (geometry->reach[KNIGHT][king] & board->role[KNIGHT]));
    threats->answers = !leapers ? EVERYWHERE : leapers & (leapers - 1) ? 0 : leapers;
    threats->pinned = 0;

    // Most sliders on the king's lines stand behind pieces of their own.
    Bitboard straight = theirs & straight_sliders(board) & geometry->reach[ROOK][king];
    Bitboard diagonal = theirs & diagonal_sliders(board) & geometry->reach[BISHOP][king];
    if (straight)
        add_slider_threats(threats, geometry, king, straight & rook_attacks(position->rules, king, theirs),
                           STRAIGHT_DIRECTIONS, board->role[ANY_ROLE], board->colour[us]);
    if (diagonal)
        add_slider_threats(threats, geometry, king, diagonal & bishop_attacks(position->rules, king, theirs),
                           DIAGONAL_DIRECTIONS, board->role[ANY_ROLE], board->colour[us]);
}

#endif
