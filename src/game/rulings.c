#include "game/rulings.h"

#include "rules/setup.h"

#include <stdlib.h>
#include <string.h>

static Cell last_double_step(const orrery_position *handle, Cell given) {
    const Position *now = &handle->now;
    if (handle->plies == 0)
        return is_cell(now->rules, given) && may_have_double_stepped(now, given) ? given : NO_CELL;
    Move last = handle->past[handle->plies - 1].move;
    bool two_steps = abs(rank_of(move_to(last)) - rank_of(move_from(last))) == 2;
    return two_steps && role_of(now->piece_on[move_to(last)]) == PAWN ? move_to(last) : NO_CELL;
}

Position position_with_double_step(const orrery_position *handle, Cell double_step) {
    Position position = handle->now;
    Cell pawn = last_double_step(handle, double_step);
    if (pawn != NO_CELL && position.state.en_passant == NO_CELL)
        position.state.en_passant = (int16_t)(pawn + forward(position.turn));
    return position;
}

bool begin_ruling_test(RulingTest *test, const orrery_position *handle, Cell double_step) {
    const Rules *rules = handle->now.rules;
    *test = (RulingTest){handle, position_with_double_step(handle, double_step), NULL};
    if (!has_transfers(rules))
        return true;
    Rules *other = calloc(1, sizeof *other + rules->variant->tables_size);
    if (!other)
        return false;
    // Other threads may be changing the count of owners, so it is not copied.
    memcpy(other, rules, offsetof(Rules, owners));
    memcpy(other->tables, rules->tables, rules->variant->tables_size);
    test->other = other;
    return true;
}

void end_ruling_test(RulingTest *test) {
    free(test->other);
}

// Judges an attempt in `position` by the copied ruleset, and then undoes whatever was changed in that.
static bool other_rules_allow(const RulingTest *test, Position position, Attempt attempt) {
    const Rules *ours = test->position.rules;
    Rules *other = test->other;
    position.rules = other;
    attempt.position = &position;
    bool legal = find_fault(&attempt) == NO_FAULT;
    other->stars = ours->stars;
    other->king_squares = ours->king_squares;
    other->en_passant_on_departure = ours->en_passant_on_departure;
    other->clears_unmoved[attempt.from] = ours->clears_unmoved[attempt.from];
    return legal;
}

static bool legal_with_marks(const RulingTest *test, const Attempt *attempt, bool star, bool king_square) {
    Rules *other = test->other;
    other->stars = star ? bit(attempt->landing) : 0;
    other->king_squares = king_square ? bit(attempt->landing) : 0;
    return other_rules_allow(test, test->position, *attempt);
}

// Only the marks of the landing square count, and they only ever add choices.
static void test_squares(Legality *legality, const RulingTest *test, const Attempt *attempt) {
    const Rules *rules = test->position.rules;
    if (legality->legal && legal_with_marks(test, attempt, false, false))
        return;
    Bitboard stars = legality->legal ? rules->stars : ~rules->stars;
    Bitboard king_squares = legality->legal ? rules->king_squares : ~rules->king_squares;
    legality->star = (stars & bit(attempt->landing)) && legal_with_marks(test, attempt, true, false);
    legality->king_square =
        (king_squares & bit(attempt->landing)) && legal_with_marks(test, attempt, false, true);
    if (legality->star || legality->king_square)
        legality->rulings |= RULING(SQUARES);
}

static unsigned test_en_passant(const RulingTest *test, const Attempt *attempt, bool legal) {
    test->other->en_passant_on_departure = !test->other->en_passant_on_departure;
    return other_rules_allow(test, test->position, *attempt) != legal ? RULING(EN_PASSANT) : 0;
}

// The ruling by which a piece that has not moved since it castled or promoted has no first move to make.
static unsigned ruling_that_spent(const orrery_position *history, Cell cell) {
    for (size_t ply = history->plies; ply-- > 0;) {
        Move move = history->past[ply].move;
        if (move_to(move) == cell)
            return move_kind(move) == PROMOTION ? RULING(PROMOTED_PIECE) : 0;
        if (move_kind(move) == CASTLING && castling_rook_to(move) == cell)
            return RULING(CASTLED_ROOK);
    }
    return 0;
}

static unsigned test_spent_first_move(const RulingTest *test, const Attempt *attempt, bool legal) {
    unsigned ruling = ruling_that_spent(test->history, attempt->from);
    // A first move is a way to level B, so it would mean nothing to a piece that is there.
    if (!ruling || level_of(attempt->from) == LEVEL_B)
        return 0;
    // The piece borrows a knight's flag, on which nothing else in this move depends.
    Position fresh = test->position;
    uint16_t flag = (uint16_t)unmoved_flag(fresh.turn, FILE_B);
    fresh.state.unmoved |= flag;
    test->other->clears_unmoved[attempt->from] = flag;
    return other_rules_allow(test, fresh, *attempt) != legal ? ruling : 0;
}

static bool ends_safe(const Attempt *attempt, int level) {
    Position after = position_after(attempt, level);
    return !attackers_of(&after, after.king[!after.turn], after.turn);
}

static unsigned rulings_that_allow(const Attempt *attempt) {
    const Position *position = attempt->position;
    Role role = role_of(position->piece_on[attempt->from]);
    int own = level_of(attempt->from);
    unsigned rulings = 0;
    if (is_unmoved(position, attempt->from, MAX_LEVELS) && attempt->to_level != own) {
        if (attempt->to_level == LEVEL_B && role != KING && in_check(position))
            rulings |= RULING(FIRST_IN_CHECK);
        if (attempt->to_level != LEVEL_B && (occupied_on(position, LEVEL_B) & bit(attempt->landing)))
            rulings |= RULING(FIRST_TO_STAR);
    }
    if (role == PAWN && (bit(attempt->landing) & (RANK_1 | RANK_8)) &&
        own != home_level(MAX_LEVELS, !position->turn))
        rulings |= RULING(PROMOTION);
    return rulings;
}

static unsigned rulings_that_forbid(const Attempt *attempt, orrery_reason fault) {
    const Position *position = attempt->position;
    bool on_star = position->rules->stars & bit(attempt->landing);
    if (fault == ORRERY_REASON_MUST_TRANSFER && ends_safe(attempt, attempt->to_level))
        return (position->piece_on[attempt->landing] ? RULING(FIRST_CAPTURE) : 0) |
               (ends_safe(attempt, LEVEL_B) ? 0 : RULING(FIRST_PINNED));
    if (fault == ORRERY_REASON_CANNOT_TRANSFER && on_star && is_castling(attempt))
        return find_castling_arrival_fault(attempt) == NO_FAULT ? RULING(CASTLING_FAR) : 0;
    if (fault == ORRERY_REASON_UNSAFE_STEPPING_CELL && on_star && ends_safe(attempt, attempt->to_level))
        return RULING(ATTACKED_STAR);
    return 0;
}

Legality test_rulings(const RulingTest *test, const Attempt *attempt) {
    orrery_reason fault = find_fault(attempt);
    Legality legality = {.legal = fault == NO_FAULT};
    if (!test->other || fault == ORRERY_REASON_OUT_OF_REACH)
        return legality;
    legality.rulings = legality.legal ? rulings_that_allow(attempt) : rulings_that_forbid(attempt, fault);
    legality.rulings |= test_en_passant(test, attempt, legality.legal);
    legality.rulings |= test_spent_first_move(test, attempt, legality.legal);
    test_squares(&legality, test, attempt);
    return legality;
}
