#include "rules/history.h"

#include "base/memory.h"
#include "rules/names.h"

#include <stdlib.h>
#include <string.h>

orrery_position *start_history(const Position *start) {
    orrery_position *position = calloc(1, sizeof *position);
    if (position) {
        position->now = *start;
        retain_rules(start->rules);
    }
    return position;
}

orrery_status orrery_position_copy(orrery_position **out, const orrery_position *position) {
    orrery_position *copy = start_history(&position->now);
    if (!copy || !RESERVE(copy->past, copy->capacity, position->plies)) {
        orrery_position_free(copy);
        return ORRERY_NO_MEMORY;
    }
    copy->plies = position->plies;
    if (copy->plies > 0)
        memcpy(copy->past, position->past, copy->plies * sizeof *copy->past);
    *out = copy;
    return ORRERY_OK;
}

void orrery_position_free(orrery_position *position) {
    if (!position)
        return;
    orrery_rules_free((Rules *)position->now.rules);
    free(position->past);
    free(position);
}

const Rules *orrery_position_rules(const orrery_position *position) {
    return position->now.rules;
}

orrery_colour orrery_position_turn(const orrery_position *position) {
    return (orrery_colour)position->now.turn;
}

int orrery_position_move_number(const orrery_position *position) {
    return position->now.ply / 2 + 1;
}

static Piece piece_or_none(const orrery_position *position, Cell cell) {
    return is_cell(position->now.rules, cell) ? position->now.piece_on[cell] : NO_PIECE;
}

char orrery_position_piece(const orrery_position *position, Cell cell) {
    return piece_letter(piece_or_none(position, cell));
}

bool orrery_position_unmoved(const orrery_position *position, Cell cell) {
    return piece_or_none(position, cell) &&
           is_unmoved(&position->now, cell, position->now.rules->variant->levels);
}

Cell orrery_position_check(const orrery_position *position) {
    return in_check(&position->now) ? position->now.king[position->now.turn] : NO_CELL;
}

uint64_t orrery_position_hash(const orrery_position *position) {
    return position->now.state.key;
}

int times_seen(const orrery_position *position) {
    const State *state = &position->now.state;
    int times = 1;
    for (size_t back = 2; back <= position->plies && back <= state->halfmove_clock; back += 2)
        times += position->past[position->plies - back].state.key == state->key;
    return times;
}

size_t orrery_position_moves(Move *out, size_t capacity, const orrery_position *position) {
    Move moves[MAX_MOVES];
    size_t count = legal_moves(moves, &position->now);
    for (size_t i = 0; i < count && i < capacity; i++)
        out[i] = moves[i];
    return count;
}

Position with_turn_of(const orrery_position *position, Colour side) {
    Position turned = position->now;
    Undo undo;
    if (side != turned.turn)
        pass_turn(&turned, &undo);
    return turned;
}

bool takes_king(const Position *position, Move move) {
    return role_of(captured_by(position, move)) == KING;
}

size_t orrery_position_moves_from(Move *out, size_t capacity, const orrery_position *position, Cell from) {
    Piece piece = piece_or_none(position, from);
    if (!piece)
        return 0;
    Position turned = with_turn_of(position, colour_of(piece));
    Move moves[MAX_MOVES];
    size_t count = 0;
    for (size_t i = 0, all = legal_moves(moves, &turned); i < all; i++) {
        if (move_from(moves[i]) != from || takes_king(&turned, moves[i]))
            continue;
        if (count < capacity)
            out[count] = moves[i];
        count++;
    }
    return count;
}

bool position_listing(Position *out, const orrery_position *position, Move move) {
    Piece piece = piece_or_none(position, move_from(move));
    *out = with_turn_of(position, colour_of(piece));
    return piece && is_legal(out, move) && !takes_king(out, move);
}

bool extend_history(orrery_position *position, Move move) {
    if (!RESERVE(position->past, position->capacity, position->plies + 1))
        return false;
    position->now.rules->kernel->make(&position->now, move, &position->past[position->plies++]);
    return true;
}

orrery_status orrery_position_make(orrery_position *position, Move move) {
    if (!is_legal(&position->now, move))
        return ORRERY_ILLEGAL;
    return extend_history(position, move) ? ORRERY_OK : ORRERY_NO_MEMORY;
}

Move orrery_position_unmake(orrery_position *position) {
    if (position->plies == 0)
        return NO_MOVE;
    const Undo *undo = &position->past[--position->plies];
    position->now.rules->kernel->unmake(&position->now, undo);
    return undo->move;
}

orrery_status orrery_move_describe(orrery_move_info *out, const orrery_position *position, Move move) {
    Position before;
    if (!position_listing(&before, position, move))
        return ORRERY_ILLEGAL;
    Piece captured = captured_by(&before, move);
    bool castling = move_kind(move) == CASTLING;
    orrery_move_info info = {
        .from = move_from(move),
        .landing = move_landing(move),
        .to = move_to(move),
        .piece = piece_letter(before.piece_on[move_from(move)]),
        .promotion = piece_letter(make_piece(before.turn, move_promotion(move))),
        .captured = piece_letter(captured),
        .captured_on = captured ? capture_cell(&before, move) : NO_CELL,
        .rook_from = castling ? castling_rook_from(move) : NO_CELL,
        .rook_to = castling ? castling_rook_to(move) : NO_CELL,
    };
    return write_sized(out, &info, sizeof info) ? ORRERY_OK : ORRERY_BAD_ARGUMENT;
}

orrery_status orrery_position_perft(uint64_t *out, const orrery_position *position, unsigned depth) {
    if (depth > ORRERY_MAX_PERFT_DEPTH)
        return ORRERY_TOO_LARGE;
    Position walker = position->now;
    *out = walker.rules->kernel->perft(&walker, depth);
    return ORRERY_OK;
}
