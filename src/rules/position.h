// A position as the kernel keeps it. It is a plain value: copy it freely.
#ifndef ORRERY_RULES_POSITION_H
#define ORRERY_RULES_POSITION_H

#include "rules/rules.h"

enum { ANY_ROLE = NO_ROLE };

typedef struct {
    Bitboard role[ROLES]; // role[ANY_ROLE] is every occupied square
    Bitboard colour[2];
} Board;

// What a move changes that cannot be worked out backwards.
typedef struct {
    uint64_t key;
    uint32_t halfmove_clock; // since a capture or a pawn's move
    uint16_t unmoved;        // see unmoved_flag
    int16_t en_passant;      // the cell behind the pawn, only while a capture of it is legal
} State;

struct Position {
    const Rules *rules;
    State state;
    Colour turn;
    int ply; // 0 at White's first move
    Cell king[2];
    Board board[MAX_LEVELS];
    Piece piece_on[MAX_CELLS];
};

struct Undo {
    State state;
    Move move;
    Piece captured;
};

// Moves that differ only in their target. The move to a square is `base + square * stride`: a stride of 256
// varies the final cell alone, and 257 also the start, for pawns that step abreast.
typedef struct {
    Bitboard targets;
    uint32_t base;
    uint32_t stride;
} MoveSet;

// Each of 16 pieces, or 4 promotions of each of 8 pawns, may end on 3 levels; the rest is for pawns that step
// abreast, castling and en passant.
enum { MAX_MOVE_SETS = (MAX_PIECES + 4 * MAX_PAWNS) * MAX_LEVELS + 48 };

struct MoveSets {
    size_t count;
    MoveSet set[MAX_MOVE_SETS];
};

HOT Move move_in_set(const MoveSet *set, Square target) {
    return set->base + (uint32_t)target * set->stride;
}

HOT Bitboard occupied_on(const Position *position, int level) {
    return position->board[level].role[ANY_ROLE];
}

HOT Bitboard pieces_on(const Position *position, int level, Colour colour, Role role) {
    return position->board[level].colour[colour] & position->board[level].role[role];
}

HOT void toggle_on_board(Board *board, Piece piece, Cell cell) {
    board->role[ANY_ROLE] ^= bit(cell);
    board->role[role_of(piece)] ^= bit(cell);
    board->colour[colour_of(piece)] ^= bit(cell);
}

// Puts a piece on a vacant cell, or lifts it again. The hash key is not kept.
HOT void toggle_piece(Position *position, Piece piece, Cell cell) {
    toggle_on_board(&position->board[level_of(cell)], piece, cell);
    position->piece_on[cell] ^= piece;
    if (role_of(piece) == KING)
        position->king[colour_of(piece)] = cell;
}

// Where a move captures, if it does.
HOT Cell capture_cell(const Position *position, Move move) {
    return move_kind(move) == EN_PASSANT ? position->state.en_passant - forward(position->turn)
                                         : move_landing(move);
}

HOT Piece captured_by(const Position *position, Move move) {
    return position->piece_on[capture_cell(position, move)];
}

// The level from which en passant is played, while there is a pawn to take.
HOT int en_passant_level(const Position *position) {
    const Rules *rules = position->rules;
    return rules->en_passant_on_departure ? home_level(rules->variant->levels, !position->turn)
                                          : level_of(position->state.en_passant);
}

HOT uint64_t unmoved_key(const Rules *rules, unsigned unmoved) {
    return rules->keys.unmoved[WHITE][unmoved & 0xff] ^ rules->keys.unmoved[BLACK][unmoved >> 8];
}

// Whether the piece on a cell has its first move to make, in a game of that many levels.
HOT bool is_unmoved(const Position *position, Cell cell, int levels) {
    Piece piece = position->piece_on[cell];
    if (role_of(piece) == PAWN)
        return levels > 1 && rank_for(colour_of(piece), rank_of(cell)) == 1;
    return position->state.unmoved & position->rules->clears_unmoved[cell];
}

// The first piece along a line, or NO_CELL at an edge or after a full lap.
HOT Cell first_piece_met(const Position *position, Cell from, int direction) {
    const Geometry *geometry = &position->rules->geometry;
    for (Step at = geometry->step[square_of(from)][direction];
         at.square != NO_SQUARE && at.square != square_of(from); at = geometry->step[at.square][at.direction])
        if (occupied_on(position, level_of(from)) & bit(at.square))
            return cell_at(level_of(from), at.square);
    return NO_CELL;
}

HOT bool can_castle_with(const Position *position, Cell rook) {
    return position->piece_on[rook] == make_piece(position->turn, ROOK) &&
           (position->state.unmoved & unmoved_flag(position->turn, file_of(rook)));
}

// The pieces of a side that attack a cell, as squares of its level.
Bitboard attackers_of(const Position *position, Cell cell, Colour side);
bool in_check(const Position *position);

// Each writes to an array of MAX_MOVES, and returns how many it wrote.
size_t legal_moves(Move *out, const Position *position);
size_t legal_moves_to(Move *out, const Position *position, Bitboard targets);

bool has_legal_move(const Position *position);
bool is_legal(const Position *position, Move move);

// Hands the turn to the other side without a move, and takes that back.
void pass_turn(Position *position, Undo *undo);
void unpass_turn(Position *position, const Undo *undo);

uint64_t fresh_key(const Position *position);
bool can_ever_mate(const Position *position, Colour winner);

#endif
