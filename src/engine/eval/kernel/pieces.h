// The activity of pieces, their threats, and the danger to a king.
#ifndef ORRERY_ENGINE_EVAL_KERNEL_PIECES_H
#define ORRERY_ENGINE_EVAL_KERNEL_PIECES_H

#include "engine/eval/kernel/trace.h"

HOT int mobility_band(int squares) {
    static const uint8_t BANDS[] = {0, 1, 2, 3, 4, 4, 5, 5, 6, 6, 6, 7, 7, 7, 7, 8, 8, 8, 8, 8, 8, 9};
    return BANDS[min(squares, sizeof BANDS - 1)];
}

HOT Bitboard king_zone(const EvalInfo *info, Colour side) {
    Square king = square_of(info->position->king[side]);
    return has_king(info, side) ? info->position->rules->geometry.reach[KING][king] | bit(king) : 0;
}

HOT void add_outpost_and_file(EvalTrace *trace, const EvalInfo *info, Colour us, Role role, Square square) {
    Bitboard pawns = info->board->role[PAWN];
    Bitboard ours = pawns & info->board->colour[us];
    Bitboard file = A_FILE << file_of(square);
    if (role == ROOK && !(file & ours))
        ADD(rook_file, !(file & pawns), 1);
    if (role == BISHOP)
        ADD(pawns_on_bishop_colour, 0,
            count_squares(ours & (bit(square) & DARK_SQUARES ? DARK_SQUARES : ~DARK_SQUARES)));
    if (role <= BISHOP && (bit(square) & info->attacked[us][PAWN]) && rank_for(us, rank_of(square)) >= 3)
        ADD(outpost, role - KNIGHT, !(beside(ahead_of(bit(square), us)) & (pawns ^ ours)));
}

// Returns how many of the pieces bear on the enemy king.
HOT int add_role(EvalTrace *trace, EvalInfo *info, Colour us, Role role) {
    const Board *board = info->board;
    const Rules *rules = info->position->rules;
    Bitboard useful =
        ~(board->colour[us] & (board->role[PAWN] | board->role[KING])) & ~info->attacked[!us][PAWN];
    Bitboard zone = king_zone(info, !us);
    int attackers_of_zone = 0;
    for (Bitboard left = board->role[role] & board->colour[us]; left;) {
        Square square = pop_square(&left);
        Bitboard attacks = piece_attacks(rules, (Piece)role, square, board->role[ANY_ROLE]);
        note_attacks(info, us, role, attacks);
        add_placement(trace, info, us, role, square);
        add_outpost_and_file(trace, info, us, role, square);
        ADD(mobility, (role - KNIGHT) * MOBILITY_BANDS + mobility_band(count_squares(attacks & useful)), 1);
        ADD(zone_attacks, role - KNIGHT, count_squares(attacks & zone));
        if (LEVELS > 1)
            ADD(star_access, role - PAWN, count_squares(attacks & rules->stars & ~board->colour[us]));
        attackers_of_zone += (attacks & zone) != 0;
    }
    return attackers_of_zone;
}

HOT void add_pieces(EvalTrace *trace, EvalInfo *info, Colour us) {
    int attackers_of_zone = add_role(trace, info, us, KNIGHT);
    attackers_of_zone += add_role(trace, info, us, BISHOP);
    attackers_of_zone += add_role(trace, info, us, ROOK);
    attackers_of_zone += add_role(trace, info, us, QUEEN);
    if (attackers_of_zone)
        ADD(zone_attackers, (info->attacked[us][QUEEN] ? 5 : 0) + min(attackers_of_zone, 4), 1);
}

HOT void add_threats(EvalTrace *trace, const EvalInfo *info, Colour us) {
    const Board *board = info->board;
    const Bitboard *by = info->attacked[us];
    Bitboard victims = board->colour[!us] & by[ANY_ROLE] & ~board->role[KING];
    if (!victims)
        return;
    int to_move = info->position->turn == us;
    Bitboard by_minor = by[KNIGHT] | by[BISHOP];

    // A guard is no use on a star, from which the capturer leaves before the recapture.
    Bitboard loose =
        victims & (~info->attacked[!us][ANY_ROLE] | (LEVELS > 1 ? info->position->rules->stars : 0));
    ADD(threat, to_move * 4, count_squares(victims & ~board->role[PAWN] & by[PAWN]));
    ADD(threat, to_move * 4 + 1, count_squares(victims & board->role[ROOK] & by_minor));
    ADD(threat, to_move * 4 + 2, count_squares(victims & board->role[QUEEN] & (by_minor | by[ROOK])));
    ADD(threat, to_move * 4 + 3, count_squares(loose & ~board->role[PAWN]));
    ADD(loose_pawn, to_move, count_squares(loose & board->role[PAWN]));
}

// The checks that a side can give next move, from the king's level or by arriving on it.
HOT void add_checks(EvalTrace *trace, const EvalInfo infos[LEVELS], Colour us, Role role, Bitboard squares) {
    const Position *position = infos->position;
    int level = level_in_game(position->king[!us]);
    ADD(safe_check, role - KNIGHT, (squares & infos[level].attacked[us][role]) != 0);
    if (LEVELS == 1)
        return;
    Bitboard reached =
        infos[(level + 1) % LEVELS].attacked[us][role] | infos[(level + 2) % LEVELS].attacked[us][role];
    ADD(arriving_check, role - KNIGHT,
        (squares & reached & position->rules->stars & ~occupied_on(position, level)) != 0);
}

HOT void add_attack_on_king(EvalTrace *trace, const EvalInfo infos[LEVELS], Colour us, Bitboard straight,
                            Bitboard diagonal) {
    const Position *position = infos->position;
    Cell king = position->king[!us];
    const EvalInfo *info = &infos[level_in_game(king)];
    Bitboard safe = ~info->attacked[!us][ANY_ROLE] & ~info->board->colour[us];
    add_checks(trace, infos, us, KNIGHT, safe & position->rules->geometry.reach[KNIGHT][square_of(king)]);
    add_checks(trace, infos, us, BISHOP, safe & diagonal);
    add_checks(trace, infos, us, ROOK, safe & straight);
    add_checks(trace, infos, us, QUEEN, safe & (straight | diagonal));
    ADD(weak_zone, 0,
        count_squares(info->attacked[!us][KING] & info->attacked[us][ANY_ROLE] & ~info->attacked_twice[!us]));
    for (Role role = PAWN; LEVELS > 1 && role <= QUEEN; role++)
        ADD(on_king_level, role - PAWN, count_squares(info->board->role[role] & info->board->colour[us]));
}

HOT void add_king(EvalTrace *trace, const EvalInfo infos[LEVELS], Colour us) {
    const Rules *rules = infos->position->rules;
    Square king = square_of(infos->position->king[us]);
    const EvalInfo *info = &infos[level_in_game(infos->position->king[us])];
    const Board *board = info->board;
    Bitboard pawns = board->role[PAWN] & board->colour[us];
    Bitboard front = pushed(bit(king) | beside(bit(king)), us);
    Bitboard flights = info->attacked[us][KING] & ~board->colour[us] & ~info->attacked[!us][ANY_ROLE];
    Bitboard straight = rook_attacks(rules, king, board->role[ANY_ROLE]);
    Bitboard diagonal = bishop_attacks(rules, king, board->role[ANY_ROLE]);
    add_placement(trace, info, us, KING, king);
    ADD(shelter, 0, count_squares(pawns & front));
    ADD(shelter, 1, count_squares(pawns & pushed(front, us)));
    ADD(king_flights, min(count_squares(flights), 3), 1);
    if (trace->piece_counts[!us][QUEEN])
        ADD(king_exposure, 0, count_squares((straight | diagonal) & ~board->colour[us] & ~rank_mask(us, 0)));
    if (LEVELS > 1)
        ADD(star_access, KING - PAWN, (flights & (rules->stars | rules->king_squares)) != 0);
    add_attack_on_king(trace, infos, !us, straight, diagonal);
}

#endif
