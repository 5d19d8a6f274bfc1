// The hand-made evaluation: a weighted sum of terms, blended from middlegame to ending, and scaled down where
// a lead is too small to win.
#ifndef ORRERY_ENGINE_EVAL_KERNEL_EVALUATE_H
#define ORRERY_ENGINE_EVAL_KERNEL_EVALUATE_H

#include "engine/eval/kernel/pawns.h"
#include "engine/eval/kernel/pieces.h"

#include <string.h>

enum { DRAWN_LEAD_WITH_QUEEN = 3 };

HOT void begin_side(Survey *survey, Colour us) {
    const Board *board = survey->board;
    note_attacks(survey, us, PAWN, pawn_attacks(board->role[PAWN] & board->colour[us], us));
    if (has_king(survey, us))
        note_attacks(survey, us, KING,
                     survey->position->rules->geometry.reach[KING][square_of(survey->position->king[us])]);
}

HOT void add_level(Tally *tally, Survey *survey, const Position *position, int level) {
    survey->position = position;
    survey->board = &position->board[level];
    survey->level = level;
    memset(survey->attacked[WHITE], 0, sizeof *survey->attacked);
    memset(survey->attacked[BLACK], 0, sizeof *survey->attacked);
    survey->attacked_twice[WHITE] = survey->attacked_twice[BLACK] = 0;
    begin_side(survey, WHITE);
    begin_side(survey, BLACK);
    if (survey->board->colour[WHITE])
        add_officers(tally, survey, WHITE);
    if (survey->board->colour[BLACK])
        add_officers(tally, survey, BLACK);
    add_pawns(tally, survey, WHITE);
    add_pawns(tally, survey, BLACK);
    add_threats(tally, survey, WHITE);
    add_threats(tally, survey, BLACK);
}

HOT void add_side(Tally *tally, const Survey surveys[LEVELS], Colour us) {
    const Position *position = surveys->position;
    for (Role role = PAWN; role <= QUEEN; role++)
        ADD(material, role - PAWN, tally->men[us][role]);
    ADD(bishop_pair, 0, tally->men[us][BISHOP] >= 2);
    ADD(tempo, 0, position->turn == us);
    if (LEVELS > 1)
        ADD(unmoved, 0, count_squares(position->state.unmoved >> 8 * us & 0xff));
    add_king(tally, surveys, us);
}

BULKY void tally_terms(Tally *out, const Position *position, TermUse *uses) {
    Tally tally = {.uses = uses};
    Survey surveys[LEVELS];
    for (int level = 0; level < LEVELS; level++)
        add_level(&tally, &surveys[level], position, level);
    add_side(&tally, surveys, WHITE);
    add_side(&tally, surveys, BLACK);
    *out = tally;
}

// For fitting: the tally, and how often each side used each term.
static inline Tally count_terms(int counts[2][WEIGHT_COUNT], const Position *position) {
    TermUse uses[MOST_USES];
    Tally tally;
    tally_terms(&tally, position, uses);
    for (size_t i = 0; i < tally.use_count; i++)
        counts[uses[i].side][uses[i].term] += uses[i].times;
    tally.uses = NULL;
    return tally;
}

// FULL_PHASE with all the pieces, and 0 with none.
HOT int phase_of(const Tally *tally) {
    int phase = 0;
    for (Colour side = WHITE; side <= BLACK; side++)
        phase += tally->men[side][KNIGHT] + tally->men[side][BISHOP] + 2 * tally->men[side][ROOK] +
                 4 * tally->men[side][QUEEN];
    return min(phase, FULL_PHASE);
}

// In pawns, by the usual count.
HOT int officers_worth(const int *men) {
    return 3 * (men[KNIGHT] + men[BISHOP]) + 5 * men[ROOK] + 9 * men[QUEEN];
}

// How much of its lead a side can hope to turn into a win, out of FULL_SCALE.
HOT int scale_of(const Tally *tally, Colour leader) {
    const int *men = tally->men[leader];
    int worth = officers_worth(men);
    if (men[PAWN] > 0)
        return min(FULL_SCALE, worth > officers_worth(tally->men[!leader]) ? FULL_SCALE : 10 + 2 * men[PAWN]);
    bool two_knights = worth == 6 && men[KNIGHT] == 2;
    if (worth <= DRAWN_LEAD || two_knights)
        return 0;

    // A queen beats a rook on any board. On several, a king often slips away from a lone rook by a star.
    if (worth - officers_worth(tally->men[!leader]) <= (men[QUEEN] ? DRAWN_LEAD_WITH_QUEEN : DRAWN_LEAD))
        return 3;
    return LEVELS > 1 && worth == 5 ? FULL_SCALE / 2 : FULL_SCALE;
}

HOT bool is_hunt(const Tally *tally, Colour leader) {
    return officers_worth(tally->men[!leader]) == 0 && officers_worth(tally->men[leader]) > DRAWN_LEAD;
}

// Against a king left alone, material says nothing of progress: drive it to where it has least room, and
// follow.
HOT int hunt_bonus(const Tally *tally, const Position *position, Colour leader) {
    if (!is_hunt(tally, leader))
        return 0;
    Cell prey = position->king[!leader];
    int room = count_squares(position->rules->geometry.reach[KNIGHT][square_of(prey)]);
    return 300 - 15 * room - 12 * king_steps(position, position->king[leader], prey, 13);
}

HOT int blended(const Tally *tally, int middle, int end) {
    int phase = phase_of(tally);
    return (middle * phase + end * (FULL_PHASE - phase)) / FULL_PHASE;
}

// Both scores are for the side to move.
HOT int winnable_part(const Tally *tally, const Position *position, int score) {
    Colour leader = score >= 0 ? position->turn : !position->turn;
    int lead = (abs(score) + hunt_bonus(tally, position, leader)) * scale_of(tally, leader) / FULL_SCALE;
    lead = min(lead, MATE_IN_MAX - 1);
    return score >= 0 ? lead : -lead;
}

// The network's evaluation calls this too, and should not hold a second copy.
static __attribute__((noinline, unused)) int evaluate(const Position *position) {
    Tally tally;
    tally_terms(&tally, position, NULL);
    int score = blended(&tally, middle_part(tally.sum), end_part(tally.sum));
    return winnable_part(&tally, position, position->turn == WHITE ? score : -score);
}

#endif
