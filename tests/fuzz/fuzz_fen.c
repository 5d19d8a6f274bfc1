// A FEN that is accepted is written in a form that reads back the same, and so is each position after it.
#include "support.h"

static void check_round_trip(const orrery_position *position) {
    char fen[FEN_ROOM];
    char again[FEN_ROOM];
    require(orrery_position_fen(fen, sizeof fen, position) < sizeof fen);
    orrery_position *copy = NULL;
    require(orrery_position_new(&copy, orrery_position_rules(position), fen, shared_report()) == ORRERY_OK);
    require(!orrery_report_note(shared_report(), 0));
    orrery_position_fen(again, sizeof again, copy);
    require(strcmp(fen, again) == 0);
    require(orrery_position_hash(copy) == orrery_position_hash(position));
    orrery_position_free(copy);
}

static void check_moves(orrery_position *position) {
    orrery_move moves[MOVES_ROOM];
    size_t count = orrery_position_moves(moves, MOVES_ROOM, position);
    require(count <= MOVES_ROOM);
    uint64_t hash = orrery_position_hash(position);
    for (size_t i = 0; i < count; i++) {
        require(orrery_position_make(position, moves[i]) == ORRERY_OK);
        check_round_trip(position);
        require(orrery_position_unmake(position) == moves[i] && orrery_position_hash(position) == hash);
    }
}

// Any text is also a set-up's pieces, whose FEN must be well formed and keep its double step.
static void check_as_setup(const orrery_rules *rules, const char *text) {
    orrery_cell pawn = ORRERY_NO_CELL;
    check_report(orrery_setup_double_step(&pawn, rules, text, shared_report()));
    orrery_setup setup = {.size = sizeof setup, .pieces = text, .double_step = (unsigned char)*text};
    char fen[FEN_ROOM];
    require(orrery_setup_fen(fen, sizeof fen, rules, &setup) < sizeof fen);
    orrery_status status = orrery_setup_double_step(&pawn, rules, fen, NULL);
    require(status == ORRERY_OK || status == ORRERY_INVALID);
    require(pawn == ORRERY_NO_CELL || pawn == setup.double_step);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = text_of(data, size);
    for (size_t i = 0; ruleset(i); i++) {
        orrery_position *position = NULL;
        orrery_status status = orrery_position_new(&position, ruleset(i), text, shared_report());
        check_report(status);
        if (status == ORRERY_OK) {
            check_round_trip(position);
            check_moves(position);
        }
        orrery_position_free(position);
        check_as_setup(ruleset(i), text);
    }
    free(text);
    return 0;
}
