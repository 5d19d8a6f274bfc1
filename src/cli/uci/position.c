// `position`: builds the new position aside, so that a bad FEN or move leaves the old one standing.
#include "lines.h"
#include "uci.h"

#include <stdio.h>
#include <string.h>

static bool play_moves(orrery_position *position, char *moves, orrery_report *report) {
    for (size_t number = 1; moves && *moves; number++) {
        const char *text = take_word(&moves);
        orrery_move move = ORRERY_NO_MOVE;
        if (orrery_move_read(&move, position, text, report) != ORRERY_OK) {
            char prefix[96];
            snprintf(prefix, sizeof prefix, "position: move %zu, '%.40s'", number, text);
            inform_of(prefix, report);
            return false;
        }
        must_succeed(orrery_position_make(position, move));
    }
    return true;
}

void uci_set_position(Uci *uci, char *words) {
    char *moves = split_at_word(words, "moves");
    const char *origin = take_word(&words);
    const char *fen = *words ? words : NULL;
    if (strcmp(origin, fen ? "fen" : "startpos") != 0) {
        inform("position: expected 'startpos' or 'fen FEN', then any 'moves'");
        return;
    }

    orrery_position *position = NULL;
    orrery_status status = orrery_position_new(&position, uci->rules, fen, uci->report);
    inform_of("position", uci->report);
    if (status == ORRERY_OK && play_moves(position, moves, uci->report)) {
        orrery_position_free(uci->position);
        uci->position = position;
    } else {
        orrery_position_free(position);
    }
}
