// Making and unmaking moves.
#ifndef ORRERY_KERNEL_MAKE_H
#define ORRERY_KERNEL_MAKE_H

#include "rules/kernel/special_moves.h"

#include <stddef.h>
#include <string.h>

// These two return the change in the hash key.
HOT uint64_t put_piece(Position *position, Piece piece, Cell cell) {
    toggle_on_board(&position->board[level_in_game(cell)], piece, cell);
    position->piece_on[cell] = piece;
    return position->rules->keys.piece[piece][cell];
}

HOT uint64_t lift_piece(Position *position, Piece piece, Cell cell) {
    toggle_on_board(&position->board[level_in_game(cell)], piece, cell);
    position->piece_on[cell] = NO_PIECE;
    return position->rules->keys.piece[piece][cell];
}

HOT void offer_en_passant(Position *position, Cell pawn) {
    position->state.en_passant = (int16_t)(pawn + forward(position->turn));
    int level = LEVELS == 1 ? 0 : en_passant_level(position);
    if ((beside(bit(pawn)) & pieces_on(position, level, position->turn, PAWN)) &&
        can_take_en_passant(position))
        position->state.key ^= position->rules->keys.en_passant[position->state.en_passant];
    else
        position->state.en_passant = NO_CELL;
}

// Only the levels that the game has, and not the rules.
HOT void copy_position(Position *restrict out, const Position *restrict position) {
    size_t from = offsetof(Position, state);
    memcpy((char *)out + from, (const char *)position + from,
           offsetof(Position, board) + sizeof(Board[LEVELS]) - from);
    memcpy(out->piece_on, position->piece_on, sizeof(Piece[LEVELS][64]));
}

// Returns what it captures. Without `keeps_key` the hash key means nothing afterwards.
HOT Piece apply_move(Position *restrict position, Move move, Colour us, bool keeps_key) {
    const Rules *rules = position->rules;
    Cell from = move_from(move);
    Cell to = move_to(move);
    Cell victim = capture_cell(position, move);
    Piece piece = position->piece_on[from];
    Piece captured = position->piece_on[victim];
    State *state = &position->state;
    uint64_t key = state->key;

    unsigned spent = rules->clears_unmoved[from] | rules->clears_unmoved[victim];
    key ^= rules->keys.black_to_move ^ lift_piece(position, piece, from);
    if (captured)
        key ^= lift_piece(position, captured, victim);
    if (move_kind(move) == CASTLING) {
        Piece rook = make_piece(us, ROOK);
        spent |= rules->clears_unmoved[castling_rook_from(move)];
        key ^= lift_piece(position, rook, castling_rook_from(move));
        key ^= put_piece(position, rook, castling_rook_to(move));
    }
    key ^= put_piece(position, move_promotion(move) ? make_piece(us, move_promotion(move)) : piece, to);
    if (role_of(piece) == KING)
        position->king[us] = to;

    if (state->unmoved & spent) {
        key ^= unmoved_key(rules, state->unmoved) ^ unmoved_key(rules, state->unmoved & ~spent);
        state->unmoved &= (uint16_t)~spent;
    }
    if (state->en_passant != NO_CELL)
        key ^= rules->keys.en_passant[state->en_passant];
    state->en_passant = NO_CELL;
    state->halfmove_clock = captured || role_of(piece) == PAWN ? 0 : state->halfmove_clock + 1;
    state->key = keeps_key ? key : 0;
    position->turn = !us;
    position->ply++;
    if (role_of(piece) == PAWN && square_of(from ^ to) == 16)
        offer_en_passant(position, to);
    return captured;
}

HOT void make(Position *restrict position, Move move, Undo *restrict undo) {
    *undo = (Undo){position->state, move, NO_PIECE};
    undo->captured = apply_move(position, move, position->turn, true);
}

HOT void unmake(Position *restrict position, const Undo *restrict undo) {
    Move move = undo->move;
    Colour us = !position->turn;
    Piece piece = position->piece_on[move_to(move)];
    position->state = undo->state;
    position->turn = us;
    position->ply--;
    lift_piece(position, piece, move_to(move));
    if (move_kind(move) == CASTLING) {
        lift_piece(position, make_piece(us, ROOK), castling_rook_to(move));
        put_piece(position, make_piece(us, ROOK), castling_rook_from(move));
    }
    put_piece(position, move_kind(move) == PROMOTION ? make_piece(us, PAWN) : piece, move_from(move));
    if (undo->captured)
        put_piece(position, undo->captured, capture_cell(position, move));
    if (role_of(piece) == KING)
        position->king[us] = move_from(move);
}

#endif
