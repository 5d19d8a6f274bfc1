// What the board says of a quiet move before it is made, for ordering moves.
#ifndef ORRERY_ENGINE_EVAL_KERNEL_TACTICS_H
#define ORRERY_ENGINE_EVAL_KERNEL_TACTICS_H

#include "engine/eval/evaluator.h"
#include "rules/kernel/attacks.h"

HOT Bitboard attacks_from(const Position *position, int level, Bitboard squares, Role role) {
    Bitboard attacks = 0;
    while (squares)
        attacks |=
            piece_attacks(position->rules, (Piece)role, pop_square(&squares), occupied_on(position, level));
    return attacks;
}

HOT void find_on_level(Tactics *tactics, const Position *position, int level) {
    Colour them = !position->turn;
    Bitboard theirs[ROLES];
    Bitboard by[ROLES];
#pragma GCC unroll 6
    for (Role role = PAWN; role <= KING; role++) {
        theirs[role] = pieces_on(position, level, them, role);
        by[role] = role == PAWN ? pawn_attacks(theirs[role], them)
                                : attacks_from(position, level, theirs[role], role);
    }
    tactics->attacked[level] = by[PAWN] | by[KNIGHT] | by[BISHOP] | by[ROOK] | by[QUEEN] | by[KING];

    // On the sphere a bishop goes with the rooks, and elsewhere with the knights.
    bool is_minor = VARIANT.piece_values[BISHOP] < VARIANT.piece_values[ROOK];
    Bitboard *unsafe = tactics->unsafe[level];
    unsafe[PAWN] = unsafe[KING] = 0;
    unsafe[KNIGHT] = by[PAWN];
    unsafe[ROOK] = by[PAWN] | by[KNIGHT] | (is_minor ? by[BISHOP] : 0);
    unsafe[BISHOP] = unsafe[is_minor ? KNIGHT : ROOK];
    unsafe[QUEEN] = unsafe[ROOK] | by[BISHOP] | by[ROOK];

    Bitboard majors = theirs[QUEEN] | theirs[ROOK] | (is_minor ? 0 : theirs[BISHOP]);
    Bitboard *threats = tactics->threats[level];
    threats[PAWN] = pawn_attacks(majors | theirs[BISHOP] | theirs[KNIGHT], them);
    threats[KNIGHT] = attacks_from(position, level, majors, KNIGHT);
    threats[BISHOP] = attacks_from(position, level, is_minor ? majors : theirs[QUEEN], BISHOP);
    threats[ROOK] = attacks_from(position, level, theirs[QUEEN], ROOK);
    threats[QUEEN] = threats[KING] = 0;
}

static void find_tactics(Tactics *tactics, const Position *position) {
    for (int level = 0; level < LEVELS; level++)
        find_on_level(tactics, position, level);
    Colour them = !position->turn;
    Cell king = position->king[them];
    Bitboard occupied = occupied_on(position, level_in_game(king));
    Bitboard *checks = tactics->checks;
    checks[PAWN] = pawn_attacks(bit(king), them);
    checks[KNIGHT] = position->rules->geometry.reach[KNIGHT][square_of(king)];
    checks[BISHOP] = bishop_attacks(position->rules, square_of(king), occupied);
    checks[ROOK] = rook_attacks(position->rules, square_of(king), occupied);
    checks[QUEEN] = checks[BISHOP] | checks[ROOK];
    checks[KING] = 0;
}

#endif
