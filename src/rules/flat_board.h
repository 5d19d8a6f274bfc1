// The ordinary board with edges, which orthodox chess and Space share.
#ifndef ORRERY_RULES_FLAT_BOARD_H
#define ORRERY_RULES_FLAT_BOARD_H

#include "rules/material.h"

static Step flat_step(Square from, int direction) {
    int file = file_of(from) + file_change(direction);
    int rank = rank_of(from) + rank_change(direction);
    bool inside = file >= 0 && file < 8 && rank >= 0 && rank < 8;
    return (Step){(int16_t)(inside ? square_at(file, rank) : NO_SQUARE), (uint8_t)direction, 0};
}

// Subtracting the nearest blocker below from the blockers above flips exactly the bits from one to the other.
HOT Bitboard line_attacks(Bitboard rising, Bitboard falling, Bitboard occupied) {
    Bitboard above = rising & occupied;
    Bitboard nearest_below = (Bitboard)1 << (63 ^ __builtin_clzll((falling & occupied) | 1));
    return (above ^ (above - nearest_below)) & (rising | falling);
}

HOT Bitboard rook_attacks(const Rules *rules, Square from, Bitboard occupied) {
    const Bitboard *ray = rules->geometry.ray[from];
    return line_attacks(ray[NORTH], ray[SOUTH], occupied) | line_attacks(ray[EAST], ray[WEST], occupied);
}

HOT Bitboard bishop_attacks(const Rules *rules, Square from, Bitboard occupied) {
    const Bitboard *ray = rules->geometry.ray[from];
    return line_attacks(ray[NORTH_EAST], ray[SOUTH_WEST], occupied) |
           line_attacks(ray[NORTH_WEST], ray[SOUTH_EAST], occupied);
}

// The squares to the east and west of these.
HOT Bitboard beside(Bitboard squares) {
    return (squares & ~H_FILE) << 1 | (squares & ~A_FILE) >> 1;
}

// A minor piece mates only a king hemmed in by its own men. A queen there can always take the knight; a queen
// or rook can always block the bishop; and a bishop on the checker's colour blocks no square that matters.
// Transfers only add defences, so none of this changes in Space.
static bool flat_can_mate(const Material *material, Colour winner) {
    const int *defenders = material->count[!winner];
    Force force = force_of(material, winner);
    switch (force) {
    case BARE_KING:
        return false;
    case LONE_KNIGHT:
        return men_of(material, !winner) > defenders[QUEEN];
    case LIGHT_BISHOPS:
    case DARK_BISHOPS:
        return defenders[PAWN] || defenders[KNIGHT] || material->bishops[!winner][force == LIGHT_BISHOPS];
    default:
        return true;
    }
}

#endif
