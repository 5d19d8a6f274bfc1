// All that a player can do besides moving.
#include "decision.h"

enum { MAX_OFFERS = 20 };

static bool forbid(Decision *decision, const char *reason, const char *why) {
    return reject_for(&decision->error, ERROR_ILLEGAL, reason, "%s", why);
}

static bool count_offer(Decision *decision) {
    return decision->next.players[decision->seat].offers++ < MAX_OFFERS ||
           reject_with(&decision->error, ERROR_LIMIT, "offers", MAX_OFFERS,
                       "a player may make %d offers and requests in a game", MAX_OFFERS);
}

static bool ask_library(Decision *decision, orrery_action action) {
    if (!decision_needs_replica(decision))
        return false;
    orrery_game *game = decision->replica->game;
    if (orrery_game_act(game, decision->seat, action, decision->charged_time, decision->report) != ORRERY_OK)
        return decision_reject_as_reported(decision, ERROR_ILLEGAL);
    row_take_state(&decision->next, game, decision->charged_time);
    return decision_change(decision);
}

static bool offer_draw(Decision *decision, orrery_action action) {
    orrery_colour offerer = decision->row->draw_offer;
    return offerer == decision->seat ||
           ((offerer != ORRERY_NOBODY || count_offer(decision)) && ask_library(decision, action));
}

static bool claim_absence(Decision *decision, orrery_action action) {
    int64_t from = decision->claimable_at[!decision->seat];
    if (!row_is_real_time(decision->row))
        return forbid(decision, "absence-untimed",
                      "absence counts only in a timed game, once both have moved");
    if (decision->row->turn == decision->seat)
        return forbid(decision, "absence-own-turn",
                      "it is your move: absence counts only on your opponent's turn");
    if (!from)
        return forbid(decision, "opponent-here", "your opponent is here");
    if (decision->time < from)
        return reject_with(
            &decision->error, ERROR_ILLEGAL, "absence-short", (long long)(from - decision->time + 999) / 1000,
            "your opponent has another %lld s to come back", (long long)(from - decision->time + 999) / 1000);
    return ask_library(decision, action);
}

static bool abort_game(Decision *decision) {
    GameRow *next = &decision->next;
    if (next->status == GAME_OVER)
        return decision_needs_play(decision);
    if (next->round > 0)
        return forbid(decision, "abort-in-round",
                      "a game in a round of an event cannot be aborted: resign it");
    if (next->ply >= 2)
        return forbid(decision, "abort-too-late", "both players have moved: resign, or offer a draw");
    row_call_off(next, "aborted",
                 next->status == GAME_WAITING ? "The challenge was withdrawn" : "The game was aborted");
    return decision_change(decision);
}

static int plies_to_take_back(const GameRow *row, orrery_colour asker) {
    return row->turn == asker ? 2 : 1;
}

static bool ask_takeback(Decision *decision) {
    GameRow *next = &decision->next;
    if (next->terms.rated || *next->event)
        return forbid(decision, "no-takebacks", "moves cannot be taken back in a rated game or an event");
    if (next->takeback == decision->seat)
        return true;
    if (next->takeback != ORRERY_NOBODY)
        return forbid(decision, "answer-first", "answer your opponent's request first");
    if (next->ply < plies_to_take_back(next, decision->seat))
        return forbid(decision, "nothing-to-take-back", "you have no move to take back");
    next->takeback = decision->seat;
    return count_offer(decision) && decision_change(decision);
}

static bool end_takeback_request(Decision *decision) {
    if (decision->next.takeback != !decision->seat)
        return forbid(decision, "no-takeback-asked", "your opponent has not asked to take a move back");
    decision->next.takeback = ORRERY_NOBODY;
    return true;
}

static bool decline_takeback(Decision *decision) {
    return end_takeback_request(decision) && decision_change(decision);
}

static bool accept_takeback(Decision *decision) {
    if (!end_takeback_request(decision) || !decision_needs_replica(decision))
        return false;
    for (int plies = plies_to_take_back(decision->row, !decision->seat); plies > 0; plies--)
        orrery_game_undo(decision->replica->game, decision->time);
    row_take_state(&decision->next, decision->replica->game, decision->time);
    return decision_change(decision);
}

static bool offer_rematch(Decision *decision) {
    GameRow *next = &decision->next;
    if (next->status != GAME_OVER)
        return forbid(decision, "game-not-over", "the game is not over");
    if (*next->event)
        return forbid(decision, "event-rematch", "a game of an event has no rematch");
    if (!*next->players[!decision->seat].secret_hash.text)
        return forbid(decision, "nobody-joined", "nobody took the other seat");
    if (*next->next || next->rematch == decision->seat)
        return true;
    if (next->rematch != ORRERY_NOBODY)
        return decide_rematch(decision);
    next->rematch = decision->seat;
    return count_offer(decision) && decision_change(decision);
}

// It also withdraws one's own offer.
static bool decline_rematch(Decision *decision) {
    if (decision->next.rematch == ORRERY_NOBODY)
        return forbid(decision, "no-rematch", "no rematch is on offer");
    decision->next.rematch = ORRERY_NOBODY;
    return decision_change(decision);
}

// Each has either a function of the server's own, or one that leads to an action of the library's.
static const struct {
    bool (*own)(Decision *decision);
    bool (*judged)(Decision *decision, orrery_action action);
    orrery_action action;
    bool outside_play;
} actions[ACTION_COUNT] = {
    [ACTION_ABORT] = {.own = abort_game, .outside_play = true},
    [ACTION_RESIGN] = {.judged = ask_library, .action = ORRERY_RESIGN},
    [ACTION_OFFER_DRAW] = {.judged = offer_draw, .action = ORRERY_OFFER_DRAW},
    [ACTION_ACCEPT_DRAW] = {.judged = ask_library, .action = ORRERY_ACCEPT_DRAW},
    [ACTION_DECLINE_DRAW] = {.judged = ask_library, .action = ORRERY_DECLINE_DRAW},
    [ACTION_CLAIM_DRAW] = {.judged = ask_library, .action = ORRERY_CLAIM_DRAW},
    [ACTION_ASK_TAKEBACK] = {.own = ask_takeback},
    [ACTION_ACCEPT_TAKEBACK] = {.own = accept_takeback},
    [ACTION_DECLINE_TAKEBACK] = {.own = decline_takeback},
    [ACTION_CLAIM_WIN] = {.judged = claim_absence, .action = ORRERY_CLAIM_ABANDONED_WIN},
    [ACTION_CLAIM_ABSENT_DRAW] = {.judged = claim_absence, .action = ORRERY_CLAIM_ABANDONED_DRAW},
    [ACTION_OFFER_REMATCH] = {.own = offer_rematch, .outside_play = true},
    [ACTION_DECLINE_REMATCH] = {.own = decline_rematch, .outside_play = true},
};

bool decide_act(Decision *decision) {
    const GameCommand *command = decision->command;
    Action action = command->action;
    if (!command_needs_seat(decision->seat, &decision->error))
        return false;
    if (command->ply != ANY_PLY && command->ply != decision->row->ply)
        return reject(&decision->error, ERROR_STALE, "the game is at ply %d", decision->row->ply);
    if (!actions[action].outside_play && !decision_needs_play(decision))
        return false;
    return actions[action].own ? actions[action].own(decision)
                               : actions[action].judged(decision, actions[action].action);
}
