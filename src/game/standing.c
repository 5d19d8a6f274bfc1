#include "game/standing.h"

#include "base/message.h"
#include "rules/history.h"

orrery_ending orrery_position_standing(const orrery_position *position) {
    const Position *now = &position->now;
    if (!has_legal_move(now))
        return in_check(now) ? ORRERY_CHECKMATE : ORRERY_STALEMATE;
    if (!can_ever_mate(now, WHITE) && !can_ever_mate(now, BLACK))
        return ORRERY_DEAD_POSITION;
    int times = times_seen(position);
    if (times >= 5)
        return ORRERY_FIVEFOLD;
    if (now->state.halfmove_clock >= 150)
        return ORRERY_SEVENTY_FIVE_MOVES;
    if (times >= 3)
        return ORRERY_THREEFOLD;
    return now->state.halfmove_clock >= 100 ? ORRERY_FIFTY_MOVES : ORRERY_ONGOING;
}

const char *result_token(orrery_ending ending, orrery_colour winner) {
    if (ending == ORRERY_ONGOING)
        return "*";
    return winner == ORRERY_NOBODY ? "1/2-1/2" : winner == ORRERY_WHITE ? "1-0" : "0-1";
}

static const struct {
    const char *name;
    MessageId messages[3]; // for a draw, a win of White's and a win of Black's
} ENDINGS[] = {
    [ORRERY_ONGOING] = {"ongoing", {NO_MESSAGE}},
    [ORRERY_CHECKMATE] = {"checkmate", {NO_MESSAGE, MSG_ending_checkmate_white, MSG_ending_checkmate_black}},
    [ORRERY_STALEMATE] = {"stalemate", {MSG_ending_stalemate}},
    [ORRERY_DEAD_POSITION] = {"dead", {MSG_ending_dead}},
    [ORRERY_FIVEFOLD] = {"fivefold", {MSG_ending_fivefold}},
    [ORRERY_SEVENTY_FIVE_MOVES] = {"seventy-five", {MSG_ending_seventy_five}},
    [ORRERY_THREEFOLD] = {"threefold", {MSG_ending_threefold}},
    [ORRERY_FIFTY_MOVES] = {"fifty", {MSG_ending_fifty}},
    [ORRERY_RESIGNATION] = {"resignation",
                            {NO_MESSAGE, MSG_ending_resignation_white, MSG_ending_resignation_black}},
    [ORRERY_AGREEMENT] = {"agreement", {MSG_ending_agreement}},
    [ORRERY_TIMEOUT] = {"timeout", {MSG_ending_timeout, MSG_ending_timeout_white, MSG_ending_timeout_black}},
    [ORRERY_ABANDONMENT] = {"abandonment",
                            {MSG_ending_abandonment, MSG_ending_abandonment_white,
                             MSG_ending_abandonment_black}},
    [ORRERY_TOO_LONG] = {"too-long", {MSG_ending_too_long}},
};

const char *orrery_ending_name(orrery_ending ending) {
    return (size_t)ending < sizeof ENDINGS / sizeof *ENDINGS ? ENDINGS[ending].name : NULL;
}

const char *ending_sentence(orrery_ending ending, orrery_colour winner) {
    if (!orrery_ending_name(ending) || winner < ORRERY_NOBODY || winner > ORRERY_BLACK)
        return NULL;
    if (ending == ORRERY_ONGOING && winner == ORRERY_NOBODY)
        return "";
    MessageId id = ENDINGS[ending].messages[winner + 1];
    return id == NO_MESSAGE ? NULL : template_text(id);
}

orrery_status orrery_ending_message(orrery_message **out, orrery_ending ending, orrery_colour winner) {
    if (!ending_sentence(ending, winner))
        return ORRERY_BAD_ARGUMENT;
    if (ending != ORRERY_ONGOING)
        return new_message(out, MESSAGE(ENDINGS[ending].messages[winner + 1]));
    *out = NULL;
    return ORRERY_OK;
}

orrery_status orrery_position_drawing_move(Move *out, const orrery_position *position) {
    Move moves[MAX_MOVES];
    size_t count = orrery_position_moves(moves, MAX_MOVES, position);
    orrery_position *trial = NULL;
    orrery_status status = orrery_position_copy(&trial, position);
    *out = NO_MOVE;
    for (size_t i = 0; i < count && status == ORRERY_OK && *out == NO_MOVE; i++) {
        status = orrery_position_make(trial, moves[i]);
        if (status == ORRERY_OK && needs_claim(orrery_position_standing(trial)))
            *out = moves[i];
        orrery_position_unmake(trial);
    }
    orrery_position_free(trial);
    return status;
}
