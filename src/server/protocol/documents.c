// The routes under /api/v1/.
#include "lobby.h"
#include "messages.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

#define JSON_TYPE "application/json"
#define PGN_TYPE "application/x-chess-pgn; charset=utf-8"

typedef struct {
    GameCommand look;
    Games *games;
    bool as_pgn;
    DocumentReceiver *receive;
    void *context;
} Get;

static const char *termination(const GameRow *row) {
    if (row->status != GAME_OVER)
        return "unterminated";
    if (strcmp(row->ending, "timeout") == 0)
        return "time forfeit";
    if (strcmp(row->ending, "too-long") == 0)
        return "adjudication";
    return strcmp(row->ending, "abandonment") == 0 || strcmp(row->result, "*") == 0 ? "abandoned" : "normal";
}

static bool add_tags(orrery_game *game, const GameRow *row) {
    const Terms *terms = &row->terms;
    char date[32] = "", control[64] = "-";
    time_t created = row->created / 1000;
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
        {"White", row->players[ORRERY_WHITE].name},
        {"Black", row->players[ORRERY_BLACK].name},
        {"GameId", row->id},
        {"TimeControl", control},
        {"Termination", termination(row)},
    };
    for (size_t i = 0; i < sizeof tags / sizeof *tags; i++)
        if (*tags[i][1] && orrery_game_set_tag(game, tags[i][0], tags[i][1], NULL) != ORRERY_OK)
            return false;
    return true;
}

static Buffer pgn_of(Games *games, const GameRow *row) {
    orrery_game *game = games_replay(games, row);
    Buffer text = {0};
    if (game && add_tags(game, row)) {
        size_t size = orrery_game_pgn(NULL, 0, game) + 1;
        text.bytes = malloc(size);
        if (text.bytes)
            text.size = orrery_game_pgn(text.bytes, size, game);
    }
    orrery_game_free(game);
    return text;
}

static Document error_document(const Error *error) {
    Buffer text = error_message(error);
    return (Document){error->code == ERROR_NOT_FOUND ? 404 : 503, JSON_TYPE, text.bytes, text.size};
}

static Document found(const char *content_type, Buffer text) {
    return text.bytes ? (Document){200, content_type, text.bytes, text.size} : error_document(&storage_error);
}

static void finish(Get *get, Document document) {
    get->receive(get->context, document);
    free(get);
}

static void on_game(GameCommand *look, LiveGame *game, const Error *error) {
    Get *get = look->context;
    finish(get, error         ? error_document(error)
                : get->as_pgn ? found(PGN_TYPE, pgn_of(get->games, game_row(game)))
                              : found(JSON_TYPE, game_message(game, 0)));
}

static void on_lobby(void *get, const Buffer *text) {
    Buffer copy = {0};
    if (text)
        buffer_add(&copy, text->bytes, text->size);
    finish(get, found(JSON_TYPE, copy));
}

static void get_game(Get *get, const char *name) {
    // One more character keeps too long a name from passing for an id.
    char id[ID_LENGTH + 2];
    get->as_pgn = strlen(name) > ID_LENGTH && strcmp(name + ID_LENGTH, ".pgn") == 0;
    snprintf(id, sizeof id, "%.*s", ID_LENGTH + !get->as_pgn, name);
    get->look = (GameCommand){.kind = COMMAND_LOOK, .done = on_game, .context = get};
    if (!games_submit(get->games, id, &get->look))
        finish(get, error_document(&storage_error));
}

void protocol_get(Protocol *protocol, const char *path, DocumentReceiver *receive, void *context) {
    static const char games[] = "games/";
    Get *get = malloc(sizeof *get);
    if (!get) {
        receive(context, (Document){0});
        return;
    }
    *get = (Get){.games = protocol->games, .receive = receive, .context = context};
    if (strncmp(path, games, strlen(games)) == 0)
        get_game(get, path + strlen(games));
    else if (strcmp(path, "lobby") == 0)
        lobby_read(protocol->lobby, on_lobby, get);
    else
        finish(get, error_document(&(Error){ERROR_NOT_FOUND, "there is no such route"}));
}
