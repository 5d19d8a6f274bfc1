// A move, and the lack of one.
#include "decision.h"

static bool was_played(const orrery_game *game, size_t ply, const char *text) {
    orrery_position *position;
    if (orrery_position_copy(&position, orrery_game_position(game)) != ORRERY_OK)
        return false;
    for (size_t i = orrery_game_plies(game); i > ply; i--)
        orrery_position_unmake(position);
    orrery_move move;
    bool same =
        orrery_move_read(&move, position, text, NULL) == ORRERY_OK && move == orrery_game_move(game, ply);
    orrery_position_free(position);
    return same;
}

// A repeat of a move that was played succeeds, and changes nothing.
static bool decide_other_ply(Decision *decision) {
    const GameRow *row = decision->row;
    int64_t ply = decision->command->ply;
    bool own_move = ply < row->ply && ((row->ply - ply) % 2 == 0) == (decision->seat == row->turn);
    if (own_move && !decision_needs_replica(decision))
        return false;
    return (own_move && was_played(decision->replica->game, (size_t)ply, decision->command->move)) ||
           reject(&decision->error, ERROR_STALE, "the game is at ply %d", row->ply);
}

bool decide_move(Decision *decision) {
    const GameCommand *command = decision->command;
    if (!command_needs_seat(decision->seat, &decision->error))
        return false;
    if (command->ply != decision->row->ply)
        return decide_other_ply(decision);
    if (!decision_needs_play(decision))
        return false;
    if (decision->seat != decision->row->turn)
        return reject(&decision->error, ERROR_NOT_YOUR_TURN, "it is your opponent's turn");
    if (!decision_needs_replica(decision))
        return false;
    orrery_game *game = decision->replica->game;
    const orrery_position *position = orrery_game_position(game);
    orrery_move move;
    if (orrery_move_read(&move, position, command->move, decision->report) != ORRERY_OK ||
        (command->claims_draw ? orrery_game_play_and_claim : orrery_game_play)(
            game, move, decision->charged_time, decision->report) != ORRERY_OK)
        return decision_reject_as_reported(decision, ERROR_ILLEGAL);

    decision->next.takeback = ORRERY_NOBODY;
    row_take_state(&decision->next, game, decision->time);
    decision->move.clock_ms = decision->next.clock_ms[decision->seat];
    orrery_move_uci(decision->move.uci, sizeof decision->move.uci, orrery_position_rules(position), move);
    return decision_change(decision);
}

bool decide_expiry(Decision *decision) {
    GameRow *next = &decision->next;
    if (next->round > 0 && next->ply < 2) {
        if (!decision_needs_replica(decision))
            return false;
        orrery_game_act(decision->replica->game, !next->turn, ORRERY_CLAIM_ABANDONED_WIN, decision->time,
                        NULL);
        row_take_state(next, decision->replica->game, decision->time);
    } else if (next->ticking == ORRERY_NOBODY) {
        row_call_off(next, "expired",
                     next->status == GAME_WAITING ? "Nobody took up the challenge"
                                                  : "The game lapsed: nobody moved");
    } else if (next->ply < 2) {
        // An inviter may never have learnt that the game began.
        row_call_off(next, "aborted", "The game was aborted: a first move did not come in time");
    } else if (decision_needs_replica(decision)) {
        orrery_game_tick(decision->replica->game, decision->charged_time);
        row_take_state(next, decision->replica->game, decision->time);
    } else {
        return false;
    }
    return decision_change(decision);
}
