// Why a king cannot castle.
#include "notation/explain/illegal_move.h"

static orrery_reason find_rook_fault(const Attempt *attempt, Cell rook, int direction) {
    const Position *position = attempt->position;
    Colour us = position->turn;
    if (rook != NO_CELL && can_castle_with(position, rook))
        return NO_FAULT;

    // A piece is in the way only if the line goes on to a rook that could castle.
    Cell beyond = rook;
    while (beyond != NO_CELL && beyond != attempt->from && !can_castle_with(position, beyond))
        beyond = first_piece_met(position, beyond, direction);
    bool is_moved_rook = rook != NO_CELL && position->piece_on[rook] == make_piece(us, ROOK);
    if (is_moved_rook)
        return fault_at(attempt, ORRERY_REASON_CASTLING_RIGHT, rook, MSG_castling_rook_moved,
                        PIECE_ARGUMENTS(position, rook));
    if (beyond != NO_CELL && beyond != attempt->from)
        return fault_at(attempt, ORRERY_REASON_CASTLING_BLOCKED, rook, MSG_castling_blocked,
                        PIECE_ARGUMENTS(position, rook));
    report_add(attempt->report, (orrery_note){.reason = ORRERY_REASON_CASTLING_RIGHT},
               MESSAGE(MSG_castling_no_rook));
    return ORRERY_REASON_CASTLING_RIGHT;
}

static orrery_reason find_unsafe_finish(const Attempt *attempt, Cell rook, int level) {
    Position after = *attempt->position;
    Cell to = cell_at(level, square_of(attempt->landing));
    Undo undo;
    after.rules->kernel->make(&after, encode_move(attempt->from, to, CASTLING, file_of(rook)), &undo);
    return fault_of_attack(attempt, ORRERY_REASON_CASTLING_CHECK, &after, to,
                           MSG_illegal_check_after_castling, NO_LEVEL);
}

static int direction_of(const Attempt *attempt) {
    return attempt->landing > attempt->from ? EAST : WEST;
}

orrery_reason find_castling_arrival_fault(const Attempt *attempt) {
    const Position *position = attempt->position;
    int level = attempt->to_level;
    Cell cell = cell_at(level, square_of(attempt->landing));
    if (!position->piece_on[cell])
        cell -= file_change(direction_of(attempt));
    if (position->piece_on[cell])
        return fault_at(attempt, ORRERY_REASON_TRANSFER_OCCUPIED, cell, MSG_castling_transfer_occupied,
                        PIECE_ARGUMENTS(position, cell), level_argument(level));
    return find_unsafe_finish(attempt, first_piece_met(position, attempt->from, direction_of(attempt)),
                              level);
}

static orrery_reason find_castling_transfer_fault(const Attempt *attempt) {
    if (attempt->to_level == UNSPECIFIED || attempt->to_level == level_of(attempt->from))
        return NO_FAULT;
    if (attempt->to_level != LEVEL_B)
        return fault_at(attempt, ORRERY_REASON_CANNOT_TRANSFER, attempt->landing, MSG_castling_too_far);
    return find_castling_arrival_fault(attempt);
}

static orrery_reason find_unsafe_passage(const Attempt *attempt, Cell crossed) {
    const struct {
        Cell cell;
        MessageId id;
    } PASSAGE[] = {
        {attempt->from, MSG_castling_out_of_check},
        {crossed, MSG_castling_through_check},
        {attempt->landing, MSG_castling_into_check},
    };
    orrery_reason fault = NO_FAULT;
    for (size_t i = 0; i < 3 && fault == NO_FAULT; i++)
        fault = fault_of_attack(attempt, ORRERY_REASON_CASTLING_CHECK, attempt->position, PASSAGE[i].cell,
                                PASSAGE[i].id, NO_LEVEL);
    return fault;
}

orrery_reason find_castling_fault(const Attempt *attempt) {
    const Position *position = attempt->position;
    int levels = position->rules->variant->levels;
    if (!is_unmoved(position, attempt->from, levels))
        return fault_at(attempt, ORRERY_REASON_CASTLING_RIGHT, attempt->from,
                        levels > 1 || attempt->from != home_cell(levels, position->turn, FILE_E)
                            ? MSG_castling_king_moved
                            : MSG_castling_right_lost);
    int direction = direction_of(attempt);
    Cell rook = first_piece_met(position, attempt->from, direction);
    Cell crossed = attempt->from + file_change(direction);
    orrery_reason fault = find_rook_fault(attempt, rook, direction);
    if (fault == NO_FAULT)
        fault = find_unsafe_passage(attempt, crossed);
    if (fault == NO_FAULT)
        fault = find_unsafe_finish(attempt, rook, level_of(attempt->from));
    return fault == NO_FAULT ? find_castling_transfer_fault(attempt) : fault;
}
