// The ordinary board with edges, which orthodox chess and Space share.
#ifndef ORRERY_RULES_FLAT_BOARD_H
#define ORRERY_RULES_FLAT_BOARD_H

#include "rules/material.h"

// For the evaluation. DRAWN_LEAD is the most, in pawns, that a side without pawns can be ahead and not win.
#define HAS_EDGE_FILES true
enum { DRAWN_LEAD = 3 };

static Step flat_step(Square from, int direction) {
    int file = file_of(from) + file_change(direction);
    int rank = rank_of(from) + rank_change(direction);
    bool inside = file >= 0 && file < 8 && rank >= 0 && rank < 8;
    return (Step){(int16_t)(inside ? square_at(file, rank) : NO_SQUARE), (uint8_t)direction, 0};
}

enum { FILE_LINE, RANK_LINE, RISING_LINE, FALLING_LINE, LINES };

// Only the six inner squares of a line can block anything, and one multiplication gathers them into an index.
typedef struct {
    struct {
        Bitboard inner;
        uint64_t gather;
    } line[64][LINES];
    Bitboard attacks[64][LINES][64];
} FlatTables;

HOT size_t line_index(const FlatTables *tables, Square from, int line, Bitboard occupied) {
    return (size_t)((occupied & tables->line[from][line].inner) * tables->line[from][line].gather >> 58);
}

static Bitboard walk_ray(const Geometry *geometry, Square from, int direction, Bitboard occupied) {
    Bitboard hidden = 0;
    for (Bitboard left = geometry->ray[from][direction] & occupied; left;)
        hidden |= geometry->ray[pop_square(&left)][direction];
    return geometry->ray[from][direction] & ~hidden;
}

static void build_flat_tables(Rules *rules) {
    static const int HEADINGS[LINES] = {NORTH, EAST, NORTH_EAST, SOUTH_EAST};
    FlatTables *tables = (FlatTables *)rules->tables;
    const Geometry *geometry = &rules->geometry;
    for (Square from = 0; from < 64; from++) {
        for (int line = 0; line < LINES; line++) {
            int out = HEADINGS[line];
            int back = reverse_direction(out);
            Bitboard ends =
                (line == FILE_LINE ? 0 : A_FILE | H_FILE) | (line == RANK_LINE ? 0 : RANK_1 | RANK_8);
            Bitboard inner = (geometry->ray[from][out] | geometry->ray[from][back]) & ~ends;
            tables->line[from][line].inner = inner;
            tables->line[from][line].gather =
                line == FILE_LINE ? 0x0080402010080400U >> file_of(from) : A_FILE << 1;
            Bitboard occupied = 0;
            do {
                tables->attacks[from][line][line_index(tables, from, line, occupied)] =
                    walk_ray(geometry, from, out, occupied) | walk_ray(geometry, from, back, occupied);
                occupied = (occupied - inner) & inner; // the next subset
            } while (occupied);
        }
    }
}

HOT Bitboard line_attacks(const Rules *rules, Square from, int line, Bitboard occupied) {
    const FlatTables *tables = (const FlatTables *)rules->tables;
    return tables->attacks[from][line][line_index(tables, from, line, occupied)];
}

HOT Bitboard rook_attacks(const Rules *rules, Square from, Bitboard occupied) {
    return line_attacks(rules, from, FILE_LINE, occupied) | line_attacks(rules, from, RANK_LINE, occupied);
}

HOT Bitboard bishop_attacks(const Rules *rules, Square from, Bitboard occupied) {
    return line_attacks(rules, from, RISING_LINE, occupied) |
           line_attacks(rules, from, FALLING_LINE, occupied);
}

// The squares to the east and west of these.
HOT Bitboard beside(Bitboard squares) {
    return (squares & ~H_FILE) << 1 | (squares & ~A_FILE) >> 1;
}

// A minor piece mates only a king hemmed in by its own pieces. A queen there can always take the knight; a
// queen or rook can always block the bishop; and a bishop on the checker's colour blocks no square that
// matters. Transfers only add defences, so none of this changes in Space.
static bool flat_can_mate(const Material *material, Colour winner) {
    const int *defenders = material->count[!winner];
    Force force = force_of(material, winner);
    switch (force) {
    case BARE_KING:
        return false;
    case LONE_KNIGHT:
        return count_besides_king(material, !winner) > defenders[QUEEN];
    case LIGHT_BISHOPS:
    case DARK_BISHOPS:
        return defenders[PAWN] || defenders[KNIGHT] || material->bishops[!winner][force == LIGHT_BISHOPS];
    default:
        return true;
    }
}

#endif
