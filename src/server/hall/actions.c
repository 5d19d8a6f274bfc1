// All that a player can do besides moving.
#include "server/hall/arbiter.h"
#include "server/hall/commits.h"
#include "server/hall/handlers.h"
#include "server/hall/rooms.h"

#include <string.h>

enum { MAX_OFFERS = 20 };

static bool propose(const Request *request, const Sheet *draft) {
    return commit_propose(request->room, draft, &(Proposal){.request = request});
}

static bool count_offer(const Request *request, Sheet *draft) {
    return draft->players[request->seat].offers++ < MAX_OFFERS ||
           request_refuse(request, "limit", "a player may make %d offers and requests in a game", MAX_OFFERS);
}

static bool ask_library(const Request *request, Sheet *draft, orrery_action action) {
    Room *room = request->room;
    int64_t time = room_charged_time(room, request->time);
    if (!play_recall(request))
        return false;
    if (orrery_game_act(room->game, request->seat, action, time, request->hall->report) != ORRERY_OK)
        return request_refuse_as_reported(request, "illegal");
    arbiter_write(draft, room->game, time);
    return propose(request, draft);
}

static bool offer_draw(const Request *request, Sheet *draft, orrery_action action) {
    if (draft->draw_offer == request->seat)
        return request_reply(request, NULL);
    return (draft->draw_offer != ORRERY_NOBODY || count_offer(request, draft)) &&
           ask_library(request, draft, action);
}

static bool claim_absence(const Request *request, Sheet *draft, orrery_action action) {
    if (!sheet_is_live(draft))
        return request_refuse(request, "illegal",
                              "absence counts only in a timed game, once both have moved");
    int64_t from = room_claimable_time(request->room, !request->seat);
    if (!from)
        return request_refuse(request, "illegal", "your opponent is here");
    if (request->time < from)
        return request_refuse(request, "illegal", "your opponent has another %lld s to come back",
                              (long long)(from - request->time + 999) / 1000);
    return ask_library(request, draft, action);
}

static bool abort_game(const Request *request, Sheet *draft) {
    if (draft->status == GAME_OVER)
        return play_needs_game_in_progress(request);
    if (draft->ply >= 2)
        return request_refuse(request, "illegal", "both players have moved: resign, or offer a draw");
    arbiter_call_off(draft, "aborted",
                     draft->status == GAME_WAITING ? "The challenge was withdrawn" : "The game was aborted");
    return propose(request, draft);
}

static int plies_to_take_back(const Sheet *sheet, orrery_colour asker) {
    return sheet->turn == asker ? 2 : 1;
}

static bool ask_takeback(const Request *request, Sheet *draft) {
    if (draft->takeback == request->seat)
        return request_reply(request, NULL);
    if (draft->takeback != ORRERY_NOBODY)
        return request_refuse(request, "illegal", "answer your opponent's request first");
    if (draft->ply < plies_to_take_back(draft, request->seat))
        return request_refuse(request, "illegal", "you have no move to take back");
    draft->takeback = request->seat;
    return count_offer(request, draft) && propose(request, draft);
}

static bool end_takeback_request(const Request *request, Sheet *draft) {
    if (draft->takeback != !request->seat)
        return request_refuse(request, "illegal", "your opponent has not asked to take a move back");
    draft->takeback = ORRERY_NOBODY;
    return true;
}

static bool decline_takeback(const Request *request, Sheet *draft) {
    return end_takeback_request(request, draft) && propose(request, draft);
}

static bool accept_takeback(const Request *request, Sheet *draft) {
    if (!end_takeback_request(request, draft) || !play_recall(request))
        return false;
    for (int plies = plies_to_take_back(draft, !request->seat); plies > 0; plies--)
        orrery_game_undo(request->room->game, request->time);
    arbiter_write(draft, request->room->game, request->time);
    return propose(request, draft);
}

static bool offer_rematch(const Request *request, Sheet *draft) {
    if (draft->status != GAME_OVER)
        return request_refuse(request, "illegal", "the game is not over");
    if (!*draft->players[!request->seat].secret_hash.text)
        return request_refuse(request, "illegal", "nobody took the other seat");
    if (*draft->next || draft->rematch == request->seat)
        return request_reply(request, NULL);
    if (draft->rematch != ORRERY_NOBODY)
        return handle_agreed_rematch(request);
    draft->rematch = request->seat;
    return count_offer(request, draft) && propose(request, draft);
}

// It also withdraws one's own offer.
static bool decline_rematch(const Request *request, Sheet *draft) {
    if (draft->rematch == ORRERY_NOBODY)
        return request_refuse(request, "illegal", "no rematch is on offer");
    draft->rematch = ORRERY_NOBODY;
    return propose(request, draft);
}

// Each has either a function of the hall's own, or one that leads to an action of the library's.
typedef struct {
    const char *name;
    bool (*own)(const Request *request, Sheet *draft);
    bool (*judged)(const Request *request, Sheet *draft, orrery_action action);
    orrery_action action;
    bool outside_play;
} Action;

static const Action ACTIONS[] = {
    {"abort", .own = abort_game, .outside_play = true},
    {"resign", .judged = ask_library, .action = ORRERY_RESIGN},
    {"offer-draw", .judged = offer_draw, .action = ORRERY_OFFER_DRAW},
    {"accept-draw", .judged = ask_library, .action = ORRERY_ACCEPT_DRAW},
    {"decline-draw", .judged = ask_library, .action = ORRERY_DECLINE_DRAW},
    {"claim-draw", .judged = ask_library, .action = ORRERY_CLAIM_DRAW},
    {"ask-takeback", .own = ask_takeback},
    {"accept-takeback", .own = accept_takeback},
    {"decline-takeback", .own = decline_takeback},
    {"claim-win", .judged = claim_absence, .action = ORRERY_CLAIM_ABANDONED_WIN},
    {"claim-absent-draw", .judged = claim_absence, .action = ORRERY_CLAIM_ABANDONED_DRAW},
    {"offer-rematch", .own = offer_rematch, .outside_play = true},
    {"decline-rematch", .own = decline_rematch, .outside_play = true},
};

static const Action *action_named(const char *name) {
    for (size_t i = 0; i < sizeof ACTIONS / sizeof *ACTIONS; i++)
        if (strcmp(ACTIONS[i].name, name) == 0)
            return &ACTIONS[i];
    return NULL;
}

bool handle_act(const Request *request) {
    Sheet draft = request->room->sheet;
    const char *name = "";
    int64_t ply = draft.ply;
    if (!field_text(request, request->body, "action", REQUIRED, &name) ||
        !field_number(request, request->body, "ply", OPTIONAL, &ply))
        return false;
    const Action *action = action_named(name);
    if (!action)
        return request_refuse(request, "malformed", "there is no action \"%.40s\"", name);
    if (!request_needs_seat(request))
        return false;
    if (ply != draft.ply)
        return request_refuse(request, "stale", "the game is at ply %d", draft.ply);
    if (!action->outside_play && !play_needs_game_in_progress(request))
        return false;
    return action->own ? action->own(request, &draft) : action->judged(request, &draft, action->action);
}
