// Transfers, en passant and castling: the moves whose legality masks alone do not settle.
#ifndef ORRERY_KERNEL_SPECIAL_MOVES_H
#define ORRERY_KERNEL_SPECIAL_MOVES_H

#include "rules/kernel/attacks.h"

// The squares on which a piece that moves on level `from` may end on level `to`, its king's safety aside.
HOT Bitboard final_squares(const Position *position, int from, int to, bool king, bool first_move,
                           bool checked) {
#if LEVELS == 1
    (void)position, (void)from, (void)to, (void)king, (void)first_move, (void)checked;
    return EVERYWHERE;
#else
    Bitboard vacant = to == from ? EVERYWHERE : ~occupied_on(position, to);
    return vacant & transfer_squares(position->rules, from, to, king, first_move, checked,
                                     occupied_on(position, LEVEL_B));
#endif
}

// An empty set is written too, and then overwritten, which spares a branch that is hard to predict.
HOT MoveSet *add_set(MoveSet *end, Bitboard targets, Move base, uint32_t stride) {
    *end = (MoveSet){targets, base, stride};
    return end + (targets != 0);
}

HOT MoveSet *add_move(MoveSet *end, Move move) {
    return add_set(end, bit(move_to(move)), move, 0);
}

HOT Bitboard if_on_level(Cell cell, int level) {
    return level_in_game(cell) == level ? bit(cell) : 0;
}

// Whether the king is safe once a piece and its victim have left their cells, and the piece stands on `to`.
static bool is_safe_after_capture(const Position *position, Cell from, Cell victim, Cell to) {
    Cell king = position->king[position->turn];
    int level = level_in_game(king);
    Bitboard occupied =
        occupied_on(position, level) & ~if_on_level(from, level) & ~if_on_level(victim, level);
    return !attackers(position, king, !position->turn, occupied | if_on_level(to, level));
}

static MoveSet *add_en_passant(MoveSet *end, const Position *position) {
    Colour us = position->turn;
    Square behind = square_of(position->state.en_passant);
    Cell victim = position->state.en_passant - forward(us);
    int level = LEVELS == 1 ? 0 : en_passant_level(position);
    if (occupied_on(position, level) & bit(behind))
        return end;
    Bitboard capturers = position->rules->geometry.pawn_attacks[!us][behind];
    for (capturers &= pieces_on(position, level, us, PAWN); capturers;) {
        Cell from = cell_at(level, pop_square(&capturers));
        for (int final = 0; final < LEVELS; final++) {
            Cell to = cell_at(final, behind);
            if ((final_squares(position, level, final, false, false, false) & bit(behind)) &&
                is_safe_after_capture(position, from, victim, to))
                end = add_move(end, encode_move(from, to, EN_PASSANT, 0));
        }
    }
    return end;
}

static bool can_take_en_passant(const Position *position) {
    MoveSet sets[2 * LEVELS + 1];
    return add_en_passant(sets, position) != sets;
}

HOT Bitboard castling_path(Cell king, int direction) {
    return bit(king + file_change(direction)) | bit(king + 2 * file_change(direction));
}

// The empty paths of a king that may still castle.
HOT Bitboard castling_paths(const Position *position, Colour us) {
    if (!(position->state.unmoved & (unmoved_flag(us, FILE_A) | unmoved_flag(us, FILE_H))) ||
        (LEVELS > 1 && !(position->state.unmoved & unmoved_flag(us, FILE_E))))
        return 0;
    Cell king = home_cell(LEVELS, us, FILE_E);
    Bitboard occupied = occupied_on(position, level_in_game(king));
    return (occupied & castling_path(king, EAST) ? 0 : castling_path(king, EAST)) |
           (occupied & castling_path(king, WEST) ? 0 : castling_path(king, WEST));
}

// The king is not in check. `safe_paths` are the squares of its paths that no enemy attacks.
HOT_LARGE MoveSet *add_castling(MoveSet *end, const Position *position, Colour us, int direction,
                                Bitboard safe_paths) {
    Cell king = home_cell(LEVELS, us, FILE_E);
    Bitboard both = castling_path(king, direction);
    if ((safe_paths & both) != both)
        return end;
    Cell rook = first_piece_met(position, king, direction);
    if (rook == NO_CELL || !can_castle_with(position, rook))
        return end;
    Cell landing = king + 2 * file_change(direction);
    Bitboard after = (occupied_on(position, level_in_game(king)) ^ bit(king) ^ bit(rook)) | both;
    if (attackers(position, landing, !us, after))
        return end;
    end = add_move(end, encode_move(king, landing, CASTLING, file_of(rook)));
    if (LEVELS == 1)
        return end;
    Cell above = cell_at(LEVEL_B, square_of(landing));
    Bitboard on_b = occupied_on(position, LEVEL_B);
    if (!(on_b & both) && !attackers(position, above, !us, on_b | both))
        end = add_move(end, encode_move(king, above, CASTLING, file_of(rook)));
    return end;
}

#endif
