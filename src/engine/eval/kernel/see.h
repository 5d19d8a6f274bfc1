// Static exchange evaluation: what a move wins if both sides go on capturing on its final cell.
#ifndef ORRERY_ENGINE_EVAL_KERNEL_SEE_H
#define ORRERY_ENGINE_EVAL_KERNEL_SEE_H

#include "engine/score.h"
#include "rules/kernel/attacks.h"

// In Space a capturer escapes the recapture from a star, and on its first move.
HOT bool can_leave(const Position *position, Cell capturer, Cell cell) {
    if (LEVELS == 1)
        return false;
    int level = level_of(cell);
    if (position->rules->stars & bit(cell))
        return !(occupied_on(position, (level + 1) % LEVELS) & occupied_on(position, (level + 2) % LEVELS) &
                 bit(cell));
    return is_unmoved(position, capturer, LEVELS) && !(occupied_on(position, LEVEL_B) & bit(cell));
}

// Whether the move wins at least `threshold`. The exchange is on the level where the mover ends, so one that
// captures and transfers faces only the pieces there. Attackers are found afresh after each capture, because
// on the sphere a piece that leaves can open a route from any side.
static bool see_at_least(const Position *position, const int *values, Move move, int threshold) {
    int balance = gain_by(values, position, move) - threshold;
    if (balance < 0)
        return false;
    Role victim = move_promotion(move) ? move_promotion(move) : role_of(position->piece_on[move_from(move)]);
    if (victim == KING || balance >= values[victim])
        return true;

    Cell cell = move_to(move);
    int level = level_in_game(cell);
    const Board *board = &position->board[level];
    Bitboard occupied =
        board->role[ANY_ROLE] & ~(level == level_in_game(move_from(move)) ? bit(move_from(move)) : 0);
    Colour mover = position->turn;

    // `side` is behind, and must capture to turn the balance.
    Colour side = !mover;
    for (Bitboard capturers; (capturers = attackers(position, cell, side, occupied)); side = !side) {
        Role role = PAWN;
        while (!(capturers & board->role[role]))
            role++;
        Square from = first_square(capturers & board->role[role]);
        occupied ^= bit(from);
        balance += side == mover ? values[victim] : -values[victim];
        bool turned = side == mover ? balance >= 0 : balance < 0;
        if (!turned || (role == KING && attackers(position, cell, !side, occupied)))
            break;
        if (role == KING || can_leave(position, cell_at(level, from), cell))
            return side == mover;
        victim = role;
    }
    return side != mover;
}

#endif
