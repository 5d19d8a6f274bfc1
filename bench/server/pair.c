#include "pair.h"

#include "support.h"

#include <stdlib.h>
#include <string.h>

enum { SHORTEST_GAME = 40, MOST_MOVES = 2048, MOST_RECALLED = 100, MOST_FAULTS_SHOWN = 3, REST_MS = 50 };

static void fail(Pair *pair, Fault fault, const char *detail, const json_t *message) {
    static const char *const names[] = {[FAULT_LOST] = "lost",
                                        [FAULT_DOUBLED] = "doubled",
                                        [FAULT_REFUSED] = "refused but saved",
                                        [FAULT_CLOCK] = "overcharged",
                                        [FAULT_OTHER] = "error"};
    if (pair->failed)
        return;
    pair->failed = true;
    if (pair->run->faults[fault]++ >= MOST_FAULTS_SHOWN)
        return;
    const struct Game *game = &pair->game;
    fprintf(stderr, "%s: game '%s', %d moves sent and %d confirmed: %s ", names[fault], game->id,
            game->log.sent, game->log.confirmed, detail);
    if (message)
        json_dumpf(message, stderr, JSON_COMPACT);
    fputc('\n', stderr);
}

static void begin_game(Pair *pair) {
    orrery_position_free(pair->game.position);
    pair->game = (struct Game){.length = SHORTEST_GAME + random_below(LONGEST_GAME - SHORTEST_GAME + 1)};
    if (orrery_position_new(&pair->game.position, pair->rules, NULL, NULL) != ORRERY_OK)
        give_up("cannot set up a position");
    for (int colour = 0; colour < 2; colour++)
        pair->players[colour].seat = (struct Seat){0};
}

static void finish_game(Pair *pair) {
    pair->run->games_finished++;
    if (json_object_size(pair->finished) < MOST_RECALLED)
        json_object_set_new(pair->finished, pair->game.id, json_integer(pair->game.log.confirmed));
    begin_game(pair);
}

static bool is_white(const Player *player) {
    return player == &player->pair->players[ORRERY_WHITE];
}

static Player *player_to_move(Pair *pair) {
    return &pair->players[pair->game.log.sent % 2];
}

// Whether the last move has arrived, and the opponent is there to receive the next.
static bool may_move(Pair *pair) {
    const struct Game *game = &pair->game;
    const struct Seat *seat = &player_to_move(pair)->seat;
    return pair->players[0].seat.view.current && pair->players[1].seat.view.current &&
           game->delivered == game->log.sent && !seat->view.over && !seat->move_unanswered;
}

static bool is_due(const Pair *pair, int64_t now) {
    return pair->due_ns <= now && pair->due_ns < pair->run->until_ns;
}

static void choose_move(Pair *pair, int64_t now) {
    struct Game *game = &pair->game;
    orrery_move moves[MOST_MOVES];
    size_t count = orrery_position_moves(moves, MOST_MOVES, game->position);
    if (count == 0) {
        fail(pair, FAULT_OTHER, "the game goes on with no legal move", NULL);
        return;
    }
    orrery_move move = moves[random_below(count < MOST_MOVES ? (int)count : MOST_MOVES)];
    struct Seat *seat = &player_to_move(pair)->seat;
    seat->move_ply = game->log.sent;
    seat->move_unanswered = true;
    seat->move_was_sent = seat->in_doubt = false;
    orrery_move_uci(game->log.moves[game->log.sent++], UCI_SIZE, pair->rules, move);
    orrery_position_make(game->position, move);
    game->move_due_ns = pair->due_ns;
    game->move_sent_ns = now;
    pair->due_ns += pair->run->period_ns;
}

static Request next_request(Player *player) {
    Pair *pair = player->pair;
    const struct Seat *seat = &player->seat;
    if (pair->must_recall && is_white(player))
        return RECALL;
    if (seat->left)
        return NOTHING;
    if (!*seat->secret)
        return SECRET;
    if (!seat->seated)
        return is_white(player) || *pair->game.id ? SIT : NOTHING;
    if (!seat->watching)
        return WATCH;
    if (!seat->view.current)
        return NOTHING;
    if (seat->move_unanswered)
        return MOVE;
    if (seat->view.over)
        return UNWATCH;
    bool gives_up = pair->game.log.sent == pair->game.length && player == player_to_move(pair);
    return gives_up && may_move(pair) && !seat->resigned ? RESIGN : NOTHING;
}

static json_t *recall_request(const Pair *pair) {
    json_t *ids = json_array();
    const char *id;
    json_t *plies;
    json_object_foreach(pair->finished, id, plies) json_array_append_new(ids, json_string(id));
    return json_pack("{ss so}", "type", "games", "games", ids);
}

static json_t *compose(const Player *player, Request request) {
    const struct Game *game = &player->pair->game;
    const struct Seat *seat = &player->seat;
    switch (request) {
    case RECALL:
        return recall_request(player->pair);
    case SECRET:
        return json_pack("{ss}", "type", "secret");
    case SIT:
        if (!is_white(player))
            return json_pack("{ss ss ss ss}", "type", "join", "game", game->id, "secret", seat->secret,
                             "invitation", game->invitation);
        return json_pack("{ss ss ss s{ss} s{si si}}", "type", "create", "secret", seat->secret, "colour",
                         "white", "setup", "variant",
                         orrery_rules_text(player->pair->rules, ORRERY_RULES_NAME), "clock", "initialMs",
                         INITIAL_MS, "incrementMs", INCREMENT_MS);
    case WATCH:
        return json_pack("{ss ss ss}", "type", "watch", "game", game->id, "secret", seat->secret);
    case MOVE:
        return json_pack("{ss ss ss si ss}", "type", "move", "game", game->id, "secret", seat->secret, "ply",
                         seat->move_ply, "move", game->log.moves[seat->move_ply]);
    case RESIGN:
        return json_pack("{ss ss ss ss}", "type", "act", "game", game->id, "secret", seat->secret, "action",
                         "resign");
    default:
        return json_pack("{ss ss}", "type", "unwatch", "game", game->id);
    }
}

static void send_next_request(Player *player) {
    if (player->connection.state != CONNECTION_OPEN || player->is_leaving || player->awaited)
        return;
    player->awaited = next_request(player);
    struct Seat *seat = &player->seat;
    if (player->awaited == WATCH)
        audit_watch(&seat->view, &player->pair->game.log);
    if (player->awaited == MOVE) {
        player->pair->run->repeats += seat->move_was_sent;
        player->pair->run->repeats_of_saved += seat->view.plies > seat->move_ply;
        seat->move_was_sent = true;
        player->pair->game.log.refused = false;
    }
    if (player->awaited)
        connection_send(&player->connection, compose(player, player->awaited));
}

void pair_advance(Pair *pair) {
    if (pair->failed)
        return;
    if (pair->players[0].seat.left && pair->players[1].seat.left &&
        pair->players[ORRERY_WHITE].awaited != RECALL)
        finish_game(pair);
    int64_t now = now_ns();
    if (is_due(pair, now) && may_move(pair) && pair->game.log.sent < pair->game.length)
        choose_move(pair, now);
    send_next_request(&pair->players[0]);
    send_next_request(&pair->players[1]);
}

static void check_recalled(Pair *pair, const json_t *games) {
    for (size_t index = 0; index < json_array_size(games); index++) {
        const json_t *game = json_array_get(games, index);
        const char *id = text_field(game, "game");
        int64_t surplus = number_field(game, "ply") - number_field(pair->finished, id);
        if (surplus != 0 || !field_is(game, "status", "over"))
            fail(pair, surplus > 0 ? FAULT_DOUBLED : FAULT_LOST, "an earlier game is now", game);
        json_object_del(pair->finished, id);
    }
}

static void keep_token(char token[TOKEN_SIZE], const json_t *reply, const char *name) {
    snprintf(token, TOKEN_SIZE, "%s", text_field(reply, name));
}

static void handle_reply(Player *player, const json_t *reply) {
    Pair *pair = player->pair;
    struct Game *game = &pair->game;
    struct Seat *seat = &player->seat;
    switch (player->awaited) {
    case NOTHING:
        fail(pair, FAULT_OTHER, "a reply to no request", reply);
        break;
    case RECALL:
        check_recalled(pair, json_object_get(reply, "games"));
        if (json_object_size(pair->finished) > 0)
            fail(pair, FAULT_LOST, "earlier games are gone", pair->finished);
        pair->must_recall = false;
        break;
    case SECRET:
        keep_token(seat->secret, reply, "secret");
        break;
    case SIT:
        if (is_white(player)) {
            keep_token(game->id, reply, "game");
            keep_token(game->invitation, reply, "invitation");
        }
        seat->seated = true;
        break;
    case WATCH:
        seat->watching = true;
        break;
    case MOVE:
        seat->move_unanswered = false;
        if (game->log.confirmed <= seat->move_ply)
            game->log.confirmed = seat->move_ply + 1;
        break;
    case RESIGN:
        seat->resigned = true;
        break;
    case UNWATCH:
        seat->left = true;
        break;
    }
    player->awaited = NOTHING;
}

static void handle_game(Player *player, GameMessage *message, const char *text) {
    Pair *pair = player->pair;
    struct Game *game = &pair->game;
    PlayerView *view = &player->seat.view;
    Fault fault = audit_game(view, &game->log, message, &pair->run->outages);
    if (fault || !skip_quoted(&message->id, game->id)) {
        fail(pair, fault ? fault : FAULT_OTHER, text, NULL);
    } else if (player == player_to_move(pair) && view->plies > game->delivered &&
               view->plies == game->log.sent) {
        int64_t now = now_ns();
        samples_add(&pair->run->since_due, now - game->move_due_ns);
        samples_add(&pair->run->since_sent, now - game->move_sent_ns);
        game->delivered = view->plies;
    }
}

void player_leave(Player *player) {
    player->is_leaving = player->connection.state != CONNECTION_CLOSED;
    connection_close(&player->connection);
}

// A player whom the store has failed comes back, and so sees the game before it repeats its request.
static void handle_error(Player *player, const json_t *error) {
    Pair *pair = player->pair;
    struct Seat *seat = &player->seat;
    bool refused = field_is(error, "code", "storage");
    if (pair->run->store_may_fail && (refused || field_is(error, "code", "unconfirmed"))) {
        *(refused ? &pair->run->refusals : &pair->run->unconfirmed) += 1;
        if (refused && player->awaited == MOVE && !seat->in_doubt)
            pair->game.log.refused = true;
        if (refused)
            player->awaited = NOTHING;
        player->resting_until_ns = now_ns() + (int64_t)REST_MS * MILLISECOND;
        player_leave(player);
    } else if (player->awaited == RESIGN && seat->in_doubt && field_is(error, "code", "illegal")) {
        handle_reply(player, error);
    } else {
        fail(pair, field_is(error, "code", "not-found") ? FAULT_LOST : FAULT_OTHER, "refused with", error);
    }
}

static void handle_other(Player *player, const char *text, size_t size) {
    json_t *message = json_loadb(text, size, 0, NULL);
    if (!message)
        fail(player->pair, FAULT_OTHER, "a message that is not JSON", NULL);
    else if (field_is(message, "type", "error"))
        handle_error(player, message);
    else
        handle_reply(player, message);
    json_decref(message);
}

static void on_message(void *owner, const char *text, size_t size) {
    Player *player = owner;
    GameMessage game;
    if (game_message_read(&game, text))
        handle_game(player, &game, text);
    else
        handle_other(player, text, size);
    pair_advance(player->pair);
}

static void on_connection_change(void *owner) {
    Player *player = owner;
    Pair *pair = player->pair;
    if (player->connection.state == CONNECTION_CLOSED) {
        if (!player->is_leaving)
            fail(pair, FAULT_OTHER, "a connection closed, or did not open", NULL);
        player->is_leaving = false;
        player->seat.in_doubt |= player->awaited == MOVE || player->awaited == RESIGN;
        player->awaited = NOTHING;
        player->seat.watching = player->seat.view.current = player->seat.left = false;
        pair->must_recall = json_object_size(pair->finished) > 0;
    }
    pair_advance(pair);
}

bool pair_is_settled(const Pair *pair) {
    bool settled = !is_due(pair, now_ns()) && !pair->must_recall;
    for (int colour = 0; colour < 2; colour++) {
        const Player *player = &pair->players[colour];
        const PlayerView *view = &player->seat.view;
        settled = settled && !player->awaited && !player->seat.resigned && view->current && !view->over &&
                  view->plies == pair->game.log.sent;
    }
    return settled || pair->failed;
}

void pair_init(Pair *pair, Run *run, const orrery_rules *rules) {
    *pair = (Pair){.run = run, .rules = rules, .finished = allocated(json_object())};
    for (int colour = 0; colour < 2; colour++) {
        Player *player = &pair->players[colour];
        *player = (Player){
            .pair = pair,
            .connection = {.changed = on_connection_change, .on_message = on_message, .owner = player}};
    }
    begin_game(pair);
    // As if met in mid-game, so that games end and begin at their steady rate from the start.
    pair->game.length = 2 + random_below(pair->game.length - 1);
}

void pair_free(Pair *pair) {
    orrery_position_free(pair->game.position);
    json_decref(pair->finished);
}
