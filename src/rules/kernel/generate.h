// Strictly legal moves, from masks of checks and pins.
#ifndef ORRERY_KERNEL_GENERATE_H
#define ORRERY_KERNEL_GENERATE_H

#include "rules/kernel/special_moves.h"

enum { ONE_PIECE = 256, ABREAST = 257 }; // strides: see MoveSet

// The level whose pieces are being generated. All but the pointers are constants after inlining, so the
// common case, a king that is neither checked nor on this level, costs no masks at all.
typedef struct {
    const Position *position;
    const Threats *threats;
    Colour us;
    int level;
    bool checked;
    bool with_king;
} Scene;

// What one piece, or a row of pawns, can do by an ordinary move.
typedef struct {
    Bitboard targets;
    Move base;
    uint32_t stride;
    Square from; // not used for pawns abreast, which are not pinned and do not capture
    bool first_move;
} Reach;

// The targets from which a piece may leave its king's level. Its victim leaves too, which may end a check or
// a pin, or uncover a new check.
HOT Bitboard safe_to_leave(Scene scene, Reach reach, Bitboard targets) {
    const Position *position = scene.position;
    if (reach.stride == ABREAST)
        return scene.checked ? 0 : targets;
    bool needed = scene.checked || (scene.threats->pinned & bit(reach.from));
    Bitboard doubtful = targets & position->board[scene.level].colour[!scene.us];
    if (!needed)
        doubtful &= position->rules->geometry.reach[QUEEN][square_of(position->king[scene.us])];
    Bitboard safe = needed ? 0 : targets ^ doubtful;
    while (doubtful) {
        Square victim = pop_square(&doubtful);
        if (is_safe_after_capture(position, cell_at(scene.level, reach.from), cell_at(scene.level, victim),
                                  NO_CELL))
            safe |= bit(victim);
    }
    return safe;
}

HOT Bitboard safe_to_stay(Scene scene, Reach reach, Bitboard targets) {
    if (scene.checked)
        targets &= scene.threats->answers;
    if (reach.stride == ONE_PIECE && (scene.threats->pinned & bit(reach.from)))
        targets &= scene.threats->pin[reach.from];
    return targets;
}

HOT MoveSet *add_reach(MoveSet *end, Scene scene, Reach reach) {
    int king_level = level_in_game(scene.position->king[scene.us]);
#pragma GCC unroll 3
    for (int final = 0; final < LEVELS; final++) {
        Bitboard targets = reach.targets & final_squares(scene.position, scene.level, final, false,
                                                         reach.first_move, scene.checked);
        if (scene.with_king)
            targets = final == scene.level ? safe_to_stay(scene, reach, targets)
                                           : safe_to_leave(scene, reach, targets);
        else if (scene.checked)
            targets &= final == king_level ? scene.threats->answers : 0;
        end = add_set(end, targets, reach.base + encode_move(0, cell_at(final, 0), PLAIN, 0), reach.stride);
    }
    return end;
}

HOT MoveSet *add_piece(MoveSet *end, Scene scene, Square from, Bitboard targets, bool first_move) {
    return add_reach(end, scene,
                     (Reach){targets, (Move)cell_at(scene.level, from), ONE_PIECE, from, first_move});
}

HOT MoveSet *add_abreast(MoveSet *end, Scene scene, Bitboard targets, int steps, bool first_move) {
    Move base = (Move)(cell_at(scene.level, 0) - steps * forward(scene.us));
    return add_reach(end, scene, (Reach){targets, base, ABREAST, NO_SQUARE, first_move});
}

HOT bool is_home(Scene scene) {
    return scene.level == home_level(LEVELS, scene.us);
}

// A pawn that is pinned, captures or promotes.
HOT MoveSet *add_lone_pawn(MoveSet *end, Scene scene, Square from, bool steps_too) {
    const Board *board = &scene.position->board[scene.level];
    Bitboard empty = steps_too ? ~board->role[ANY_ROLE] : 0;
    Bitboard targets = pushed(bit(from), scene.us) & empty;
    targets |= pushed(targets & rank_mask(scene.us, 2), scene.us) & empty;
    targets |= scene.position->rules->geometry.pawn_attacks[scene.us][from] & board->colour[!scene.us];
    int rank = rank_for(scene.us, rank_of(from));
    MoveSet *first = end;
    end = add_piece(end, scene, from, targets, is_home(scene) && rank == 1);
    if (rank != 6)
        return end;
    for (MoveSet *set = first, *last = end; set < last; set++) {
        for (Role role = ROOK; role >= KNIGHT; role--)
            end = add_set(end, set->targets, set->base + encode_move(0, 0, PROMOTION, role), ONE_PIECE);
        set->base += encode_move(0, 0, PROMOTION, QUEEN);
    }
    return end;
}

HOT MoveSet *add_pawns(MoveSet *end, Scene scene) {
    const Board *board = &scene.position->board[scene.level];
    Colour us = scene.us;
    Bitboard pawns = board->colour[us] & board->role[PAWN];
    if (LEVELS > 1 && !pawns)
        return end;
    Bitboard alone = pawns & (rank_mask(us, 6) | (scene.with_king ? scene.threats->pinned : 0));
    Bitboard empty = ~board->role[ANY_ROLE];
    Bitboard steps = pushed(pawns ^ alone, us) & empty;
    if (is_home(scene)) {
        Bitboard first_steps = steps & rank_mask(us, 2);
        end = add_abreast(end, scene, pushed(first_steps, us) & empty, 2, true);
        if (LEVELS > 1) {
            end = add_abreast(end, scene, first_steps, 1, true);
            steps ^= first_steps;
        }
    }
    end = add_abreast(end, scene, steps, 1, false);
    for (Bitboard left = alone | (pawns & pawn_attacks(board->colour[!us], !us)); left;) {
        Square from = pop_square(&left);
        end = add_lone_pawn(end, scene, from, alone & bit(from));
    }
    return end;
}

HOT MoveSet *add_role(MoveSet *end, Scene scene, Role role) {
    const Position *position = scene.position;
    const Board *board = &position->board[scene.level];
    Bitboard ours = board->colour[scene.us];
    Bitboard flags = LEVELS > 1 && is_home(scene) ? position->state.unmoved >> 8 * scene.us & 0xff : 0;
    Bitboard unmoved = flags << 56 * scene.us;
    for (Bitboard left = ours & board->role[role]; left;) {
        Square from = pop_square(&left);
        Bitboard targets = piece_attacks(position->rules, (Piece)role, from, board->role[ANY_ROLE]) & ~ours;
        end = add_piece(end, scene, from, targets, unmoved & bit(from));
    }
    return end;
}

HOT MoveSet *add_scene(MoveSet *end, Scene scene) {
    end = add_pawns(end, scene);
    end = add_role(end, scene, KNIGHT);
    end = add_role(end, scene, BISHOP);
    end = add_role(end, scene, ROOK);
    return add_role(end, scene, QUEEN);
}

// The king needs two safe cells. It is lifted first, since it cannot hide behind itself.
HOT MoveSet *add_king(MoveSet *end, const Position *position, Colour us) {
    Cell king = position->king[us];
    int level = level_in_game(king);
    Bitboard steps =
        position->rules->geometry.reach[KING][square_of(king)] & ~position->board[level].colour[us];
    steps = safe_squares(position, level, steps, !us, occupied_on(position, level) ^ bit(king));
    bool first_move = position->state.unmoved & unmoved_flag(us, FILE_E);
    for (int final = 0; final < LEVELS; final++) {
        Bitboard targets = steps & final_squares(position, level, final, true, first_move, false);
        if (final != level)
            targets = safe_squares(position, final, targets, !us, occupied_on(position, final));
        end = add_set(end, targets, encode_move(king, cell_at(final, 0), PLAIN, 0), ONE_PIECE);
    }
    return end;
}

// Check is rare enough to do without a copy for each side and level.
static MoveSet *add_answers_to_check(MoveSet *end, const Position *position, const Threats *threats) {
    Colour us = position->turn;
    for (int level = 0; level < LEVELS; level++)
        end = add_scene(
            end, (Scene){position, threats, us, level, true, level == level_in_game(position->king[us])});
    return end;
}

BULKY MoveSet *add_all(MoveSet *end, const Position *position, Colour us) {
    Threats threats;
    find_threats(&threats, position, us);
    if (threats.answers != EVERYWHERE) {
        end = add_answers_to_check(end, position, &threats);
    } else {
#ifndef __wasm__
#pragma GCC unroll 3
#endif
        for (int level = 0; level < LEVELS; level++) {
            if (level == level_in_game(position->king[us]))
                end = add_scene(end, (Scene){position, &threats, us, level, false, true});
            else if (position->board[level].colour[us])
                end = add_scene(end, (Scene){position, &threats, us, level, false, false});
        }
        end = add_castling(end, position, us);
    }
    if (position->state.en_passant != NO_CELL)
        end = add_en_passant(end, position);
    return add_king(end, position, us);
}

static void generate(MoveSets *restrict out, const Position *restrict position) {
    MoveSet *end =
        position->turn == WHITE ? add_all(out->set, position, WHITE) : add_all(out->set, position, BLACK);
    out->count = (size_t)(end - out->set);
}

#endif
