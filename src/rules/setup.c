#include "rules/setup.h"

#include "base/report.h"
#include "rules/arguments.h"
#include "rules/route.h"

#include <string.h>

static void place_pieces(Position *position, const Setup *setup) {
    for (Cell cell = 0; is_cell(position->rules, cell); cell++)
        if (setup->piece_on[cell])
            toggle_piece(position, setup->piece_on[cell], cell);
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
        report_add(report, kings, MESSAGE(MSG_setup_no_king, side_argument(side)));
    else if (kings.cell_count > 1)
        report_add(report, kings,
                   MESSAGE(MSG_setup_too_many_kings, side_argument(side),
                           number_argument("count", (int64_t)kings.cell_count)));
    faults += kings.cell_count != 1;

    size_t pieces = note_on_pieces(ORRERY_REASON_TOO_MANY_PIECES, cells, position, side, ANY_ROLE).cell_count;
    if (pieces > MAX_PIECES) {
        report_add(report, (orrery_note){.reason = ORRERY_REASON_TOO_MANY_PIECES},
                   MESSAGE(MSG_setup_too_many_pieces, side_argument(side),
                           number_argument("count", (int64_t)pieces), number_argument("limit", MAX_PIECES)));
        faults++;
    }
    orrery_note pawns = note_on_pieces(ORRERY_REASON_TOO_MANY_PAWNS, cells, position, side, PAWN);
    if (pawns.cell_count > MAX_PAWNS) {
        report_add(report, pawns,
                   MESSAGE(MSG_setup_too_many_pawns, side_argument(side),
                           number_argument("count", (int64_t)pawns.cell_count),
                           number_argument("limit", MAX_PAWNS)));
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
            report_add(report, note, MESSAGE(MSG_setup_pawn_on_end_rank, cell_argument("cell", rules, cell)));
        else
            report_add(report, note,
                       MESSAGE(MSG_setup_pawn_on_wrong_level, side_argument(side),
                               cell_argument("cell", rules, cell), level_argument(home)));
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
               MESSAGE(MSG_setup_waiting_in_check, side_argument(position->turn),
                       PIECE_ARGUMENTS(position, route.cells[0]), way_argument("way", route.crossings)));
    return 1;
}

orrery_note dropped_flag(const Cell *cell) {
    return (orrery_note){
        .reason = ORRERY_REASON_FLAG_DROPPED, .warning = true, .cells = cell, .cell_count = 1};
}

static bool has_starting_piece(const Position *position, Colour side, int file, MessageId dropped,
                               orrery_report *report) {
    static const Role BACK_RANK[8] = {ROOK, KNIGHT, BISHOP, QUEEN, KING, BISHOP, KNIGHT, ROOK};
    Cell cell = home_cell(position->rules->variant->levels, side, file);
    if (position->piece_on[cell] == make_piece(side, BACK_RANK[file]))
        return true;
    report_add(report, dropped_flag(&cell),
               MESSAGE(dropped, side_argument(side), role_argument("piece", BACK_RANK[file]),
                       cell_argument("cell", position->rules, cell)));
    return false;
}

bool may_be_unmoved(const Position *position, Colour side, int file, orrery_report *report) {
    if (has_transfers(position->rules))
        return has_starting_piece(position, side, file, MSG_setup_unmoved_dropped, report);
    return (file == FILE_A || file == FILE_H) &&
           has_starting_piece(position, side, file, MSG_setup_castling_dropped, report) &&
           has_starting_piece(position, side, FILE_E, MSG_setup_castling_dropped, report);
}

static void keep_unmoved_flags(Position *position, unsigned flags, orrery_report *report) {
    for (Colour side = WHITE; side <= BLACK; side++)
        for (int file = FILE_A; file <= FILE_H; file++)
            if ((flags & unmoved_flag(side, file)) && may_be_unmoved(position, side, file, report))
                position->state.unmoved |= unmoved_flag(side, file);
}

Cell pawn_beyond(const Position *position, Cell behind) {
    Colour us = position->turn;
    bool fits = behind != NO_CELL && rank_for(us, rank_of(behind)) == 5 &&
                position->piece_on[behind - forward(us)] == make_piece(!us, PAWN);
    return fits ? behind - forward(us) : NO_CELL;
}

static void keep_en_passant(Position *position, Cell behind, orrery_report *report) {
    if (behind == NO_CELL)
        return;
    Colour us = position->turn;
    if (pawn_beyond(position, behind) == NO_CELL) {
        Cell pawn = rank_for(us, rank_of(behind)) == 5 ? behind - forward(us) : behind;
        report_add(report, dropped_flag(&pawn),
                   MESSAGE(MSG_setup_en_passant_dropped, cell_argument("cell", position->rules, behind),
                           side_argument(!us)));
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
        .state = {.halfmove_clock = setup->halfmove_clock, .en_passant = NO_CELL},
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
