#include "long_game.h"

#include "pair.h"
#include "support.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_MOVES = 2048, QUIET_PLIES = 120 };

static const char *const secrets[] = {"the-secret-of-the-white-seat", "the-secret-of-the-black-seat"};

typedef struct {
    Connection connection;
    orrery_rules *rules;
    orrery_position *position;
    char id[TOKEN_SIZE];
    int plies; // sent
    bool finished;
} LongGame;

// Since the last capture or pawn move. It is the FEN's last field but one.
static long quiet_plies(const orrery_position *position) {
    char fen[1024];
    orrery_position_fen(fen, sizeof fen, position);
    *strrchr(fen, ' ') = '\0';
    return strtol(strrchr(fen, ' '), NULL, 10);
}

// Captures and pawn moves are saved for when the seventy-five-move rule comes near. No move ends the game.
static void make_move(LongGame *game, char uci[UCI_SIZE]) {
    orrery_move moves[MOST_MOVES];
    int count = (int)orrery_position_moves(moves, MOST_MOVES, game->position);
    bool wants_quiet = quiet_plies(game->position) < QUIET_PLIES;
    int first = random_below(count);
    for (int tried = 0; tried < 2 * count; tried++) {
        orrery_move move = moves[(first + tried) % count];
        orrery_position_make(game->position, move);
        if (orrery_position_moves(NULL, 0, game->position) > 0 &&
            (tried >= count || (quiet_plies(game->position) > 0) == wants_quiet)) {
            orrery_move_uci(uci, UCI_SIZE, game->rules, move);
            return;
        }
        orrery_position_unmake(game->position);
    }
    give_up("the long game cannot go on after %d plies", game->plies);
}

static void on_change(void *owner) {
    LongGame *game = owner;
    if (game->connection.state == CONNECTION_OPEN)
        connection_send(&game->connection,
                        json_pack("{ss ss ss s{ss} s{si si}}", "type", "create", "secret", secrets[0],
                                  "colour", "white", "setup", "variant", "space", "clock", "initialMs",
                                  INITIAL_MS, "incrementMs", INCREMENT_MS));
    else if (!game->finished)
        give_up("the long game's connection closed");
}

static void on_reply(void *owner, const char *text, size_t size) {
    LongGame *game = owner;
    json_t *reply = json_loadb(text, size, 0, NULL);
    if (!reply || field_is(reply, "type", "error"))
        give_up("the long game was refused: %.*s", (int)size, text);
    if (!*game->id) {
        snprintf(game->id, sizeof game->id, "%s", text_field(reply, "game"));
        connection_send(&game->connection,
                        json_pack("{ss ss ss ss}", "type", "join", "game", game->id, "secret", secrets[1],
                                  "invitation", text_field(reply, "invitation")));
    } else if (game->plies < LONG_GAME_PLIES) {
        char uci[UCI_SIZE];
        make_move(game, uci);
        connection_send(&game->connection,
                        json_pack("{ss ss ss si ss}", "type", "move", "game", game->id, "secret",
                                  secrets[game->plies % 2], "ply", game->plies, "move", uci));
        game->plies++;
    } else {
        game->finished = true;
        connection_close(&game->connection);
    }
    json_decref(reply);
}

const char *play_long_game(int port) {
    static LongGame game = {.connection = {.changed = on_change, .on_message = on_reply, .owner = &game}};
    orrery_rules_options options = {.size = sizeof options, .variant = "space"};
    if (orrery_rules_new(&game.rules, &options, NULL) != ORRERY_OK ||
        orrery_position_new(&game.position, game.rules, NULL, NULL) != ORRERY_OK)
        give_up("cannot set up the long game");
    connection_open(&game.connection, port);
    while (!game.finished)
        run_for(MILLISECOND);
    orrery_position_free(game.position);
    orrery_rules_free(game.rules);
    return game.id;
}
