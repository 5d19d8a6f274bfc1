// Positions, moves and refusals, as JSON. bindings/js/src/decode.ts reads these shapes.
#include "board.h"

#include <stdlib.h>

void put_route(const orrery_route *route, void *context) {
    (void)context;
    next_item();
    put("{\"cells\":");
    put_cells(route->cells, route->length);
    put(",\"transfer\":%d,\"crossings\":%d,\"message\":", route->transfer, (int)route->crossings);
    orrery_message *message = NULL;
    put_new_message(orrery_route_message(&message, route), &message);
    put("}");
}

void put_move(const orrery_position *position, orrery_move move) {
    orrery_move_info info = {.size = sizeof info};
    if (orrery_move_describe(&info, position, move) != ORRERY_OK) {
        put("null");
        return;
    }
    char uci[MOVE_SIZE];
    char san[MOVE_SIZE];
    orrery_move_uci(uci, sizeof uci, orrery_position_rules(position), move);
    orrery_move_san(san, sizeof san, position, move);
    put("{\"uci\":\"%s\",\"san\":\"%s\",\"from\":%d,\"landing\":%d,\"to\":%d,", uci, san, info.from,
        info.landing, info.to);
    put("\"piece\":\"%.1s\",\"promotion\":\"%.1s\",\"captured\":\"%.1s\",", &info.piece, &info.promotion,
        &info.captured);
    put("\"capturedOn\":%d,\"rookFrom\":%d,\"rookTo\":%d,\"routes\":[", info.captured_on, info.rook_from,
        info.rook_to);
    orrery_move_routes(position, move, put_route, NULL);
    put("],\"message\":");
    orrery_message *message = NULL;
    put_new_message(orrery_move_message(&message, position, move), &message);
    put("}");
}

void put_moves(const orrery_position *position, const orrery_move *moves, size_t count) {
    put("[");
    for (size_t i = 0; i < count; i++) {
        next_item();
        put_move(position, moves[i]);
    }
    put("]");
}

const char *EXPORT(move_json)(const orrery_position *position, orrery_move move) {
    begin_answer();
    put_move(position, move);
    return answer();
}

orrery_move *moves_from(size_t *count, const orrery_position *position, orrery_cell from) {
    *count = orrery_position_moves_from(NULL, 0, position, from);
    orrery_move *moves = grown(NULL, (*count + 1) * sizeof *moves);
    orrery_position_moves_from(moves, *count, position, from);
    return moves;
}

const char *EXPORT(moves_json)(const orrery_position *position, orrery_cell from) {
    size_t count;
    orrery_move *moves = moves_from(&count, position, from);
    begin_answer();
    put_moves(position, moves, count);
    free(moves);
    return answer();
}

const char *EXPORT(position_json)(const orrery_position *position) {
    char fen[FEN_SIZE];
    orrery_position_fen(fen, sizeof fen, position);
    begin_answer();
    put("{\"fen\":\"%s\",\"turn\":%d,\"moveNumber\":%d,\"check\":%d,\"mated\":%d,\"pieces\":[", fen,
        orrery_position_turn(position), orrery_position_move_number(position),
        orrery_position_check(position), orrery_position_standing(position) == ORRERY_CHECKMATE);
    for (orrery_cell cell = 0; cell < 64 * orrery_rules_levels(orrery_position_rules(position)); cell++) {
        char piece = orrery_position_piece(position, cell);
        if (piece) {
            next_item();
            put("[%d,\"%c\",%d]", cell, piece, orrery_position_unmoved(position, cell));
        }
    }
    put("],\"checkRoutes\":[");
    orrery_check_routes(position, put_route, NULL);
    put("],\"checkMessage\":");
    orrery_message *message = NULL;
    put_new_message(orrery_check_message(&message, position), &message);
    put("}");
    return answer();
}

static void put_marked(const orrery_rules *rules, unsigned mark) {
    orrery_cell cells[64];
    size_t count = 0;
    for (orrery_cell cell = 0; cell < 64; cell++)
        if (orrery_rules_marks(rules, cell) & mark)
            cells[count++] = cell;
    put_cells(cells, count);
}

// A knight cannot castle, so only a game with a flag for every piece remembers that one has not moved.
static bool has_first_move_flags(const orrery_rules *rules) {
    orrery_position *start = NULL;
    if (orrery_position_new(&start, rules, NULL, NULL) != ORRERY_OK)
        abort();
    bool found = false;
    for (orrery_cell cell = 0; cell < 64 * orrery_rules_levels(rules); cell++)
        found |= orrery_position_piece(start, cell) == 'N' && orrery_position_unmoved(start, cell);
    orrery_position_free(start);
    return found;
}

static const char *json_bool(bool value) {
    return value ? "true" : "false";
}

const char *EXPORT(layout_json)(const orrery_position *position) {
    const orrery_rules *rules = orrery_position_rules(position);
    begin_answer();
    put("{\"variant\":\"%s\",\"levels\":%d,\"stars\":", orrery_rules_text(rules, ORRERY_RULES_NAME),
        orrery_rules_levels(rules));
    put_marked(rules, ORRERY_MARK_STAR);
    put(",\"kingSquares\":");
    put_marked(rules, ORRERY_MARK_KING_SQUARE);
    unsigned crossings = orrery_rules_crossings(rules);
    put(",\"wraps\":%s,\"poles\":%s,\"firstMoveFlags\":%s", json_bool(crossings & ORRERY_CROSSES_SEAM),
        json_bool(crossings & ORRERY_CROSSES_NORTH_POLE), json_bool(has_first_move_flags(rules)));
    put(",\"ruleset\":\"%s\"", orrery_rules_text(rules, ORRERY_RULES_RULESET));
    put(",\"values\":{\"pawn\":%d,\"knight\":%d,\"bishop\":%d,\"rook\":%d,\"queen\":%d,\"king\":0}}",
        orrery_piece_value(rules, 'P'), orrery_piece_value(rules, 'N'), orrery_piece_value(rules, 'B'),
        orrery_piece_value(rules, 'R'), orrery_piece_value(rules, 'Q'));
    return answer();
}

static bool names_route(orrery_reason reason) {
    return reason == ORRERY_REASON_WAITING_IN_CHECK || reason == ORRERY_REASON_STILL_IN_CHECK ||
           reason == ORRERY_REASON_EXPOSES_KING || reason == ORRERY_REASON_INTO_CHECK ||
           reason == ORRERY_REASON_CASTLING_CHECK || reason == ORRERY_REASON_UNSAFE_STEPPING_CELL;
}

void put_note(const orrery_note *note, const orrery_position *position) {
    put("{\"warning\":%d,\"isRoute\":%d,\"line\":%zu", note->warning, names_route(note->reason), note->line);
    put(",\"message\":");
    put_message(note->message);
    put(",\"cells\":");
    put_cells(note->cells, note->cell_count);
    put(",\"candidates\":");
    put_moves(position, note->candidates, position ? note->candidate_count : 0);
    put("}");
}

const char *EXPORT(report_json)(const orrery_report *report, const orrery_position *position) {
    begin_answer();
    put("[");
    const orrery_note *note;
    for (size_t i = 0; (note = orrery_report_note(report, i)); i++) {
        next_item();
        put_note(note, position);
    }
    put("]");
    return answer();
}
