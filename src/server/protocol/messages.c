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

const char *or_null(const char *text) {
    return *text ? text : NULL;
}

static json_t *moment(const GameSnapshot *game, int64_t time) {
    return time ? json_integer(game->unix_ms + time - game->time) : json_null();
}

json_t *setup_json(const Terms *terms) {
    json_t *setup = json_pack("{ss ss*}", "variant", terms->ruleset.variant, "fen", or_null(terms->fen));
    for (int i = 0; i < OPTION_COUNT; i++)
        if (*terms->ruleset.options[i] &&
            json_object_set_new(setup, option_names[i], json_string(terms->ruleset.options[i])) != 0) {
            json_decref(setup);
            return NULL;
        }
    return setup;
}

json_t *clock_json(const Terms *terms) {
    if (terms->days)
        return json_pack("{si}", "days", terms->days);
    if (!terms->initial_ms)
        return json_null();
    return json_pack("{sI sI}", "initialMs", (json_int_t)terms->initial_ms, "incrementMs",
                     (json_int_t)terms->increment_ms);
}

// Takes over both. Either is NULL if memory has run out, and so then is the result.
static json_t *joined(json_t *object, json_t *more) {
    if (json_object_update_new(object, more) == 0)
        return object;
    json_decref(object);
    return NULL;
}

static json_t *seat_of(const GameRow *row, orrery_colour colour) {
    const Player *player = &row->players[colour];
    json_t *seat =
        json_pack("{ss? ss*}", "name", or_null(player->name), "account", account_word(player->kind));
    if (!player->rating)
        return seat;
    return joined(seat,
                  json_pack("{si sb so*}", "rating", player->rating, "provisional", player->is_provisional,
                            "change", row->rated_at ? json_integer(player->rating_change) : NULL));
}

static bool is_taken(const GameRow *row, orrery_colour colour) {
    return *row->players[colour].secret_hash.text;
}

static json_t *player_of(const GameSnapshot *game, orrery_colour colour) {
    if (!is_taken(game->row, colour))
        return json_null();
    return joined(seat_of(game->row, colour),
                  json_pack("{sb so}", "present", game->present[colour], "claimableAt",
                            moment(game, game->claimable_at[colour])));
}

// What only some games have is left out of the others, whose messages are sent with every move.
static json_t *with_particulars(json_t *message, const GameRow *row) {
    bool is_kept = !is_taken(row, !row->creator) && *row->players[!row->creator].holder;
    if (!row->terms.rated && !row->terms.shown && !*row->event && !is_kept)
        return message;
    return joined(message,
                  json_pack("{so* so* so* ss* so* so*}", "public", row->terms.shown ? json_true() : NULL,
                            "rated", row->terms.rated ? json_true() : NULL, "ratedAt",
                            row->rated_at ? json_integer(row->rated_at) : NULL, "event", or_null(row->event),
                            "round", row->round ? json_integer(row->round) : NULL, "challenged",
                            is_kept ? seat_of(row, !row->creator) : NULL));
}

static const char *const statuses[] = {"waiting", "playing", "over"};

json_t *game_summary(const GameRow *row) {
    // clang-format off
    return with_particulars(json_pack(
        "{ss sI  so so  s{so so}  ss si  ss ss  ss ss? ss?}",
        "game", row->id, "created", (json_int_t)row->created,
        "setup", setup_json(&row->terms), "clock", clock_json(&row->terms),
        "players", "white", is_taken(row, ORRERY_WHITE) ? seat_of(row, ORRERY_WHITE) : json_null(),
        "black", is_taken(row, ORRERY_BLACK) ? seat_of(row, ORRERY_BLACK) : json_null(),
        "status", statuses[row->status], "ply", row->ply,
        "turn", colour_word(row->turn), "fen", row->fen,
        "result", row->result, "winner", colour_word(row->winner), "ending", or_null(row->ending)), row);
    // clang-format on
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
    const GameSnapshot game = game_snapshot(live);
    const GameRow *row = game.row;
    int64_t deadline = row->ticking == ORRERY_NOBODY ? 0 : row->due;
    bool awaits_first_move =
        row->terms.first_move_ms && row->status == GAME_PLAYING && !deadline && row->ply < 2;
    // clang-format off
    Buffer text = message_text(with_particulars(json_pack(
        "{ss ss sI sI  so so sb  s{so so}  ss si si  ss ss  so ss? so  ss ss? ss? ss  ss? ss?  ss? ss? ss? so*}",
        "type", "game", "game", row->id, "now", (json_int_t)game.unix_ms, "created", (json_int_t)row->created,
        "setup", setup_json(&row->terms), "clock", clock_json(&row->terms), "listed", row->listed,
        "players", "white", player_of(&game, ORRERY_WHITE), "black", player_of(&game, ORRERY_BLACK),
        "status", statuses[row->status], "ply", row->ply, "from", from,
        "turn", colour_word(row->turn), "fen", row->fen,
        "clockMs", times_of(&game, deadline), "ticking", colour_word(row->ticking),
        "deadline", moment(&game, deadline),
        "result", row->result, "winner", colour_word(row->winner), "ending", or_null(row->ending),
        "sentence", row->sentence,
        "claimable", or_null(row->claimable), "drawOffer", colour_word(row->draw_offer),
        "takeback", colour_word(row->takeback), "rematch", colour_word(row->rematch),
        "next", or_null(row->next), "firstMoveBy", awaits_first_move ? moment(&game, row->due) : NULL), row));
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
                              json_pack("{ss ss* ss? so so sI ss}", "game", row->id, "account",
                                        account_word(row->players[row->creator].kind), "name",
                                        or_null(row->players[row->creator].name), "setup",
                                        setup_json(&row->terms), "clock", clock_json(&row->terms), "created",
                                        (json_int_t)row->created, "colour", colour ? colour : "random"));
    }
    return message_text(json_pack("{ss so}", "type", "lobby", "challenges", list));
}

Buffer error_message(const Error *error) {
    static const char *const codes[ERROR_CODE_COUNT] = {
        [ERROR_MALFORMED] = "malformed",   [ERROR_INVALID] = "invalid",
        [ERROR_NOT_FOUND] = "not-found",   [ERROR_FORBIDDEN] = "forbidden",
        [ERROR_SIGNED_OUT] = "signed-out", [ERROR_TAKEN] = "taken",
        [ERROR_STALE] = "stale",           [ERROR_NOT_YOUR_TURN] = "not-your-turn",
        [ERROR_ILLEGAL] = "illegal",       [ERROR_LIMIT] = "limit",
        [ERROR_STORAGE] = "storage",       [ERROR_UNCONFIRMED] = "unconfirmed",
        [ERROR_DAMAGED] = "storage"};
    // A quotation that was cut in the middle of a character is not UTF-8.
    json_t *message = json_string(error->message);
    return message_text(json_pack("{ss ss ss* so* so}", "type", "error", "code", codes[error->code], "reason",
                                  error->reason, "figure", error->figure ? json_integer(error->figure) : NULL,
                                  "message", message ? message : json_string(codes[error->code])));
}
