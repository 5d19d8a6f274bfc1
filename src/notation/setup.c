// A set-up as an editor needs it, valid or not.
#include "rules/setup.h"
#include "base/memory.h"
#include "base/report.h"
#include "notation/fen.h"
#include "rules/names.h"

#include <orrery/referee.h>
#include <string.h>

static char flag_letter(const Position *position, Cell cell) {
    Colour side = colour_of(position->piece_on[cell]);
    int file = file_of(cell);
    if (cell != home_cell(position->rules->variant->levels, side, file) ||
        !may_be_unmoved(position, side, file, NULL))
        return 0;
    return unmoved_letter(position->rules, side, file);
}

orrery_status orrery_setup_inspect(orrery_setup_info *out, const Rules *rules, const char *fen,
                                   orrery_setup_visitor *visit, void *context, orrery_report *report) {
    report_clear(report);
    Position position;
    orrery_status status = read_fen(&position, rules, fen ? fen : rules->variant->start_fen, report);
    if (status != ORRERY_OK && status != ORRERY_INVALID)
        return status;
    orrery_setup_info info = {
        .turn = (orrery_colour)position.turn,
        .halfmove_clock = (int)position.state.halfmove_clock,
        .move_number = position.ply / 2 + 1,
    };
    if (!write_sized(out, &info, sizeof info))
        return unsized_options(report);
    for (Cell cell = 0; visit && is_cell(rules, cell); cell++) {
        if (!position.piece_on[cell])
            continue;
        orrery_setup_piece piece = {
            .cell = cell,
            .piece = piece_letter(position.piece_on[cell]),
            .unmoved = is_unmoved(&position, cell, rules->variant->levels),
            .unmoved_flag = flag_letter(&position, cell),
            .behind = may_have_double_stepped(&position, cell) ? cell + forward(position.turn) : NO_CELL,
        };
        visit(&piece, context);
    }
    return status;
}

orrery_status orrery_setup_double_step(Cell *out, const Rules *rules, const char *fen,
                                       orrery_report *report) {
    report_clear(report);
    Setup setup;
    orrery_status status = read_setup(&setup, rules, fen ? fen : rules->variant->start_fen, report);
    if (status != ORRERY_OK)
        return status;
    Position position;
    status = validate_setup(&position, rules, &setup, report);
    *out = pawn_beyond(&position, setup.en_passant);
    if (*out != NO_CELL && !may_have_double_stepped(&position, *out)) {
        report_add(report, dropped_flag(out), MESSAGE(MSG_setup_double_step_dropped));
        *out = NO_CELL;
    }
    return status;
}

static bool is_counter(int value) {
    return value >= 0 && value <= MAX_FEN_COUNTER;
}

size_t orrery_setup_fen(char *out, size_t size, const Rules *rules, const orrery_setup *draft) {
    Text text = text_into(out, size);
    orrery_setup given;
    if (!read_sized(&given, sizeof given, draft) ||
        (given.turn != ORRERY_WHITE && given.turn != ORRERY_BLACK) || !is_counter(given.halfmove_clock) ||
        !is_counter(given.move_number))
        return 0;

    Setup setup = {.turn = given.turn,
                   .en_passant = NO_CELL,
                   .halfmove_clock = (uint32_t)given.halfmove_clock,
                   .move_number = given.move_number ? given.move_number : 1};
    for (Cell cell = 0; given.pieces && is_cell(rules, cell) && given.pieces[cell]; cell++)
        setup.piece_on[cell] = read_piece(given.pieces[cell]);
    for (Colour side = WHITE; side <= BLACK; side++)
        for (int file = FILE_A; file <= FILE_H; file++)
            if (!given.moved || !strchr(given.moved, unmoved_letter(rules, side, file)))
                setup.unmoved |= unmoved_flag(side, file);

    // Whatever its verdict, this drops the flags that the pieces rule out.
    Position position;
    validate_setup(&position, rules, &setup, NULL);
    if (is_cell(rules, given.double_step) && may_have_double_stepped(&position, given.double_step))
        position.state.en_passant = (int16_t)(given.double_step + forward(position.turn));
    write_fen(&text, &position);
    return text.length;
}
