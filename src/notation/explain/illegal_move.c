#include "notation/explain/illegal_move.h"

#include "rules/route.h"

orrery_reason fault_of_attack(const Attempt *attempt, orrery_reason why, const Position *position, Cell cell,
                              MessageId id, int level) {
    Route route;
    if (!find_attack(&route, position, cell, !attempt->position->turn))
        return NO_FAULT;
    report_add(attempt->report, note_on_route(why, &route),
               MESSAGE(id, PIECE_ARGUMENTS(position, route.cells[0]), way_argument("way", route.crossings),
                       level_argument(level)));
    return why;
}

static Role mover_of(const Attempt *attempt) {
    return role_of(attempt->position->piece_on[attempt->from]);
}

static orrery_reason find_promotion_fault(const Attempt *attempt) {
    bool promotes = mover_of(attempt) == PAWN && (bit(attempt->landing) & (RANK_1 | RANK_8));
    if (attempt->promotion == NO_ROLE ||
        (promotes && attempt->promotion != PAWN && attempt->promotion != KING))
        return NO_FAULT;
    return fault_at(attempt, ORRERY_REASON_BAD_PROMOTION, attempt->landing,
                    promotes ? MSG_illegal_promotion_piece : MSG_illegal_promotion);
}

// The levels on which the piece could end if the cell asked for were vacant.
static unsigned levels_if_vacant(const Attempt *attempt, Cell to) {
    Position cleared = *attempt->position;
    bool was_checked = in_check(&cleared);
    cleared.board[level_of(to)].role[ANY_ROLE] &= ~bit(to);
    unsigned levels = cleared.rules->kernel->final_levels(&cleared, attempt->from, square_of(to));
    return was_checked == in_check(&cleared) ? levels : levels & ~(1U << level_of(attempt->from));
}

static orrery_reason find_transfer_fault(const Attempt *attempt, unsigned levels) {
    const Position *position = attempt->position;
    if (attempt->to_level == UNSPECIFIED || (levels >> attempt->to_level & 1))
        return NO_FAULT;
    Square square = square_of(attempt->landing);
    Cell to = cell_at(attempt->to_level, square);
    if (to == attempt->landing)
        return fault_at(attempt, ORRERY_REASON_MUST_TRANSFER, cell_at(LEVEL_B, square),
                        levels == 1U << LEVEL_B ? MSG_illegal_must_transfer
                                                : MSG_illegal_must_transfer_from_star);
    if (levels_if_vacant(attempt, to) >> attempt->to_level & 1)
        return fault_at(attempt, ORRERY_REASON_TRANSFER_OCCUPIED, to, MSG_illegal_transfer_occupied,
                        PIECE_ARGUMENTS(position, to));
    bool on_king_square = mover_of(attempt) == KING && (position->rules->king_squares & bit(square));
    MessageId id = on_king_square                                    ? MSG_illegal_transfer_from_king_square
                   : is_unmoved(position, attempt->from, MAX_LEVELS) ? MSG_illegal_first_transfer
                   : mover_of(attempt) == KING                       ? MSG_illegal_king_transfer
                                                                     : MSG_illegal_transfer;
    return fault_at(attempt, ORRERY_REASON_CANNOT_TRANSFER, attempt->landing, id,
                    square_argument("square", attempt->landing));
}

bool is_en_passant(const Attempt *attempt) {
    return mover_of(attempt) == PAWN && file_of(attempt->from) != file_of(attempt->landing) &&
           !attempt->position->piece_on[attempt->landing];
}

Position position_after(const Attempt *attempt, int level) {
    Position after = *attempt->position;
    Undo undo;
    Move move = encode_move(attempt->from, cell_at(level, square_of(attempt->landing)),
                            is_en_passant(attempt) ? EN_PASSANT : PLAIN, 0);
    after.rules->kernel->make(&after, move, &undo);
    return after;
}

static orrery_reason find_king_fault(const Attempt *attempt, int level) {
    const Rules *rules = attempt->position->rules;
    Position landed = position_after(attempt, level_of(attempt->landing));
    Route route;
    if (level != level_of(attempt->landing) && find_attack(&route, &landed, attempt->landing, landed.turn)) {
        const char *mark = rules->stars & bit(attempt->landing)          ? "star"
                           : rules->king_squares & bit(attempt->landing) ? "kingSquare"
                                                                         : "none";
        report_add(attempt->report, note_on_route(ORRERY_REASON_UNSAFE_STEPPING_CELL, &route),
                   MESSAGE(MSG_illegal_transfer_attacked, square_argument("square", attempt->landing),
                           level_argument(level_of(attempt->landing)), keyword_argument("mark", mark)));
        return ORRERY_REASON_UNSAFE_STEPPING_CELL;
    }
    Position after = position_after(attempt, level);
    return fault_of_attack(attempt, ORRERY_REASON_INTO_CHECK, &after, after.king[!after.turn],
                           MSG_illegal_check, NO_LEVEL);
}

static orrery_reason find_safety_fault(const Attempt *attempt, int level) {
    if (mover_of(attempt) == KING)
        return find_king_fault(attempt, level);
    const Position *before = attempt->position;
    Position after = position_after(attempt, level);
    Cell king = before->king[before->turn];
    Route route;
    bool still = find_attack(&route, &after, king, after.turn) &&
                 (attackers_of(before, king, after.turn) & bit(route.cells[0]));
    if (still)
        return fault_of_attack(attempt, ORRERY_REASON_STILL_IN_CHECK, &after, king,
                               MSG_illegal_still_in_check, NO_LEVEL);
    bool stays = level == level_of(attempt->from);
    return fault_of_attack(attempt, ORRERY_REASON_EXPOSES_KING, &after, king,
                           stays ? MSG_illegal_check : MSG_illegal_check_after_transfer,
                           stays ? NO_LEVEL : level);
}

bool is_castling(const Attempt *attempt) {
    Colour us = attempt->position->turn;
    Square king = square_at(FILE_E, rank_for(us, 0));
    return attempt->castling ||
           (mover_of(attempt) == KING && square_of(attempt->from) == king &&
            (attempt->landing == attempt->from + 2 || attempt->landing == attempt->from - 2));
}

orrery_reason find_fault(const Attempt *attempt) {
    const Position *position = attempt->position;
    if (colour_of(position->piece_on[attempt->from]) != position->turn)
        return fault_at(attempt, ORRERY_REASON_NOT_YOUR_PIECE, attempt->from, MSG_illegal_not_your_piece,
                        PIECE_ARGUMENTS(position, attempt->from), side_argument(position->turn));
    bool castling = is_castling(attempt);
    orrery_reason fault = castling ? find_castling_fault(attempt) : find_path_fault(attempt);
    if (fault == NO_FAULT)
        fault = find_promotion_fault(attempt);
    if (fault != NO_FAULT || castling)
        return fault;
    unsigned levels =
        position->rules->kernel->final_levels(position, attempt->from, square_of(attempt->landing));
    fault = find_transfer_fault(attempt, levels);
    if (fault != NO_FAULT)
        return fault;

    // With no level asked for every one fails, so tell of the plainest: staying, or else going to B.
    int own = level_of(attempt->from);
    return find_safety_fault(attempt, attempt->to_level != UNSPECIFIED ? attempt->to_level
                                      : levels >> own & 1              ? own
                                                                       : LEVEL_B);
}

static int nearness_to_legal(orrery_reason fault) {
    switch (fault) {
    case ORRERY_REASON_NOT_YOUR_PIECE:
        return 1;
    case ORRERY_REASON_OUT_OF_REACH:
        return 2;
    case ORRERY_REASON_NO_LAP:
        return 3;
    case ORRERY_REASON_OWN_PIECE:
    case ORRERY_REASON_BLOCKED:
    case ORRERY_REASON_NOTHING_TO_CAPTURE:
        return 4;
    case ORRERY_REASON_CANNOT_TRANSFER:
        return 5;
    default:
        return 6;
    }
}

static bool names_square(const Pattern *pattern) {
    return pattern->from_file != UNSPECIFIED && pattern->from_rank != UNSPECIFIED;
}

static void explain_absence(orrery_report *report, const Position *position, const Pattern *pattern) {
    int level = pattern->from_level == UNSPECIFIED ? NO_LEVEL : pattern->from_level;
    const char file[] = {(char)('a' + pattern->from_file), '\0'};
    MessageId id = MSG_illegal_no_piece;
    Argument place = {0};
    Cell cell = NO_CELL;
    if (names_square(pattern)) {
        Square square = square_at(pattern->from_file, pattern->from_rank);
        id = MSG_illegal_no_piece_on_square;
        place = square_argument("square", square);
        if (level != NO_LEVEL || !has_transfers(position->rules))
            cell = cell_at(level == NO_LEVEL ? 0 : level, square);
    } else if (pattern->from_file != UNSPECIFIED) {
        id = MSG_illegal_no_piece_on_file;
        place = name_argument("file", file);
    } else if (pattern->from_rank != UNSPECIFIED) {
        id = MSG_illegal_no_piece_on_rank;
        place = number_argument("rank", pattern->from_rank + 1);
    }
    orrery_note note = {.reason = ORRERY_REASON_NO_SUCH_PIECE, .cells = &cell, .cell_count = cell != NO_CELL};
    report_add(report, note,
               MESSAGE(id, side_argument(position->turn), role_argument("piece", pattern->role),
                       level_argument(level), place));
}

bool attempt_of(Attempt *out, const Position *position, const Pattern *pattern, Cell from) {
    *out = (Attempt){
        .position = position,
        .from = from,
        .landing = cell_at(level_of(from), pattern_target(pattern, position->turn)),
        .to_level = pattern->to_level,
        .promotion = pattern->promotion,
        .castling = pattern->castling_file != UNSPECIFIED,
    };
    return names_piece(pattern, position, from) &&
           (colour_of(position->piece_on[from]) == position->turn || names_square(pattern));
}

Attempt explain_patterns(orrery_report *report, const Position *position, const Pattern *patterns,
                         size_t count) {
    Attempt best = {0};
    int best_nearness = 0;
    int equals = 0;
    for (const Pattern *pattern = patterns; pattern < patterns + count; pattern++) {
        for (Cell from = 0; is_cell(position->rules, from); from++) {
            Attempt attempt;
            if (!attempt_of(&attempt, position, pattern, from))
                continue;
            int nearness = nearness_to_legal(find_fault(&attempt));
            equals += nearness == best_nearness && position->piece_on[from] == position->piece_on[best.from];
            if (nearness > best_nearness) {
                best = attempt;
                best_nearness = nearness;
                equals = 0;
            }
        }
    }
    best.report = report;
    if (best_nearness == 0) {
        explain_absence(report, position, &patterns[0]);
    } else if (equals > 0 && best_nearness == nearness_to_legal(ORRERY_REASON_OUT_OF_REACH)) {
        (void)fault_at(&best, ORRERY_REASON_OUT_OF_REACH, best.landing, MSG_illegal_none_in_reach,
                       role_argument("piece", mover_of(&best)), square_argument("square", best.landing));
    } else {
        find_fault(&best);
        return best;
    }
    return (Attempt){.from = NO_CELL, .landing = NO_CELL, .to_level = UNSPECIFIED};
}
