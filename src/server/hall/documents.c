// Reading games without watching them: the HTTP routes and `games`. None of it brings a game into memory.
#include "server/hall/arbiter.h"
#include "server/hall/handlers.h"
#include "server/hall/lobby.h"
#include "server/hall/messages.h"
#include "server/hall/rooms.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { MAX_GAMES_ASKED = 100 };

typedef struct {
    Sheet sheet;
    const Room *room; // which owns the moves, if there is one
} Reading;

static StoreAnswer read_game(Hall *hall, const char *id, bool with_moves, Reading *out) {
    out->room = room_find(hall, id);
    if (!out->room)
        return store_read(hall->store, id, with_moves, &out->sheet);
    out->sheet = out->room->sheet;
    return out->room->stored ? STORE_FOUND : STORE_MISSING;
}

bool handle_games(const Request *request) {
    const json_t *ids = json_object_get(request->body, "games");
    size_t count = json_array_size(ids), strings = 0;
    while (strings < count && plain_string(json_array_get(ids, strings)))
        strings++;
    if (!json_is_array(ids) || strings < count)
        return request_refuse(request, "malformed", "\"games\" must be a list of ids");
    if (count > MAX_GAMES_ASKED)
        return request_refuse(request, "limit", "ask for up to %d games at a time", MAX_GAMES_ASKED);
    if (!request_afford(request, (int)count))
        return false;
    json_t *games = json_array();
    for (size_t i = 0; games && i < count; i++) {
        Reading game;
        StoreAnswer answer = read_game(request->hall, plain_string(json_array_get(ids, i)), false, &game);
        if (answer == STORE_FAILED ||
            (answer == STORE_FOUND &&
             json_array_append_new(
                 games, game_message(request->hall, &game.sheet, game.room, game.sheet.ply)) != 0)) {
            json_decref(games);
            games = NULL;
        }
    }
    json_t *reply = json_pack("{ss so}", "type", "games", "games", games);
    return reply ? request_reply(request, reply) : request_fail(request);
}

static const char *termination(const Sheet *sheet) {
    if (sheet->status != GAME_OVER)
        return "unterminated";
    if (strcmp(sheet->ending, "timeout") == 0)
        return "time forfeit";
    if (strcmp(sheet->ending, "too-long") == 0)
        return "adjudication";
    return strcmp(sheet->ending, "abandonment") == 0 || strcmp(sheet->result, "*") == 0 ? "abandoned"
                                                                                        : "normal";
}

static bool add_tags(orrery_game *game, const Sheet *sheet) {
    const Terms *terms = &sheet->terms;
    char date[32] = "", control[64] = "-";
    time_t created = sheet->created / 1000;
    struct tm day;
    if (gmtime_r(&created, &day))
        strftime(date, sizeof date, "%Y.%m.%d", &day);
    if (terms->days)
        snprintf(control, sizeof control, "1/%lld", (long long)(terms->days * DAY_MS / 1000));
    else if (terms->initial_ms)
        snprintf(control, sizeof control, "%.10g+%.10g", (double)terms->initial_ms / 1000,
                 (double)terms->increment_ms / 1000);
    const char *const tags[][2] = {
        {"Event", "Online game"},
        {"Date", date},
        {"White", sheet->players[ORRERY_WHITE].name},
        {"Black", sheet->players[ORRERY_BLACK].name},
        {"GameId", sheet->id},
        {"TimeControl", control},
        {"Termination", termination(sheet)},
    };
    for (size_t i = 0; i < sizeof tags / sizeof *tags; i++)
        if (*tags[i][1] && orrery_game_set_tag(game, tags[i][0], tags[i][1], NULL) != ORRERY_OK)
            return false;
    return true;
}

static char *pgn_of(Hall *hall, const Sheet *sheet) {
    orrery_game *game = arbiter_replay(hall, sheet);
    char *text = NULL;
    if (game && add_tags(game, sheet)) {
        size_t size = orrery_game_pgn(NULL, 0, game) + 1;
        text = malloc(size);
        if (text)
            orrery_game_pgn(text, size, game);
    }
    orrery_game_free(game);
    return text;
}

static HallDocument document(unsigned status, const char *content_type, char *body) {
    return (HallDocument){status, content_type, body, body ? strlen(body) : 0};
}

static HallDocument error_document(unsigned status, const char *code, const char *message) {
    return document(status, "application/json",
                    message_text(json_pack("{ss ss ss}", "type", "error", "code", code, "message", message)));
}

static HallDocument found(const char *content_type, char *body) {
    return body ? document(200, content_type, body)
                : error_document(503, "storage", "the server could not read that");
}

static HallDocument game_document(Hall *hall, const char *name) {
    size_t length = strcspn(name, ".");
    bool as_pgn = strcmp(name + length, ".pgn") == 0;
    char id[ID_LENGTH + 1];
    snprintf(id, sizeof id, "%.*s", ID_LENGTH, name);
    Reading game;
    StoreAnswer answer =
        length == ID_LENGTH && (as_pgn || !name[length]) ? read_game(hall, id, true, &game) : STORE_MISSING;
    if (answer == STORE_MISSING)
        return error_document(404, "not-found", "there is no such game");
    if (answer == STORE_FAILED)
        return found(NULL, NULL);
    HallDocument result =
        as_pgn ? found("application/x-chess-pgn; charset=utf-8", pgn_of(hall, &game.sheet))
               : found("application/json", message_text(game_message(hall, &game.sheet, game.room, 0)));
    if (!game.room)
        free(game.sheet.moves);
    return result;
}

HallDocument hall_get(Hall *hall, const char *path) {
    static const char GAMES[] = "games/";
    if (strncmp(path, GAMES, strlen(GAMES)) == 0)
        return game_document(hall, path + strlen(GAMES));
    if (strcmp(path, "lobby") != 0)
        return error_document(404, "not-found", "there is no such route");
    const char *text = lobby_text(hall);
    return found("application/json", text ? strdup(text) : NULL);
}
