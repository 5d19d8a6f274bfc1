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
} Generator;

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
HOT Bitboard safe_to_leave(Generator generator, Reach reach, Bitboard targets) {
    const Position *position = generator.position;
    if (reach.stride == ABREAST)
        return generator.checked ? 0 : targets;
    bool needed = generator.checked || (generator.threats->pinned & bit(reach.from));
    Bitboard doubtful = targets & position->board[generator.level].colour[!generator.us];
    if (!needed)
        doubtful &= position->rules->geometry.reach[QUEEN][square_of(position->king[generator.us])];
    Bitboard safe = needed ? 0 : targets ^ doubtful;
    while (doubtful) {
        Square victim = pop_square(&doubtful);
        if (is_safe_after_capture(position, cell_at(generator.level, reach.from),
                                  cell_at(generator.level, victim), NO_CELL))
            safe |= bit(victim);
    }
    return safe;
}

HOT Bitboard safe_to_stay(Generator generator, Reach reach, Bitboard targets) {
    if (generator.checked)
        targets &= generator.threats->answers;
    if (reach.stride == ONE_PIECE && (generator.threats->pinned & bit(reach.from)))
        targets &= generator.threats->pin[reach.from];
    return targets;
}

HOT MoveSet *add_reach(MoveSet *end, Generator generator, Reach reach) {
    int king_level = level_in_game(generator.position->king[generator.us]);
#pragma GCC unroll 3
    for (int final = 0; final < LEVELS; final++) {
        Bitboard targets = reach.targets & final_squares(generator.position, generator.level, final, false,
                                                         reach.first_move, generator.checked);
        if (generator.with_king)
            targets = final == generator.level ? safe_to_stay(generator, reach, targets)
                                               : safe_to_leave(generator, reach, targets);
        else if (generator.checked)
            targets &= final == king_level ? generator.threats->answers : 0;
        end = add_set(end, targets, reach.base + encode_move(0, cell_at(final, 0), PLAIN, 0), reach.stride);
    }
    return end;
}

HOT MoveSet *add_piece(MoveSet *end, Generator generator, Square from, Bitboard targets, bool first_move) {
    return add_reach(end, generator,
                     (Reach){targets, (Move)cell_at(generator.level, from), ONE_PIECE, from, first_move});
}

HOT MoveSet *add_abreast(MoveSet *end, Generator generator, Bitboard targets, int steps, bool first_move) {
    Move base = (Move)(cell_at(generator.level, 0) - steps * forward(generator.us));
    return add_reach(end, generator, (Reach){targets, base, ABREAST, NO_SQUARE, first_move});
}

HOT bool is_home(Generator generator) {
    return generator.level == home_level(LEVELS, generator.us);
}

// A pawn that is pinned, captures or promotes.
HOT MoveSet *add_lone_pawn(MoveSet *end, Generator generator, Square from, bool steps_too) {
    const Board *board = &generator.position->board[generator.level];
    Bitboard empty = steps_too ? ~board->role[ANY_ROLE] : 0;
    Bitboard targets = pushed(bit(from), generator.us) & empty;
    targets |= pushed(targets & rank_mask(generator.us, 2), generator.us) & empty;
    targets |=
        generator.position->rules->geometry.pawn_attacks[generator.us][from] & board->colour[!generator.us];
    int rank = rank_for(generator.us, rank_of(from));
    MoveSet *first = end;
    end = add_piece(end, generator, from, targets, is_home(generator) && rank == 1);
    if (rank != 6)
        return end;
    for (MoveSet *set = first, *last = end; set < last; set++) {
        for (Role role = ROOK; role >= KNIGHT; role--)
            end = add_set(end, set->targets, set->base + encode_move(0, 0, PROMOTION, role), ONE_PIECE);
        set->base += encode_move(0, 0, PROMOTION, QUEEN);
    }
    return end;
}

HOT MoveSet *add_pawns(MoveSet *end, Generator generator) {
    const Board *board = &generator.position->board[generator.level];
    Colour us = generator.us;
    Bitboard pawns = board->colour[us] & board->role[PAWN];
    if (LEVELS > 1 && !pawns)
        return end;
    Bitboard alone = pawns & (rank_mask(us, 6) | (generator.with_king ? generator.threats->pinned : 0));
    Bitboard empty = ~board->role[ANY_ROLE];
    Bitboard steps = pushed(pawns ^ alone, us) & empty;
    if (is_home(generator)) {
        Bitboard first_steps = steps & rank_mask(us, 2);
        end = add_abreast(end, generator, pushed(first_steps, us) & empty, 2, true);
        if (LEVELS > 1) {
            end = add_abreast(end, generator, first_steps, 1, true);
            steps ^= first_steps;
        }
    }
    end = add_abreast(end, generator, steps, 1, false);
    for (Bitboard left = alone | (pawns & pawn_attacks(board->colour[!us], !us)); left;) {
        Square from = pop_square(&left);
        end = add_lone_pawn(end, generator, from, alone & bit(from));
    }
    return end;
}

HOT MoveSet *add_role(MoveSet *end, Generator generator, Role role) {
    const Position *position = generator.position;
    const Board *board = &position->board[generator.level];
    Bitboard ours = board->colour[generator.us];
    Bitboard flags =
        LEVELS > 1 && is_home(generator) ? position->state.unmoved >> 8 * generator.us & 0xff : 0;
    Bitboard unmoved = flags << 56 * generator.us;
    for (Bitboard left = ours & board->role[role]; left;) {
        Square from = pop_square(&left);
        Bitboard targets = piece_attacks(position->rules, (Piece)role, from, board->role[ANY_ROLE]) & ~ours;
        end = add_piece(end, generator, from, targets, unmoved & bit(from));
    }
    return end;
}

HOT MoveSet *add_level(MoveSet *end, Generator generator) {
    end = add_pawns(end, generator);
    end = add_role(end, generator, KNIGHT);
    end = add_role(end, generator, BISHOP);
    end = add_role(end, generator, ROOK);
    return add_role(end, generator, QUEEN);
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
        end = add_level(
            end, (Generator){position, threats, us, level, true, level == level_in_game(position->king[us])});
    return end;
}

HOT_LARGE MoveSet *add_all(MoveSet *end, const Position *position, Colour us) {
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
                end = add_level(end, (Generator){position, &threats, us, level, false, true});
            else if (position->board[level].colour[us])
                end = add_level(end, (Generator){position, &threats, us, level, false, false});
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
