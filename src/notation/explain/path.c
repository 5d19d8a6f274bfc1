// Why a piece cannot make an ordinary move, whatever then happens to its king.
#include "notation/explain/illegal_move.h"

#include "rules/names.h"
#include "rules/route.h"

static orrery_reason out_of_reach(const Attempt *attempt, MessageId id) {
    return fault_at(attempt, ORRERY_REASON_OUT_OF_REACH, attempt->landing, id,
                    PIECE_ARGUMENTS(attempt->position, attempt->from),
                    square_argument("square", attempt->landing));
}

static orrery_reason find_own_piece_fault(const Attempt *attempt) {
    const Position *position = attempt->position;
    Piece there = position->piece_on[attempt->landing];
    if (!there || colour_of(there) != position->turn)
        return NO_FAULT;
    return fault_at(attempt, ORRERY_REASON_OWN_PIECE, attempt->landing, MSG_illegal_own_piece,
                    PIECE_ARGUMENTS(position, attempt->landing));
}

// A position forgets a double step that cannot legally be taken, so the capture is tried as if it could be.
static orrery_reason find_unsafe_en_passant(const Attempt *attempt) {
    Position after = *attempt->position;
    Cell king = after.king[after.turn];
    after.state.en_passant = (int16_t)attempt->landing;
    Undo undo;
    after.rules->kernel->make(&after, encode_move(attempt->from, attempt->landing, EN_PASSANT, 0), &undo);
    return fault_of_attack(attempt, ORRERY_REASON_EXPOSES_KING, &after, king,
                           MSG_illegal_check_after_en_passant, NO_LEVEL);
}

static orrery_reason find_pawn_capture_fault(const Attempt *attempt) {
    const Position *position = attempt->position;
    if (position->piece_on[attempt->landing])
        return find_own_piece_fault(attempt);
    Cell behind = position->state.en_passant;
    bool on_its_square = behind != NO_CELL && square_of(behind) == square_of(attempt->landing);
    if (on_its_square && en_passant_level(position) == level_of(attempt->from))
        return NO_FAULT;
    if (on_its_square)
        return fault_at(attempt, ORRERY_REASON_NOTHING_TO_CAPTURE, attempt->landing,
                        MSG_illegal_en_passant_level, level_argument(en_passant_level(position)),
                        keyword_argument("enPassant",
                                         position->rules->en_passant_on_departure ? "departure" : "arrival"));

    bool beside_pawn =
        rank_for(position->turn, rank_of(attempt->from)) == 4 &&
        position->piece_on[attempt->landing - forward(position->turn)] == make_piece(!position->turn, PAWN);
    orrery_reason fault = beside_pawn ? find_unsafe_en_passant(attempt) : NO_FAULT;
    if (fault != NO_FAULT)
        return fault;
    return fault_at(attempt, ORRERY_REASON_NOTHING_TO_CAPTURE, attempt->landing,
                    beside_pawn ? MSG_illegal_late_en_passant : MSG_illegal_nothing_to_capture,
                    cell_argument("cell", position->rules, attempt->landing));
}

static orrery_reason find_pawn_fault(const Attempt *attempt) {
    const Position *position = attempt->position;
    Colour us = position->turn;
    if (position->rules->geometry.pawn_attacks[us][square_of(attempt->from)] & bit(attempt->landing))
        return find_pawn_capture_fault(attempt);
    Cell next = attempt->from + forward(us);
    bool two_steps = attempt->landing == next + forward(us);
    if (two_steps && rank_for(us, rank_of(attempt->from)) != 1)
        return out_of_reach(attempt, MSG_illegal_double_step);
    if (!two_steps && attempt->landing != next)
        return out_of_reach(attempt, MSG_illegal_out_of_reach);
    Cell blocker = position->piece_on[next] ? next : attempt->landing;
    if (!position->piece_on[blocker])
        return NO_FAULT;
    return fault_at(attempt, ORRERY_REASON_BLOCKED, blocker,
                    blocker == attempt->landing ? MSG_illegal_capture_ahead : MSG_illegal_pawn_jump,
                    PIECE_ARGUMENTS(position, blocker));
}

static orrery_reason blocked(const Attempt *attempt, Role role) {
    const Position *position = attempt->position;
    Route routes[MAX_ROUTES];
    size_t ways = trace_routes(routes, position->rules, role, attempt->from, square_of(attempt->landing), 0);
    Cell blockers[MAX_ROUTES];
    size_t count = 0;
    Bitboard seen = 0;
    for (size_t way = 0; way < ways; way++) {
        const Cell *cell = &routes[way].cells[1];
        while (!position->piece_on[*cell])
            cell++;
        if (!(seen & bit(*cell)))
            blockers[count++] = *cell;
        seen |= bit(*cell);
    }
    orrery_note note = {.reason = ORRERY_REASON_BLOCKED, .cells = blockers, .cell_count = count};
    Argument mover = role_argument("mover", role);
    Argument square = square_argument("square", attempt->landing);
    if (count == 1) {
        report_add(attempt->report, note,
                   MESSAGE(MSG_illegal_blocked, PIECE_ARGUMENTS(position, blockers[0]), mover, square,
                           number_argument("routes", (int64_t)ways)));
    } else if (count == 2) {
        report_add(attempt->report, note,
                   MESSAGE(MSG_illegal_blocked_by_two, PIECE_ARGUMENTS(position, blockers[0]),
                           NAMED_PIECE_ARGUMENTS(position, blockers[1], "piece2", "cell2"), mover, square));
    } else {
        List cells = {0};
        for (size_t i = 0; i < count; i++)
            list_add(&cells, cell_name(position->rules, blockers[i]).text);
        report_add(attempt->report, note,
                   MESSAGE(MSG_illegal_blocked_by_many, LIST_ARGUMENTS(cells), mover, square));
    }
    return ORRERY_REASON_BLOCKED;
}

orrery_reason find_path_fault(const Attempt *attempt) {
    const Position *position = attempt->position;
    const Rules *rules = position->rules;
    Piece piece = position->piece_on[attempt->from];
    Role role = role_of(piece);
    if (attempt->landing == attempt->from)
        return fault_at(attempt, ORRERY_REASON_NO_LAP, attempt->from,
                        has_transfers(rules) ? MSG_illegal_transfer_alone : MSG_illegal_same_square,
                        PIECE_ARGUMENTS(position, attempt->from));
    if (role == PAWN)
        return find_pawn_fault(attempt);
    if (!(rules->geometry.reach[role][square_of(attempt->from)] & bit(attempt->landing)))
        return out_of_reach(attempt, MSG_illegal_out_of_reach);
    orrery_reason fault = find_own_piece_fault(attempt);
    Bitboard attacked = rules->kernel->attacks(rules, piece, square_of(attempt->from),
                                               occupied_on(position, level_of(attempt->from)));
    return fault != NO_FAULT || (attacked & bit(attempt->landing)) ? fault : blocked(attempt, role);
}
