// Set-ups and the referee's answers, as JSON. bindings/js/src/referee.ts reads these shapes.
#include "board.h"

#include <orrery/referee.h>

static void put_notes(const orrery_report *report, const orrery_position *position) {
    put("\"notes\":[");
    const orrery_note *note;
    for (size_t i = 0; (note = orrery_report_note(report, i)); i++) {
        next_item();
        put("{\"isSetting\":%d,\"note\":",
            note->reason == ORRERY_REASON_RULING_SQUARES || note->reason == ORRERY_REASON_RULING_EN_PASSANT);
        put_note(note, position);
        put("}");
    }
    put("]");
}

static void put_setup_piece(const orrery_setup_piece *piece, void *context) {
    (void)context;
    next_item();
    put("{\"cell\":%d,\"letter\":\"%c\",\"unmoved\":%d,\"flag\":\"%.1s\",\"behind\":%d}", piece->cell,
        piece->piece, piece->unmoved, &piece->unmoved_flag, piece->behind);
}

// `position` lends its ruleset.
const char *EXPORT(setup_json)(const orrery_position *position, const char *fen, orrery_report *report) {
    orrery_setup_info info = {.size = sizeof info};
    begin_answer();
    put("{\"pieces\":[");
    orrery_status status =
        orrery_setup_inspect(&info, orrery_position_rules(position), fen, put_setup_piece, NULL, NULL);
    orrery_cell double_step = ORRERY_NO_CELL;
    orrery_setup_double_step(&double_step, orrery_position_rules(position), fen, report);
    put("],\"readable\":%d,\"turn\":%d,\"halfmoveClock\":%d,\"moveNumber\":%d,",
        status == ORRERY_OK || status == ORRERY_INVALID, info.turn, info.halfmove_clock, info.move_number);
    put("\"doubleStep\":%d,", double_step);
    put_notes(report, NULL);
    put("}");
    return answer();
}

// `position` lends its ruleset.
size_t EXPORT(setup_fen)(char *out, size_t size, const orrery_position *position, const char *pieces,
                         const char *moved, orrery_colour turn, orrery_cell double_step, int halfmove_clock,
                         int move_number) {
    orrery_setup setup = {sizeof setup, pieces, moved, turn, double_step, halfmove_clock, move_number};
    return orrery_setup_fen(out, size, orrery_position_rules(position), &setup);
}

const char *EXPORT(decision_json)(const orrery_position *position, orrery_cell double_step, const char *text,
                                  orrery_report *report) {
    orrery_decision decision = {sizeof decision, ORRERY_NO_MOVE, ORRERY_NO_CELL, ORRERY_NO_CELL,
                                ORRERY_NO_CELL};
    orrery_status status = orrery_referee_move(&decision, position, double_step, text, report);
    begin_answer();
    put("{\"status\":%d,\"from\":%d,\"landing\":%d,\"to\":%d,\"move\":", status, decision.from,
        decision.landing, decision.to);
    put_move(position, decision.move);
    put(",");
    put_notes(report, position);
    put("}");
    return answer();
}

static void put_escape(const orrery_escape *escape, void *context) {
    (void)context;
    next_item();
    put("{\"kind\":%d,\"routes\":[", escape->kind);
    put_route(escape->route, NULL);
    put("],\"whyNot\":");
    put_note(escape->why_not, NULL);
    put("}");
}

const char *EXPORT(judgement_json)(const orrery_position *position, orrery_cell double_step,
                                   orrery_report *report) {
    begin_answer();
    orrery_ending ending = orrery_position_standing(position);
    put("{\"ending\":\"%s\",\"escapes\":[", orrery_ending_name(ending));
    orrery_status status = orrery_referee_escapes(position, double_step, put_escape, NULL);
    if (status == ORRERY_OK)
        status = orrery_referee_position(position, double_step, report);
    put("],\"status\":%d,", status);
    put_notes(report, NULL);
    put("}");
    return answer();
}
