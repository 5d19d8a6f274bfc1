// `position`: a starting position or a FEN, and the moves played since.
#include "lines.h"
#include "uci.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// A null move is no move of the game, so the position is set up afresh with the other side to move. That is
// refused in check. No repetition reaches back past it, and no pawn can be taken en passant after it.
static bool pass_turn(orrery_position **position, orrery_report *report) {
    char old[FEN_TEXT_SIZE], fen[2 * FEN_TEXT_SIZE];
    orrery_position_fen(old, sizeof old, *position);
    char *fields = old;
    const char *placement = take_word(&fields);
    bool white = *take_word(&fields) == 'w';
    const char *unmoved = take_word(&fields);
    take_word(&fields);
    long halfmove_clock = strtol(fields, NULL, 10);
    snprintf(fen, sizeof fen, "%s %c %s - %ld %d", placement, white ? 'b' : 'w', unmoved, halfmove_clock + 1,
             orrery_position_move_number(*position) + !white);

    orrery_position *passed = NULL;
    if (orrery_position_new(&passed, orrery_position_rules(*position), fen, report) != ORRERY_OK)
        return false;
    orrery_position_free(*position);
    *position = passed;
    return true;
}

static bool play_move(orrery_position **position, const char *text, orrery_report *report) {
    if (strcmp(text, NULL_MOVE) == 0)
        return pass_turn(position, report);
    orrery_move move = ORRERY_NO_MOVE;
    if (orrery_move_read(&move, *position, text, report) != ORRERY_OK)
        return false;
    must_succeed(orrery_position_make(*position, move));
    return true;
}

static bool play_moves(orrery_position **position, char *moves, orrery_report *report) {
    for (size_t number = 1; moves && *moves; number++) {
        const char *text = take_word(&moves);
        if (!play_move(position, text, report)) {
            char prefix[96];
            snprintf(prefix, sizeof prefix, "position: move %zu, '%.40s'", number, text);
            inform_of(prefix, report);
            return false;
        }
    }
    return true;
}

// NULL if it is refused.
static orrery_position *read_position(const Uci *uci, char *words) {
    // An EPD operation may have the word "moves" in its quoted text.
    char *last_quote = strrchr(words, '"');
    char *moves = split_at_word(last_quote ? last_quote : words, "moves");
    const char *origin = take_word(&words);
    const char *fen = *words ? words : NULL;
    if (strcmp(origin, fen ? "fen" : "startpos") != 0) {
        inform("position: expected 'startpos' or 'fen FEN', then any 'moves'");
        return NULL;
    }

    orrery_position *position = NULL;
    orrery_status status = orrery_position_new(&position, uci->rules, fen, uci->report);
    inform_of("position", uci->report);
    if (status == ORRERY_OK && play_moves(&position, moves, uci->report))
        return position;
    orrery_position_free(position);
    return NULL;
}

void uci_set_position(Uci *uci, char *words) {
    orrery_position *position = read_position(uci, words);
    uci->position_refused = !position;
    if (position) {
        orrery_position_free(uci->position);
        uci->position = position;
    }
}
