#include "server/hall/arbiter.h"
#include "server/hall/commits.h"
#include "server/hall/guests.h"
#include "server/hall/handlers.h"
#include "server/hall/rooms.h"

enum { PLIES_PER_EFFORT = 10, OWN_RULESET_EFFORT = 20 };

bool play_recall(const Request *request) {
    Room *room = request->room;
    // Its end could not be saved, and so must not be told.
    if (room_is_due(room, request->time))
        return request_fail(request);
    if (!room->game && !request_afford(request, room->sheet.ply / PLIES_PER_EFFORT))
        return false;
    if (!arbiter_recall(room)) {
        HALL_LOG(request->hall, "game-unreadable", "game", room->sheet.id);
        return request_fail(request);
    }
    if (!room->ruleset)
        guest_afford(request->guest, OWN_RULESET_EFFORT);
    return true;
}

bool play_needs_game_in_progress(const Request *request) {
    const Sheet *sheet = &request->room->sheet;
    if (sheet->status == GAME_WAITING)
        return request_refuse(request, "illegal", "the game still waits for an opponent");
    return sheet->status == GAME_PLAYING ||
           request_refuse(request, "illegal", "the game is over (%s)", sheet->sentence);
}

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

static bool answer_other_ply(const Request *request, int64_t ply, const char *text) {
    const Sheet *sheet = &request->room->sheet;
    bool own_move = ply < sheet->ply && ((sheet->ply - ply) % 2 == 0) == (request->seat == sheet->turn);
    if (own_move && !play_recall(request))
        return false;
    if (own_move && was_played(request->room->game, (size_t)ply, text))
        return request_reply(request, NULL);
    return request_refuse(request, "stale", "the game is at ply %d", sheet->ply);
}

bool handle_move(const Request *request) {
    Room *room = request->room;
    const char *text = "";
    int64_t ply = 0;
    if (!field_number(request, request->body, "ply", REQUIRED, &ply) ||
        !field_text(request, request->body, "move", REQUIRED, &text) || !request_needs_seat(request))
        return false;
    if (ply != room->sheet.ply)
        return answer_other_ply(request, ply, text);
    if (!play_needs_game_in_progress(request))
        return false;
    if (request->seat != room->sheet.turn)
        return request_refuse(request, "not-your-turn", "it is your opponent's turn");
    if (!play_recall(request))
        return false;
    const orrery_position *position = orrery_game_position(room->game);
    orrery_report *report = request->hall->report;
    orrery_move move;
    if (orrery_move_read(&move, position, text, report) != ORRERY_OK ||
        orrery_game_play(room->game, move, room_charged_time(room, request->time), report) != ORRERY_OK)
        return request_refuse_as_reported(request, "illegal");

    Sheet draft = room->sheet;
    draft.takeback = ORRERY_NOBODY;
    arbiter_write(&draft, room->game, request->time);
    SheetMove played = {.clock_ms = draft.clock_ms[request->seat]};
    orrery_move_uci(played.uci, sizeof played.uci, orrery_position_rules(position), move);
    // A program may play without watching.
    room->presence[request->seat].absent_since = request->time;
    return commit_propose(room, &draft, &(Proposal){.request = request, .move = &played});
}
