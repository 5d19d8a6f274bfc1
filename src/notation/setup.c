// A set-up as an editor needs it, valid or not.
#include "base/memory.h"
#include "base/report.h"
#include "notation/fen.h"
#include "rules/names.h"
#include "rules/setup.h"

#include <orrery/referee.h>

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
        .halfmove_clock = (int)position.state.quiet_plies,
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
