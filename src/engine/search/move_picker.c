#include "engine/search/move_picker.h"

#include "engine/search/history.h"

// A bit that no move uses, which marks a safe check in the list.
enum { CHECK_FLAG = 1 << 30 };

// The transposition table compares 56 bits of the key, so a move from another position is all but impossible.
// This is enough to keep even that one from corrupting the board.
static bool is_plausible(const Position *position, Move move) {
    Piece mover = position->piece_on[move_from(move)];
    Piece victim = position->piece_on[move_landing(move)];
    return mover && colour_of(mover) == position->turn &&
           (!victim || (colour_of(victim) != position->turn && role_of(victim) != KING)) &&
           (move_to(move) == move_landing(move) || !position->piece_on[move_to(move)]) &&
           (move_kind(move) == PLAIN || is_legal(position, move));
}

// Takes the captures and promotions out of the sets, and scores them by MVV-LVA: the most valuable victim
// first, and then the least valuable attacker.
static void list_noisy(MovePicker *picker) {
    const Position *position = &picker->worker->position;
    position->rules->kernel->generate(&picker->sets, position);
    picker->has_moves = picker->sets.count > 0;
    for (MoveSet *set = picker->sets.set, *end = set + picker->sets.count; set < end; set++) {
        Move sample = move_in_set(set, first_square(set->targets));
        bool all = move_kind(sample) == PROMOTION || move_kind(sample) == EN_PASSANT;
        Bitboard noisy =
            all ? set->targets : set->targets & occupied_on(position, level_of(move_from(sample)));
        for (set->targets ^= noisy; noisy;) {
            Move move = move_in_set(set, pop_square(&noisy));
            *picker->end =
                (ScoredMove){move, gain_by(picker->worker->search->piece_values, position, move) * ROLES -
                                       role_of(position->piece_on[move_from(move)])};
            picker->end += move != picker->tt_move;
        }
    }
    picker->worker->free_moves = picker->end;
}

static bool take_from_sets(MoveSets *sets, Move move) {
    Cell to = move_to(move);
    for (MoveSet *set = sets->set, *end = set + sets->count; set < end; set++) {
        if (move_in_set(set, square_of(to)) == move && (set->targets & bit(to))) {
            set->targets ^= bit(to);
            return true;
        }
    }
    return false;
}

HOT int if_on(Bitboard squares, Square square, int bonus) {
    return -(int)(squares >> square & 1) & bonus;
}

// Scores the moves by their history, and by whether they check, threaten, flee from an attack or walk into
// one.
static void list_quiet(MovePicker *picker) {
    const Worker *worker = picker->worker;
    const Position *position = &worker->position;
    const Parameters *parameters = &worker->search->parameters;
    Tactics tactics;
    worker->search->evaluator->find_tactics(&tactics, position);
    ScoredMove *out = picker->end;
    for (const MoveSet *set = picker->sets.set, *end = set + picker->sets.count; set < end; set++) {
        if (!set->targets)
            continue;
        Move sample = move_in_set(set, first_square(set->targets));
        Cell from = move_from(sample);
        int level = level_of(move_to(sample));
        Role role = role_of(position->piece_on[from]);
        Bitboard unsafe = tactics.unsafe[level][role];
        Bitboard attacked = role == PAWN ? 0 : tactics.attacked[level];
        Bitboard checks =
            level == level_of(position->king[!position->turn]) ? tactics.checks[role] & ~attacked : 0;
        Bitboard threats = tactics.threats[level][role] & ~unsafe;
        int flight =
            if_on(tactics.unsafe[level_of(from)][role], square_of(from), parameters->order_from_unsafe) +
            (role == PAWN
                 ? 0
                 : if_on(tactics.attacked[level_of(from)], square_of(from), parameters->order_from_attacked));
        for (Bitboard left = set->targets; left;) {
            Square to = pop_square(&left);
            Move move = move_in_set(set, to);
            int score = history_score(worker, picker->frame, move) + flight +
                        if_on(unsafe, to, parameters->order_to_unsafe) +
                        if_on(attacked, to, parameters->order_to_attacked) +
                        if_on(threats, to, parameters->order_threat) +
                        if_on(checks, to, parameters->order_check);
            *out = (ScoredMove){move | (checks >> to & 1 ? CHECK_FLAG : 0), score};
            out += move != picker->tt_move;
        }
    }
    picker->worker->free_moves = picker->end = out;
}

static Move take_best(MovePicker *picker) {
    ScoredMove *best = picker->next;
    int best_score = best->score;
    for (ScoredMove *other = best + 1; other < picker->end; other++) {
        best = other->score > best_score ? other : best;
        best_score = max(best_score, other->score);
    }
    Move move = best->move & ~(Move)CHECK_FLAG;
    picker->is_check = move != best->move;
    *best = *picker->next++;
    return move;
}

static Move pick_good_noisy(MovePicker *picker) {
    const Worker *worker = picker->worker;
    while (picker->next < picker->end) {
        Move move = take_best(picker);
        bool underpromotes = move_promotion(move) != NO_ROLE && move_promotion(move) != QUEEN;
        if (!underpromotes && wins_at_least(worker, move, 0))
            return move;
        (picker->bad_end++)->move = move;
    }
    return NO_MOVE;
}

// NO_MOVE once the present stage has no more.
static Move pick_in_stage(MovePicker *picker) {
    switch (picker->stage) {
    case TT_MOVE:
        picker->stage++;
        if (picker->tt_move && is_plausible(&picker->worker->position, picker->tt_move))
            return picker->tt_move;
        // fall through
    case LIST_NOISY:
        list_noisy(picker);
        picker->stage++;
        // fall through
    case GOOD_NOISY:
        return pick_good_noisy(picker);
    case KILLER:
        if (picker->killer || picker->skips_quiet || !picker->frame->killer ||
            picker->frame->killer == picker->tt_move || !take_from_sets(&picker->sets, picker->frame->killer))
            return NO_MOVE;
        picker->killer = picker->frame->killer;
        return picker->killer;
    case LIST_QUIET:
        if (!picker->skips_quiet)
            list_quiet(picker);
        return NO_MOVE;
    case QUIET:
        if (!picker->skips_quiet && picker->next < picker->end)
            return take_best(picker);
        picker->next = picker->start;
        return NO_MOVE;
    default:
        return !picker->skips_bad && picker->next < picker->bad_end ? (picker->next++)->move : NO_MOVE;
    }
}

Move pick_move(MovePicker *picker) {
    while (picker->stage != NO_MORE) {
        Move move = pick_in_stage(picker);
        if (move)
            return move;
        bool ends_early = picker->stage == GOOD_NOISY && picker->skips_quiet && picker->skips_bad;
        picker->stage = ends_early ? NO_MORE : picker->stage + 1;
    }
    return NO_MOVE;
}
