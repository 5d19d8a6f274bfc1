#include "server/hall/messages.h"

#include "server/hall/rooms.h"

// One moment, on the hall's clock and on the world's.
typedef struct {
    int64_t hall, world;
} Now;

static const char *or_null(const char *text) {
    return *text ? text : NULL;
}

static json_t *moment(Now now, int64_t time) {
    return time ? json_integer(now.world + time - now.hall) : json_null();
}

static json_t *setup_of(const Terms *terms) {
    const Edition *edition = &terms->edition;
    return json_pack("{ss ss* ss* ss* ss*}", "variant", edition->variant, "fen", or_null(terms->fen), "stars",
                     or_null(edition->stars), "kingSquares", or_null(edition->king_squares), "enPassant",
                     or_null(edition->en_passant));
}

static json_t *clock_of(const Terms *terms) {
    if (terms->days)
        return json_pack("{si}", "days", terms->days);
    if (!terms->initial_ms)
        return json_null();
    return json_pack("{sI sI}", "initialMs", (json_int_t)terms->initial_ms, "incrementMs",
                     (json_int_t)terms->increment_ms);
}

static json_t *player_of(const Sheet *sheet, const Room *room, orrery_colour colour, Now now) {
    const Player *player = &sheet->players[colour];
    if (!*player->secret_hash.text)
        return json_null();
    return json_pack("{ss? sb so}", "name", or_null(player->name), "present",
                     room && room->presence[colour].connections > 0, "claimableAt",
                     moment(now, room ? room_claimable_time(room, colour) : 0));
}

static json_t *moves_of(const Sheet *sheet, int from) {
    json_t *moves = json_array();
    SheetMove move;
    for (const char *cursor = sheet_moves_from(sheet, from); sheet_next_move(&cursor, &move);)
        if (json_array_append_new(moves, json_string(move.uci)) != 0) {
            json_decref(moves);
            return NULL;
        }
    return moves;
}

static json_t *times_of(const Sheet *sheet, Now now, int64_t deadline) {
    if (!sheet->terms.days && !sheet->terms.initial_ms)
        return json_null();
    json_int_t left[] = {sheet->clock_ms[ORRERY_WHITE], sheet->clock_ms[ORRERY_BLACK]};
    if (deadline)
        left[sheet->ticking] = deadline > now.hall ? deadline - now.hall : 0;
    return json_pack("{sI sI}", "white", left[ORRERY_WHITE], "black", left[ORRERY_BLACK]);
}

json_t *game_message(const Hall *hall, const Sheet *sheet, const Room *room, int from) {
    static const char *const STATUSES[] = {"waiting", "playing", "over"};
    Now now = {hall_time(hall), hall_unix_time()};
    int64_t deadline = sheet->ticking == ORRERY_NOBODY ? 0 : sheet->since + sheet->clock_ms[sheet->ticking];
    // clang-format off
    return json_pack("{ss ss sI sI  so so sb  s{so so}  ss si si so  ss ss  so ss? so  ss ss? ss? ss  ss? ss?  ss? ss? ss?}",
        "type", "game", "game", sheet->id, "now", (json_int_t)now.world, "created", (json_int_t)sheet->created,
        "setup", setup_of(&sheet->terms), "clock", clock_of(&sheet->terms), "listed", sheet->listed,
        "players", "white", player_of(sheet, room, ORRERY_WHITE, now),
                   "black", player_of(sheet, room, ORRERY_BLACK, now),
        "status", STATUSES[sheet->status], "ply", sheet->ply, "from", from, "moves", moves_of(sheet, from),
        "turn", colour_word(sheet->turn), "fen", sheet->fen,
        "clockMs", times_of(sheet, now, deadline), "ticking", colour_word(sheet->ticking),
        "deadline", moment(now, deadline),
        "result", sheet->result, "winner", colour_word(sheet->winner), "ending", or_null(sheet->ending),
        "sentence", sheet->sentence,
        "claimable", or_null(sheet->claimable), "drawOffer", colour_word(sheet->draw_offer),
        "takeback", colour_word(sheet->takeback), "rematch", colour_word(sheet->rematch),
        "next", or_null(sheet->next));
    // clang-format on
}

json_t *challenge_message(const Sheet *sheet) {
    const char *colour = colour_word(sheet->asked_colour);
    return json_pack("{ss ss? so so sI ss}", "game", sheet->id, "name",
                     or_null(sheet->players[sheet->creator].name), "setup", setup_of(&sheet->terms), "clock",
                     clock_of(&sheet->terms), "created", (json_int_t)sheet->created, "colour",
                     colour ? colour : "random");
}

char *message_text(json_t *message) {
    char *text = message ? json_dumps(message, JSON_COMPACT | JSON_REAL_PRECISION(9)) : NULL;
    json_decref(message);
    return text;
}
