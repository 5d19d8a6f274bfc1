// Strictly legal moves, from masks of checks and pins.
#ifndef ORRERY_KERNEL_GENERATE_H
#define ORRERY_KERNEL_GENERATE_H

#include "rules/kernel/special_moves.h"

enum { ONE_PIECE = 256, ABREAST = 257 }; // strides: see MoveSet

// Where moves go. A caller that wants only their number has most of them counted as they are found, and the
// rest listed. `counts` is a constant after inlining.
typedef struct {
    MoveSet *end;
    uint64_t count;
    bool counts;
} Output;

HOT void emit(Output *out, Bitboard targets, Move base, uint32_t stride) {
#ifndef __wasm__
    if (out->counts) {
        out->count += (uint64_t)count_squares(targets);
        return;
    }
#endif
    out->end = add_set(out->end, targets, base, stride);
}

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

HOT void add_reach(Output *out, Generator generator, Reach reach) {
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
        emit(out, targets, reach.base + encode_move(0, cell_at(final, 0), PLAIN, 0), reach.stride);
    }
}

HOT void add_piece(Output *out, Generator generator, Square from, Bitboard targets, bool first_move) {
    add_reach(out, generator,
              (Reach){targets, (Move)cell_at(generator.level, from), ONE_PIECE, from, first_move});
}

HOT void add_abreast(Output *out, Generator generator, Bitboard targets, int steps, bool first_move) {
    Move base = (Move)(cell_at(generator.level, 0) - steps * forward(generator.us));
    add_reach(out, generator, (Reach){targets, base, ABREAST, NO_SQUARE, first_move});
}

HOT bool is_home(Generator generator) {
    return generator.level == home_level(LEVELS, generator.us);
}

// A pawn that is pinned, captures or promotes.
HOT void add_lone_pawn(Output *out, Generator generator, Square from, bool steps_too) {
    const Board *board = &generator.position->board[generator.level];
    Bitboard empty = steps_too ? ~board->role[ANY_ROLE] : 0;
    Bitboard targets = pushed(bit(from), generator.us) & empty;
    targets |= pushed(targets & rank_mask(generator.us, 2), generator.us) & empty;
    targets |=
        generator.position->rules->geometry.pawn_attacks[generator.us][from] & board->colour[!generator.us];
    int rank = rank_for(generator.us, rank_of(from));
    if (rank != 6) {
        add_piece(out, generator, from, targets, is_home(generator) && rank == 1);
        return;
    }
    Output plain = {.end = out->end};
    add_piece(&plain, generator, from, targets, false);
    MoveSet *first = out->end;
    out->end = plain.end;
    for (MoveSet *set = first; set < plain.end; set++) {
        for (Role role = ROOK; role >= KNIGHT; role--)
            emit(out, set->targets, set->base + encode_move(0, 0, PROMOTION, role), ONE_PIECE);
        set->base += encode_move(0, 0, PROMOTION, QUEEN);
    }
}

HOT void add_pawns(Output *out, Generator generator) {
    const Board *board = &generator.position->board[generator.level];
    Colour us = generator.us;
    Bitboard pawns = board->colour[us] & board->role[PAWN];
    if (LEVELS > 1 && !pawns)
        return;
    Bitboard alone = pawns & (rank_mask(us, 6) | (generator.with_king ? generator.threats->pinned : 0));
    Bitboard empty = ~board->role[ANY_ROLE];
    Bitboard steps = pushed(pawns ^ alone, us) & empty;
    if (is_home(generator)) {
        Bitboard first_steps = steps & rank_mask(us, 2);
        add_abreast(out, generator, pushed(first_steps, us) & empty, 2, true);
        if (LEVELS > 1) {
            add_abreast(out, generator, first_steps, 1, true);
            steps ^= first_steps;
        }
    }
    add_abreast(out, generator, steps, 1, false);
    for (Bitboard left = alone | (pawns & pawn_attacks(board->colour[!us], !us)); left;) {
        Square from = pop_square(&left);
        add_lone_pawn(out, generator, from, alone & bit(from));
    }
}

HOT void add_role(Output *out, Generator generator, Role role) {
    const Position *position = generator.position;
    const Board *board = &position->board[generator.level];
    Bitboard ours = board->colour[generator.us];
    Bitboard flags =
        LEVELS > 1 && is_home(generator) ? position->state.unmoved >> 8 * generator.us & 0xff : 0;
    Bitboard unmoved = flags << 56 * generator.us;
    for (Bitboard left = ours & board->role[role]; left;) {
        Square from = pop_square(&left);
        const Geometry *geometry = &position->rules->geometry;
        if (role != KNIGHT && !(geometry->reach[KING][from] & geometry->reach[role][from] & ~ours))
            continue; // hemmed in by its own side
        Bitboard targets = piece_attacks(position->rules, (Piece)role, from, board->role[ANY_ROLE]) & ~ours;
        add_piece(out, generator, from, targets, unmoved & bit(from));
    }
}

HOT void add_level(Output *out, Generator generator) {
    add_pawns(out, generator);
    add_role(out, generator, KNIGHT);
    add_role(out, generator, BISHOP);
    add_role(out, generator, ROOK);
    add_role(out, generator, QUEEN);
}

// `steps` are safe on the king's own level. With a transfer it needs a second safe cell.
HOT void add_king(Output *out, const Position *position, Colour us, Bitboard steps) {
    Cell king = position->king[us];
    int level = level_in_game(king);
    bool first_move = position->state.unmoved & unmoved_flag(us, FILE_E);
    for (int final = 0; final < LEVELS; final++) {
        Bitboard targets = steps & final_squares(position, level, final, true, first_move, false);
        if (final != level)
            targets = safe_squares(position, final, targets, !us, occupied_on(position, final));
        emit(out, targets, encode_move(king, cell_at(final, 0), PLAIN, 0), ONE_PIECE);
    }
}

// Check is rare enough to do without a copy for each side and level.
static MoveSet *add_answers_to_check(MoveSet *end, const Position *position, const Threats *threats) {
    Colour us = position->turn;
    Output out = {.end = end};
    for (int level = 0; level < LEVELS; level++)
        add_level(&out, (Generator){position, threats, us, level, true,
                                    level == level_in_game(position->king[us])});
    return out.end;
}

HOT_LARGE void add_all(Output *restrict out, const Position *position, Colour us) {
    Threats threats;
    find_threats(&threats, position, us);
    bool checked = threats.answers != EVERYWHERE;
    Cell king = position->king[us];
    int king_level = level_in_game(king);
    if (checked) {
        out->end = add_answers_to_check(out->end, position, &threats);
    } else {
#ifndef __wasm__
#pragma GCC unroll 3
#endif
        for (int level = 0; level < LEVELS; level++) {
            if (level == king_level)
                add_level(out, (Generator){position, &threats, us, level, false, true});
            else if (position->board[level].colour[us])
                add_level(out, (Generator){position, &threats, us, level, false, false});
        }
    }

    // The king is lifted first, since it cannot hide behind itself.
    Bitboard steps =
        position->rules->geometry.reach[KING][square_of(king)] & ~position->board[king_level].colour[us];
    Bitboard paths = checked ? 0 : castling_paths(position, us);
    Bitboard safe =
        safe_squares(position, king_level, steps | paths, !us, occupied_on(position, king_level) ^ bit(king));
    if (safe & paths) {
        out->end = add_castling(out->end, position, us, EAST, safe & paths);
        out->end = add_castling(out->end, position, us, WEST, safe & paths);
    }
    if (position->state.en_passant != NO_CELL)
        out->end = add_en_passant(out->end, position);
    add_king(out, position, us, safe & steps);
}

static void generate(MoveSets *restrict sets, const Position *restrict position) {
    Output out = {.end = sets->set};
    if (position->turn == WHITE)
        add_all(&out, position, WHITE);
    else
        add_all(&out, position, BLACK);
    sets->count = (size_t)(out.end - sets->set);
}

HOT uint64_t count_moves(const Position *position, Colour us) {
    MoveSets sets;
    Output out = {.end = sets.set, .counts = true};
    add_all(&out, position, us);
    for (const MoveSet *set = sets.set; set < out.end; set++)
        out.count += (uint64_t)count_squares(set->targets);
    return out.count;
}

#endif
