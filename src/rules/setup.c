#include "rules/setup.h"

#include "base/report.h"
#include "rules/names.h"
#include "rules/route.h"

#include <string.h>

static void place_pieces(Position *position, const Setup *setup) {
    for (Cell cell = 0; is_cell(position->rules, cell); cell++)
        if (setup->piece_on[cell])
            toggle_man(position, setup->piece_on[cell], cell);
}

// A note that names a side's pieces of one role, or of any.
static orrery_note note_on_pieces(orrery_reason reason, Cell cells[MAX_CELLS], const Position *position,
                                  Colour side, Role role) {
    size_t count = 0;
    for (int level = 0; level < MAX_LEVELS; level++)
        for (Bitboard left = pieces_on(position, level, side, role); left;)
            cells[count++] = cell_at(level, pop_square(&left));
    return (orrery_note){.reason = reason, .cells = cells, .cell_count = count};
}

// This and the next two return how many faults they found.
static int check_numbers(const Position *position, Colour side, orrery_report *report) {
    Cell cells[MAX_CELLS];
    int faults = 0;
    orrery_note kings = note_on_pieces(ORRERY_REASON_KING_COUNT, cells, position, side, KING);
    if (kings.cell_count == 0)
        report_add(report, kings, "%s has no king", side_name(side));
    else if (kings.cell_count > 1)
        report_add(report, kings, "%s has %zu kings, and must have one", side_name(side), kings.cell_count);
    faults += kings.cell_count != 1;

    size_t pieces = note_on_pieces(ORRERY_REASON_TOO_MANY_PIECES, cells, position, side, ANY_ROLE).cell_count;
    if (pieces > MAX_PIECES) {
        report_add(report, (orrery_note){.reason = ORRERY_REASON_TOO_MANY_PIECES},
                   "%s has %zu pieces, and may have %d at most", side_name(side), pieces, MAX_PIECES);
        faults++;
    }
    orrery_note pawns = note_on_pieces(ORRERY_REASON_TOO_MANY_PAWNS, cells, position, side, PAWN);
    if (pawns.cell_count > MAX_PAWNS) {
        report_add(report, pawns, "%s has %zu pawns, and may have %d at most", side_name(side),
                   pawns.cell_count, MAX_PAWNS);
        faults++;
    }
    return faults;
}

bool may_hold_pawn(int levels, Colour side, Cell cell) {
    int rank = rank_for(side, rank_of(cell));
    return rank == 1 ? level_of(cell) == home_level(levels, side) : rank > 1 && rank < 7;
}

static int check_pawns(const Position *position, orrery_report *report) {
    const Rules *rules = position->rules;
    int faults = 0;
    for (Cell cell = 0; is_cell(rules, cell); cell++) {
        Colour side = colour_of(position->piece_on[cell]);
        if (role_of(position->piece_on[cell]) != PAWN || may_hold_pawn(rules->variant->levels, side, cell))
            continue;
        int home = home_level(rules->variant->levels, side);
        orrery_note note = {.reason = ORRERY_REASON_MISPLACED_PAWN, .cells = &cell, .cell_count = 1};
        if (rank_for(side, rank_of(cell)) != 1)
            report_add(report, note, "there is a pawn on %s, but no pawn can stand on rank 1 or 8",
                       cell_name(rules, cell).text);
        else
            report_add(report, note, "%s's pawn on %s is on its starting rank, so it must be on level %c",
                       side_name(side), cell_name(rules, cell).text, level_letter(home));
        faults++;
    }
    return faults;
}

static int check_waiting_king(const Position *position, orrery_report *report) {
    Colour waiting = !position->turn;
    Route route;
    if (position->king[waiting] == NO_CELL ||
        !find_attack(&route, position, position->king[waiting], position->turn))
        return 0;
    report_add(report, note_on_route(ORRERY_REASON_WAITING_IN_CHECK, &route),
               "it is %s's move, but %s is in check from the %s on %s%s", side_name(position->turn),
               side_name(waiting), role_name(role_of(position->piece_on[route.cells[0]])),
               cell_name(position->rules, route.cells[0]).text, way_after_space(&route));
    return 1;
}

static orrery_note dropped_flag(const Cell *cell) {
    return (orrery_note){
        .reason = ORRERY_REASON_FLAG_DROPPED, .warning = true, .cells = cell, .cell_count = 1};
}

static bool has_starting_piece(const Position *position, Colour side, int file, const char *flag,
                               orrery_report *report) {
    static const Role BACK_RANK[8] = {ROOK, KNIGHT, BISHOP, QUEEN, KING, BISHOP, KNIGHT, ROOK};
    Cell cell = home_cell(position->rules->variant->levels, side, file);
    if (position->piece_on[cell] == make_piece(side, BACK_RANK[file]))
        return true;
    report_add(report, dropped_flag(&cell), "%s was dropped: %s has no %s on %s", flag, side_name(side),
               role_name(BACK_RANK[file]), cell_name(position->rules, cell).text);
    return false;
}

bool may_be_unmoved(const Position *position, Colour side, int file, orrery_report *report) {
    if (has_transfers(position->rules))
        return has_starting_piece(position, side, file, "an unmoved flag", report);
    return (file == FILE_A || file == FILE_H) &&
           has_starting_piece(position, side, file, "a castling right", report) &&
           has_starting_piece(position, side, FILE_E, "a castling right", report);
}

static void keep_unmoved_flags(Position *position, unsigned flags, orrery_report *report) {
    for (Colour side = WHITE; side <= BLACK; side++)
        for (int file = FILE_A; file <= FILE_H; file++)
            if ((flags & unmoved_flag(side, file)) && may_be_unmoved(position, side, file, report))
                position->state.unmoved |= unmoved_flag(side, file);
}

static void keep_en_passant(Position *position, Cell behind, orrery_report *report) {
    if (behind == NO_CELL)
        return;
    Colour us = position->turn;
    bool right_rank = rank_for(us, rank_of(behind)) == 5;
    Cell pawn = right_rank ? behind - forward(us) : behind;
    if (!right_rank || position->piece_on[pawn] != make_piece(!us, PAWN)) {
        report_add(report, dropped_flag(&pawn),
                   "the en passant square %s was dropped: no pawn of %s's has just stepped over it",
                   cell_name(position->rules, behind).text, side_name(!us));
        return;
    }
    // Many programs name the square after every double step, so one without a capture needs no warning.
    position->state.en_passant = (int16_t)behind;
    if (position->king[us] == NO_CELL || !position->rules->kernel->can_take_en_passant(position))
        position->state.en_passant = NO_CELL;
}

orrery_status validate_setup(Position *out, const Rules *rules, const Setup *setup, orrery_report *report) {
    Position position = {
        .rules = rules,
        .state = {.quiet_plies = setup->quiet_plies, .en_passant = NO_CELL},
        .turn = setup->turn,
        .ply = 2 * (setup->move_number - 1) + setup->turn,
        .king = {NO_CELL, NO_CELL},
    };
    place_pieces(&position, setup);
    int faults = check_numbers(&position, WHITE, report);
    faults += check_numbers(&position, BLACK, report);
    faults += check_pawns(&position, report);
    faults += check_waiting_king(&position, report);
    keep_unmoved_flags(&position, setup->unmoved, report);
    keep_en_passant(&position, setup->en_passant, report);
    position.state.key = fresh_key(&position);
    *out = position;
    return faults > 0 ? ORRERY_INVALID : ORRERY_OK;
}

bool may_have_double_stepped(const Position *position, Cell pawn) {
    Colour side = !position->turn;
    if (position->piece_on[pawn] != make_piece(side, PAWN) || rank_for(side, rank_of(pawn)) != 3)
        return false;
    Cell start = home_cell(position->rules->variant->levels, side, file_of(pawn)) + forward(side);
    if (position->piece_on[start])
        return false;
    Setup setup = {.turn = side, .en_passant = NO_CELL, .move_number = 1};
    memcpy(setup.piece_on, position->piece_on, sizeof setup.piece_on);
    setup.piece_on[start] = setup.piece_on[pawn];
    setup.piece_on[pawn] = NO_PIECE;
    Position before;
    return validate_setup(&before, position->rules, &setup, NULL) == ORRERY_OK &&
           is_legal(&before, encode_move(start, pawn, PLAIN, 0));
}
