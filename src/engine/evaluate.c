// Material, mobility, the pawns' progress and the hunt for a king. It asks the ruleset for the geometry, so
// one set of terms serves every game.
#include "engine/evaluate.h"

#include <stdlib.h>

enum { TEMPO = 10, ENDING_MATERIAL = 1500 };

static int side_material(const Position *position, Colour side) {
    int total = 0;
    for (int level = 0; level < position->rules->variant->levels; level++)
        for (Role role = PAWN; role <= QUEEN; role++)
            total += role_value(role) * count_squares(pieces_on(position, level, side, role));
    return total;
}

static int piece_activity(const Position *position, Cell cell, bool ending) {
    static const int PER_SQUARE[ROLES] = {0, 0, 4, 3, 2, 1, 0};
    static const int PAWN_PROGRESS[8] = {0, 0, 3, 9, 18, 35, 60, 0};
    const Rules *rules = position->rules;
    Piece piece = position->piece_on[cell];
    Colour side = colour_of(piece);
    int rank = rank_for(side, rank_of(cell));
    if (role_of(piece) == PAWN)
        return PAWN_PROGRESS[rank] * (ending ? 2 : 1);
    if (role_of(piece) == KING)
        return ending ? 4 * count_squares(rules->geometry.reach[KNIGHT][square_of(cell)]) : -20 * rank;

    const Board *board = &position->board[level_of(cell)];
    Bitboard attacks = rules->kernel->attacks(rules, piece, square_of(cell), board->role[ANY_ROLE]);
    int score = PER_SQUARE[role_of(piece)] * count_squares(attacks & ~board->colour[side]);
    Cell their_king = position->king[!side];
    if (level_of(their_king) == level_of(cell))
        score += 6 * count_squares(attacks & rules->geometry.reach[KING][square_of(their_king)]);
    return rank == 0 && role_of(piece) <= BISHOP ? score - 15 : score;
}

// King's steps, and three more for each level between.
static int king_distance(const Position *position) {
    const Geometry *geometry = &position->rules->geometry;
    int steps = 0;
    for (Bitboard reached = bit(position->king[WHITE]); !(reached & bit(position->king[BLACK])); steps++)
        for (Bitboard left = reached; left;)
            reached |= geometry->reach[KING][pop_square(&left)];
    return steps + 3 * abs(level_of(position->king[WHITE]) - level_of(position->king[BLACK]));
}

int evaluate(const Position *position) {
    int material[2] = {side_material(position, WHITE), side_material(position, BLACK)};
    int score[2];
    for (Colour side = WHITE; side <= BLACK; side++) {
        score[side] = material[side];
        for (int level = 0; level < position->rules->variant->levels; level++)
            for (Bitboard left = position->board[level].colour[side]; left;)
                score[side] += piece_activity(position, cell_at(level, pop_square(&left)),
                                              material[!side] < ENDING_MATERIAL);
    }
    Colour leader = material[BLACK] > material[WHITE];
    if (material[!leader] < role_value(ROOK) && material[leader] >= role_value(ROOK))
        score[leader] -= 10 * king_distance(position);
    if (material[leader] < 3 * role_value(BISHOP) && !can_ever_mate(position, leader))
        return 0;
    return score[position->turn] - score[!position->turn] + TEMPO;
}
