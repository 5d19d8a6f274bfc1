// Squares, cells, pieces and moves as the library stores them.
#ifndef ORRERY_RULES_TYPES_H
#define ORRERY_RULES_TYPES_H

#include <orrery/base.h>

#define HOT static inline __attribute__((always_inline))

// For the largest hot functions. Each caller gets a copy fitted to it, except on the page, which cannot
// afford the bytes, and in a debugging build, where the copies take minutes to compile.
#if defined(__wasm__) || !defined(NDEBUG)
#define HOT_LARGE static __attribute__((noinline, unused))
#else
#define HOT_LARGE HOT
#endif

// The same for the engine's own code, which is no part of the page's first download.
#ifdef NDEBUG
#define HOT_IN_ENGINE HOT
#else
#define HOT_IN_ENGINE HOT_LARGE
#endif

typedef uint64_t Bitboard; // bit n is square n
typedef int Square;        // rank * 8 + file
typedef orrery_cell Cell;  // level * 64 + square
typedef int Colour;
typedef int Role;
typedef uint8_t Piece;
typedef orrery_move Move;

enum { WHITE, BLACK };
enum { NO_ROLE, PAWN, KNIGHT, BISHOP, ROOK, QUEEN, KING, ROLES };
enum { NO_PIECE = 0, PIECE_CODES = 16 };
enum { LEVEL_A, LEVEL_B, LEVEL_C, MAX_LEVELS, MAX_CELLS = MAX_LEVELS * 64 };
enum { NO_SQUARE = -1, NO_CELL = ORRERY_NO_CELL, NO_LEVEL = -1, NO_MOVE = ORRERY_NO_MOVE };
enum { FILE_A, FILE_B, FILE_C, FILE_D, FILE_E, FILE_F, FILE_G, FILE_H };

// The straight directions come first, clockwise, so that a right angle is a step of one among them.
enum { NORTH, EAST, SOUTH, WEST, NORTH_EAST, SOUTH_EAST, SOUTH_WEST, NORTH_WEST, DIRECTIONS };
enum { STRAIGHT_DIRECTIONS = 0x0f, DIAGONAL_DIRECTIONS = 0xf0 };

// A side has at most 15 pieces besides its king. A queen reaches at most 27 squares of a flat board, each
// with three levels to end on, and fewer than 64 of any single board. A king has 8 * 3 steps and 4 castlings.
enum { MAX_PIECES = 16, MAX_PAWNS = 8, MAX_MOVES = (MAX_PIECES - 1) * 27 * 3 + 8 * 3 + 4 };

#define RANK_1 ((Bitboard)0xff)
#define RANK_8 (RANK_1 << 56)
#define A_FILE ((Bitboard)0x0101010101010101)
#define H_FILE (A_FILE << 7)
#define DARK_SQUARES ((Bitboard)0xaa55aa55aa55aa55)
#define EVERYWHERE (~(Bitboard)0)

HOT int file_of(Cell cell) {
    return cell & 7;
}

HOT int rank_of(Cell cell) {
    return cell >> 3 & 7;
}

HOT int level_of(Cell cell) {
    return cell >> 6;
}

HOT Square square_of(Cell cell) {
    return cell & 63;
}

HOT Square square_at(int file, int rank) {
    return rank * 8 + file;
}

HOT Cell cell_at(int level, Square square) {
    return level * 64 + square;
}

// Ranks as a side counts them, from its own back rank. It is its own inverse.
HOT int rank_for(Colour colour, int rank) {
    return colour == WHITE ? rank : 7 - rank;
}

// The difference in square numbers of a pawn's step.
HOT int forward(Colour colour) {
    return colour == WHITE ? 8 : -8;
}

HOT Piece make_piece(Colour colour, Role role) {
    return (Piece)(colour << 3 | role);
}

HOT Role role_of(Piece piece) {
    return piece & 7;
}

HOT Colour colour_of(Piece piece) {
    return piece >> 3;
}

HOT Bitboard bit(Cell cell) {
    return (Bitboard)1 << square_of(cell);
}

HOT Bitboard rank_mask(Colour colour, int rank) {
    return RANK_1 << 8 * rank_for(colour, rank);
}

HOT Bitboard pushed(Bitboard pawns, Colour colour) {
    return colour == WHITE ? pawns << 8 : pawns >> 8;
}

HOT int count_squares(Bitboard squares) {
    return __builtin_popcountll(squares);
}

HOT Square first_square(Bitboard squares) {
    return __builtin_ctzll(squares);
}

HOT Square pop_square(Bitboard *squares) {
    Square square = first_square(*squares);
    *squares &= *squares - 1;
    return square;
}

// A move's bits: 0-7 the start cell, 8-15 the final cell, 16-17 its kind, and 18-20 a detail, which is the
// new role of a promotion or the rook's file in castling.
enum { PLAIN, PROMOTION, EN_PASSANT, CASTLING };

HOT Move encode_move(Cell from, Cell to, int kind, int detail) {
    return (Move)(from | to << 8 | kind << 16 | detail << 18);
}

HOT Cell move_from(Move move) {
    return (Cell)(move & 0xff);
}

HOT Cell move_to(Move move) {
    return (Cell)(move >> 8 & 0xff);
}

HOT int move_kind(Move move) {
    return (int)(move >> 16 & 3);
}

HOT Role move_promotion(Move move) {
    return move_kind(move) == PROMOTION ? (Role)(move >> 18 & 7) : NO_ROLE;
}

// Where the ordinary move ends, before any transfer.
HOT Cell move_landing(Move move) {
    return cell_at(level_of(move_from(move)), square_of(move_to(move)));
}

HOT Cell castling_rook_from(Move move) {
    return (move_from(move) & ~7) | (int)(move >> 18 & 7);
}

HOT Cell castling_rook_to(Move move) {
    return move_to(move) + (file_of(move_to(move)) > FILE_E ? -1 : 1);
}

#endif
