// Why a king cannot castle.
#include "notation/explain/illegal_move.h"

#include "rules/names.h"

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
        return fault_at(attempt, ORRERY_REASON_CASTLING_RIGHT, rook, "%s has moved, so it cannot castle",
                        piece_name(position, rook).text);
    if (beyond != NO_CELL && beyond != attempt->from)
        return fault_at(attempt, ORRERY_REASON_CASTLING_BLOCKED, rook, "%s stands between your king and rook",
                        piece_name(position, rook).text);
    report_add(attempt->report, (orrery_note){.reason = ORRERY_REASON_CASTLING_RIGHT},
               "there is no unmoved rook on that side to castle with");
    return ORRERY_REASON_CASTLING_RIGHT;
}

static orrery_reason find_unsafe_finish(const Attempt *attempt, Cell rook, int level) {
    Position after = *attempt->position;
    Cell to = cell_at(level, square_of(attempt->landing));
    Undo undo;
    after.rules->kernel->make(&after, encode_move(attempt->from, to, CASTLING, file_of(rook)), &undo);
    return fault_of_attack(attempt, ORRERY_REASON_CASTLING_CHECK, &after, to, "after castling, ",
                           "would check your king");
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
        return fault_at(attempt, ORRERY_REASON_TRANSFER_OCCUPIED, cell,
                        "%s is in the way: castling to level %c needs both cells vacant",
                        piece_name(position, cell).text, level_letter(level));
    return find_unsafe_finish(attempt, first_piece_met(position, attempt->from, direction_of(attempt)),
                              level);
}

static orrery_reason find_castling_transfer_fault(const Attempt *attempt) {
    if (attempt->to_level == UNSPECIFIED || attempt->to_level == level_of(attempt->from))
        return NO_FAULT;
    if (attempt->to_level != LEVEL_B)
        return fault_at(attempt, ORRERY_REASON_CANNOT_TRANSFER, attempt->landing,
                        "castling goes no further than level B");
    return find_castling_arrival_fault(attempt);
}

static orrery_reason find_unsafe_passage(const Attempt *attempt, Cell crossed) {
    const struct {
        Cell cell;
        const char *before;
        const char *verb;
    } PASSAGE[] = {
        {attempt->from, "you cannot castle out of check, and ", "checks your king"},
        {crossed, "you cannot castle through check, and ", "attacks the square that your king crosses"},
        {attempt->landing, "you cannot castle into check, and ",
         "attacks the square that your king lands on"},
    };
    orrery_reason fault = NO_FAULT;
    for (size_t i = 0; i < 3 && fault == NO_FAULT; i++)
        fault = fault_of_attack(attempt, ORRERY_REASON_CASTLING_CHECK, attempt->position, PASSAGE[i].cell,
                                PASSAGE[i].before, PASSAGE[i].verb);
    return fault;
}

orrery_reason find_castling_fault(const Attempt *attempt) {
    const Position *position = attempt->position;
    int levels = position->rules->variant->levels;
    if (!is_unmoved(position, attempt->from, levels))
        return fault_at(attempt, ORRERY_REASON_CASTLING_RIGHT, attempt->from, "%s",
                        levels > 1 || attempt->from != home_cell(levels, position->turn, FILE_E)
                            ? "your king has moved, so it cannot castle"
                            : "you can no longer castle: that needs a king and a rook that have never moved");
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
