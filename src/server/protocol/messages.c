#include "messages.h"

#include <string.h>

static int add_piece(const char *bytes, size_t size, void *text) {
    return buffer_add(text, bytes, size) ? 0 : -1;
}

Buffer message_text(json_t *message) {
    Buffer text = {0};
    if (json_dump_callback(message, add_piece, &text, JSON_COMPACT | JSON_REAL_PRECISION(9)) != 0)
        buffer_clear(&text);
    json_decref(message);
    return text;
}

static const char *or_null(const char *text) {
    return *text ? text : NULL;
}

static json_t *moment(const GameSnapshot *game, int64_t time) {
    return time ? json_integer(game->unix_ms + time - game->time) : json_null();
}

static json_t *setup_of(const Terms *terms) {
    json_t *setup = json_pack("{ss ss*}", "variant", terms->ruleset.variant, "fen", or_null(terms->fen));
    for (int i = 0; i < OPTION_COUNT; i++)
        if (*terms->ruleset.options[i] &&
            json_object_set_new(setup, option_names[i], json_string(terms->ruleset.options[i])) != 0) {
            json_decref(setup);
            return NULL;
        }
    return setup;
}

static json_t *clock_of(const Terms *terms) {
    if (terms->days)
        return json_pack("{si}", "days", terms->days);
    if (!terms->initial_ms)
        return json_null();
    return json_pack("{sI sI}", "initialMs", (json_int_t)terms->initial_ms, "incrementMs",
                     (json_int_t)terms->increment_ms);
}

static json_t *player_of(const GameSnapshot *game, orrery_colour colour) {
    const Player *player = &game->row->players[colour];
    if (!*player->secret_hash.text)
        return json_null();
    return json_pack("{ss? sb so}", "name", or_null(player->name), "present", game->present[colour],
                     "claimableAt", moment(game, game->claimable_at[colour]));
}

static json_t *times_of(const GameSnapshot *game, int64_t deadline) {
    const GameRow *row = game->row;
    if (!row->terms.days && !row->terms.initial_ms)
        return json_null();
    json_int_t left[] = {row->clock_ms[ORRERY_WHITE], row->clock_ms[ORRERY_BLACK]};
    // Server time may have been set back to before `since`.
    if (deadline && game->time > row->since)
        left[row->ticking] = deadline > game->time ? deadline - game->time : 0;
    return json_pack("{sI sI}", "white", left[ORRERY_WHITE], "black", left[ORRERY_BLACK]);
}

// A long game's moves would be most of the message's cost as JSON values, and they need no escapes.
static bool append_moves(Buffer *object, const GameRow *row, int from) {
    static const char start[] = ",\"moves\":[";
    char list[MAX_GAME_PLIES * (WORD_SIZE + 2)], *end = list;
    const char *cursor = row_moves_from(row, from);
    for (int ply = from; ply < row->ply && ply < MAX_GAME_PLIES; ply++) {
        size_t length = row_uci_length(cursor);
        if (length == 0)
            break;
        *end++ = '"';
        end = (char *)memcpy(end, cursor, length) + length;
        *end++ = '"';
        *end++ = ',';
        cursor = row_skip_move(cursor + length);
    }
    object->size--;
    return buffer_add(object, start, sizeof start - 1) &&
           buffer_add(object, list, (size_t)(end - list) - (end > list)) && buffer_add(object, "]}", 2);
}

Buffer game_message(LiveGame *live, int from) {
    static const char *const statuses[] = {"waiting", "playing", "over"};
    const GameSnapshot game = game_snapshot(live);
    const GameRow *row = game.row;
    int64_t deadline = row->ticking == ORRERY_NOBODY ? 0 : row->due;
    // clang-format off
    Buffer text = message_text(json_pack(
        "{ss ss sI sI  so so sb  s{so so}  ss si si  ss ss  so ss? so  ss ss? ss? ss  ss? ss?  ss? ss? ss?}",
        "type", "game", "game", row->id, "now", (json_int_t)game.unix_ms, "created", (json_int_t)row->created,
        "setup", setup_of(&row->terms), "clock", clock_of(&row->terms), "listed", row->listed,
        "players", "white", player_of(&game, ORRERY_WHITE), "black", player_of(&game, ORRERY_BLACK),
        "status", statuses[row->status], "ply", row->ply, "from", from,
        "turn", colour_word(row->turn), "fen", row->fen,
        "clockMs", times_of(&game, deadline), "ticking", colour_word(row->ticking),
        "deadline", moment(&game, deadline),
        "result", row->result, "winner", colour_word(row->winner), "ending", or_null(row->ending),
        "sentence", row->sentence,
        "claimable", or_null(row->claimable), "drawOffer", colour_word(row->draw_offer),
        "takeback", colour_word(row->takeback), "rematch", colour_word(row->rematch),
        "next", or_null(row->next)));
    // clang-format on
    if (text.size > 0 && !append_moves(&text, row, from))
        buffer_clear(&text);
    return text;
}

Buffer view_message(const LiveGame *game, orrery_colour colour, const double attitude[4]) {
    return message_text(json_pack("{ss ss ss s[ffff]}", "type", "view", "game", game_row(game)->id, "colour",
                                  colour_word(colour), "attitude", attitude[0], attitude[1], attitude[2],
                                  attitude[3]));
}

Buffer lobby_message(const GameRow *challenges, int count) {
    json_t *list = json_array();
    for (const GameRow *row = challenges; row < challenges + count; row++) {
        const char *colour = colour_word(row->asked_colour);
        json_array_append_new(list,
                              json_pack("{ss ss? so so sI ss}", "game", row->id, "name",
                                        or_null(row->players[row->creator].name), "setup",
                                        setup_of(&row->terms), "clock", clock_of(&row->terms), "created",
                                        (json_int_t)row->created, "colour", colour ? colour : "random"));
    }
    return message_text(json_pack("{ss so}", "type", "lobby", "challenges", list));
}

Buffer error_message(const Error *error) {
    static const char *const codes[ERROR_CODE_COUNT] = {[ERROR_MALFORMED] = "malformed",
                                                        [ERROR_INVALID] = "invalid",
                                                        [ERROR_NOT_FOUND] = "not-found",
                                                        [ERROR_FORBIDDEN] = "forbidden",
                                                        [ERROR_TAKEN] = "taken",
                                                        [ERROR_STALE] = "stale",
                                                        [ERROR_NOT_YOUR_TURN] = "not-your-turn",
                                                        [ERROR_ILLEGAL] = "illegal",
                                                        [ERROR_LIMIT] = "limit",
                                                        [ERROR_STORAGE] = "storage",
                                                        [ERROR_UNCONFIRMED] = "unconfirmed",
                                                        [ERROR_DAMAGED] = "storage"};
    // A quotation that was cut in the middle of a character is not UTF-8.
    json_t *message = json_string(error->message);
    return message_text(json_pack("{ss ss so}", "type", "error", "code", codes[error->code], "message",
                                  message ? message : json_string(codes[error->code])));
}
