#include "rules/position.h"

Bitboard attackers_of(const Position *position, Cell cell, Colour side) {
    return position->rules->kernel->attackers(position, cell, side, occupied_on(position, level_of(cell)));
}

bool in_check(const Position *position) {
    return attackers_of(position, position->king[position->turn], !position->turn) != 0;
}

size_t legal_moves_to(Move *out, const Position *position, Bitboard targets) {
    MoveSets sets;
    position->rules->kernel->generate(&sets, position);
    size_t count = 0;
    for (size_t i = 0; i < sets.count; i++)
        for (Bitboard left = sets.set[i].targets & targets; left;)
            out[count++] = move_in_set(&sets.set[i], pop_square(&left));
    return count;
}

size_t legal_moves(Move *out, const Position *position) {
    return legal_moves_to(out, position, EVERYWHERE);
}

bool has_legal_move(const Position *position) {
    MoveSets sets;
    position->rules->kernel->generate(&sets, position);
    return sets.count > 0;
}

bool is_legal(const Position *position, Move move) {
    Move moves[MAX_MOVES];
    size_t count = legal_moves_to(moves, position, bit(move_to(move)));
    for (size_t i = 0; i < count; i++)
        if (moves[i] == move)
            return true;
    return false;
}

void pass_turn(Position *position, Undo *undo) {
    const HashKeys *keys = &position->rules->keys;
    *undo = (Undo){.state = position->state, .move = NO_MOVE};
    if (position->state.en_passant != NO_CELL)
        position->state.key ^= keys->en_passant[position->state.en_passant];
    position->state.en_passant = NO_CELL;
    position->state.key ^= keys->black_to_move;
    position->turn ^= 1;
    position->ply++;
}

void unpass_turn(Position *position, const Undo *undo) {
    position->state = undo->state;
    position->turn ^= 1;
    position->ply--;
}

uint64_t fresh_key(const Position *position) {
    const HashKeys *keys = &position->rules->keys;
    uint64_t key = unmoved_key(position->rules, position->state.unmoved);
    for (Cell cell = 0; cell < MAX_CELLS; cell++)
        if (position->piece_on[cell])
            key ^= keys->piece[position->piece_on[cell]][cell];
    if (position->state.en_passant != NO_CELL)
        key ^= keys->en_passant[position->state.en_passant];
    return position->turn == BLACK ? key ^ keys->black_to_move : key;
}

bool can_ever_mate(const Position *position, Colour winner) {
    // Nearly every position has a pawn, which may become a queen.
    for (int level = 0; level < position->rules->variant->levels; level++)
        if (pieces_on(position, level, winner, PAWN))
            return true;
    Material material = {0};
    for (int level = 0; level < position->rules->variant->levels; level++) {
        for (Colour colour = WHITE; colour <= BLACK; colour++) {
            for (Role role = PAWN; role <= QUEEN; role++)
                material.count[colour][role] += count_squares(pieces_on(position, level, colour, role));
            Bitboard bishops = pieces_on(position, level, colour, BISHOP);
            material.bishops[colour][0] += count_squares(bishops & ~DARK_SQUARES);
            material.bishops[colour][1] += count_squares(bishops & DARK_SQUARES);
        }
    }
    return position->rules->variant->can_mate(&material, winner);
}
