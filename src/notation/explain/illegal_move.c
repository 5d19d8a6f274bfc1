#include "notation/explain/illegal_move.h"

#include "base/text.h"
#include "rules/names.h"
#include "rules/route.h"

PieceName piece_name(const Position *position, Cell cell) {
    PieceName name;
    Text text = text_into(name.text, sizeof name.text);
    text_format(&text, "the %s on %s", role_name(role_of(position->piece_on[cell])),
                cell_name(position->rules, cell).text);
    return name;
}

orrery_reason fault_of_attack(const Attempt *attempt, orrery_reason why, const Position *position, Cell cell,
                              const char *before, const char *verb) {
    Route route;
    if (!find_attack(&route, position, cell, !attempt->position->turn))
        return NO_FAULT;
    report_add(attempt->report, note_on_route(why, &route), "%s%s %s%s", before,
               piece_name(position, route.cells[0]).text, verb, way_after_space(&route));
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
    return fault_at(attempt, ORRERY_REASON_BAD_PROMOTION, attempt->landing, "%s",
                    promotes ? "a pawn promotes to a queen, rook, bishop or knight"
                             : "only a pawn that reaches the last rank promotes");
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
                        "a first move must transfer to level B%s",
                        levels == 1U << LEVEL_B ? "" : ", or from this star to the far level");
    if (levels_if_vacant(attempt, to) >> attempt->to_level & 1)
        return fault_at(attempt, ORRERY_REASON_TRANSFER_OCCUPIED, to,
                        "%s is in the way: a transfer needs a vacant cell, and never captures",
                        piece_name(position, to).text);
    bool on_king_square = mover_of(attempt) == KING && (position->rules->king_squares & bit(square));
    const char *rule =
        on_king_square ? "a king square takes the king up or down one level only"
        : is_unmoved(position, attempt->from, MAX_LEVELS) ? "a first move goes no further than level B"
        : mover_of(attempt) == KING ? "it is no king square either, so the king stays on its level"
                                    : "a piece that has moved before stays on its level there";
    return fault_at(attempt, ORRERY_REASON_CANNOT_TRANSFER, attempt->landing, "%s is not a star, and %s",
                    square_name(square).text, rule);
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
        report_add(attempt->report, note_on_route(ORRERY_REASON_UNSAFE_STEPPING_CELL, &route),
                   "%s is attacked on level %c, so the king cannot %s", square_name(attempt->landing).text,
                   level_letter(level_of(attempt->landing)),
                   rules->stars & bit(attempt->landing)          ? "use that star"
                   : rules->king_squares & bit(attempt->landing) ? "use that king square"
                                                                 : "transfer from there");
        return ORRERY_REASON_UNSAFE_STEPPING_CELL;
    }
    Position after = position_after(attempt, level);
    return fault_of_attack(attempt, ORRERY_REASON_INTO_CHECK, &after, after.king[!after.turn], "",
                           "would check your king");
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
        return fault_of_attack(attempt, ORRERY_REASON_STILL_IN_CHECK, &after, king, "",
                               "would still check your king");
    char lead[48];
    Text text = text_into(lead, sizeof lead);
    if (level != level_of(attempt->from))
        text_format(&text, "after the transfer to level %c, ", level_letter(level));
    return fault_of_attack(attempt, ORRERY_REASON_EXPOSES_KING, &after, king, lead, "would check your king");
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
        return fault_at(attempt, ORRERY_REASON_NOT_YOUR_PIECE, attempt->from,
                        "%s is %s's, and it is %s's move", piece_name(position, attempt->from).text,
                        side_name(!position->turn), side_name(position->turn));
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
    char place[48];
    Text text = text_into(place, sizeof place);
    Cell cell = NO_CELL;
    if (names_square(pattern)) {
        Square square = square_at(pattern->from_file, pattern->from_rank);
        text_format(&text, " on %s", square_name(square).text);
        if (pattern->from_level != UNSPECIFIED || !has_transfers(position->rules))
            cell = cell_at(pattern->from_level == UNSPECIFIED ? 0 : pattern->from_level, square);
    } else if (pattern->from_file != UNSPECIFIED) {
        text_format(&text, " on the %c-file", 'a' + pattern->from_file);
    } else if (pattern->from_rank != UNSPECIFIED) {
        text_format(&text, " on rank %d", pattern->from_rank + 1);
    }
    if (pattern->from_level != UNSPECIFIED)
        text_format(&text, " on level %c", level_letter(pattern->from_level));
    orrery_note note = {.reason = ORRERY_REASON_NO_SUCH_PIECE, .cells = &cell, .cell_count = cell != NO_CELL};
    report_add(report, note, "%s has no %s%s", side_name(position->turn), role_name(pattern->role), place);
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
        (void)fault_at(&best, ORRERY_REASON_OUT_OF_REACH, best.landing, "none of your %ss can reach %s",
                       role_name(mover_of(&best)), square_name(best.landing).text);
    } else {
        find_fault(&best);
        return best;
    }
    return (Attempt){.from = NO_CELL, .landing = NO_CELL, .to_level = UNSPECIFIED};
}
