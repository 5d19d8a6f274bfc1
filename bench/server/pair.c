#include "pair.h"

#include "support.h"

#include <stdlib.h>
#include <string.h>

enum { SHORTEST_GAME = 40, MOST_MOVES = 2048, MOST_RECALLED = 100, MOST_FAULTS_SHOWN = 3 };

static void fail(Pairing *pairing, Fault fault, const char *detail, const json_t *message) {
    static const char *const names[] = {[FAULT_LOST] = "lost",
                                        [FAULT_DOUBLED] = "doubled",
                                        [FAULT_CLOCK] = "overcharged",
                                        [FAULT_OTHER] = "error"};
    if (pairing->failed)
        return;
    pairing->failed = true;
    if (pairing->arena->faults[fault]++ >= MOST_FAULTS_SHOWN)
        return;
    const struct Round *game = &pairing->game;
    fprintf(stderr, "%s: game '%s', %d moves sent and %d confirmed: %s ", names[fault], game->id,
            game->ledger.sent, game->ledger.confirmed, detail);
    if (message)
        json_dumpf(message, stderr, JSON_COMPACT);
    fputc('\n', stderr);
}

static void begin_game(Pairing *pairing) {
    orrery_position_free(pairing->game.position);
    pairing->game = (struct Round){.length = SHORTEST_GAME + random_below(LONGEST_GAME - SHORTEST_GAME + 1)};
    if (orrery_position_new(&pairing->game.position, pairing->rules, NULL, NULL) != ORRERY_OK)
        give_up("cannot set up a position");
    for (int colour = 0; colour < 2; colour++)
        pairing->players[colour].seat = (struct Seat){0};
}

static void finish_game(Pairing *pairing) {
    pairing->arena->games_finished++;
    if (json_object_size(pairing->finished) < MOST_RECALLED)
        json_object_set_new(pairing->finished, pairing->game.id,
                            json_integer(pairing->game.ledger.confirmed));
    begin_game(pairing);
}

static bool is_white(const Player *player) {
    return player == &player->pairing->players[ORRERY_WHITE];
}

static Player *player_to_move(Pairing *pairing) {
    return &pairing->players[pairing->game.ledger.sent % 2];
}

// Whether the last move has arrived, and the opponent is there to receive the next.
static bool may_move(Pairing *pairing) {
    const struct Round *game = &pairing->game;
    const struct Seat *seat = &player_to_move(pairing)->seat;
    return pairing->players[0].seat.witness.current && pairing->players[1].seat.witness.current &&
           game->delivered == game->ledger.sent && !seat->witness.over && !seat->move_unanswered;
}

static bool is_due(const Pairing *pairing, int64_t now) {
    return pairing->due_ns <= now && pairing->due_ns < pairing->arena->until_ns;
}

static void choose_move(Pairing *pairing, int64_t now) {
    struct Round *game = &pairing->game;
    orrery_move moves[MOST_MOVES];
    size_t count = orrery_position_moves(moves, MOST_MOVES, game->position);
    if (count == 0) {
        fail(pairing, FAULT_OTHER, "the game goes on with no legal move", NULL);
        return;
    }
    orrery_move move = moves[random_below(count < MOST_MOVES ? (int)count : MOST_MOVES)];
    struct Seat *seat = &player_to_move(pairing)->seat;
    seat->move_ply = game->ledger.sent;
    seat->move_unanswered = true;
    seat->move_was_sent = false;
    orrery_move_uci(game->ledger.moves[game->ledger.sent++], UCI_SIZE, pairing->rules, move);
    orrery_position_make(game->position, move);
    game->move_due_ns = pairing->due_ns;
    game->move_sent_ns = now;
    pairing->due_ns += pairing->arena->period_ns;
}

static Request next_request(Player *player) {
    Pairing *pairing = player->pairing;
    const struct Seat *seat = &player->seat;
    if (pairing->must_recall && is_white(player))
        return RECALL;
    if (seat->left)
        return NOTHING;
    if (!*seat->secret)
        return SECRET;
    if (!seat->seated)
        return is_white(player) || *pairing->game.id ? SIT : NOTHING;
    if (!seat->watching)
        return WATCH;
    if (!seat->witness.current)
        return NOTHING;
    if (seat->move_unanswered)
        return MOVE;
    if (seat->witness.over)
        return UNWATCH;
    bool gives_up = pairing->game.ledger.sent == pairing->game.length && player == player_to_move(pairing);
    return gives_up && may_move(pairing) && !seat->resigned ? RESIGN : NOTHING;
}

static json_t *recall_request(const Pairing *pairing) {
    json_t *ids = json_array();
    const char *id;
    json_t *plies;
    json_object_foreach(pairing->finished, id, plies) json_array_append_new(ids, json_string(id));
    return json_pack("{ss so}", "type", "games", "games", ids);
}

static json_t *compose(const Player *player, Request request) {
    const struct Round *game = &player->pairing->game;
    const struct Seat *seat = &player->seat;
    switch (request) {
    case RECALL:
        return recall_request(player->pairing);
    case SECRET:
        return json_pack("{ss}", "type", "secret");
    case SIT:
        if (!is_white(player))
            return json_pack("{ss ss ss ss}", "type", "join", "game", game->id, "secret", seat->secret,
                             "invitation", game->invitation);
        return json_pack("{ss ss ss s{ss} s{si si}}", "type", "create", "secret", seat->secret, "colour",
                         "white", "setup", "variant",
                         orrery_rules_text(player->pairing->rules, ORRERY_RULES_NAME), "clock", "initialMs",
                         INITIAL_MS, "incrementMs", INCREMENT_MS);
    case WATCH:
        return json_pack("{ss ss ss}", "type", "watch", "game", game->id, "secret", seat->secret);
    case MOVE:
        return json_pack("{ss ss ss si ss}", "type", "move", "game", game->id, "secret", seat->secret, "ply",
                         seat->move_ply, "move", game->ledger.moves[seat->move_ply]);
    case RESIGN:
        return json_pack("{ss ss ss ss}", "type", "act", "game", game->id, "secret", seat->secret, "action",
                         "resign");
    default:
        return json_pack("{ss ss}", "type", "unwatch", "game", game->id);
    }
}

static void send_next_request(Player *player) {
    if (player->link.state != LINK_OPEN || player->awaited)
        return;
    player->awaited = next_request(player);
    struct Seat *seat = &player->seat;
    if (player->awaited == WATCH)
        audit_watch(&seat->witness, &player->pairing->game.ledger);
    if (player->awaited == MOVE) {
        player->pairing->arena->repeats += seat->move_was_sent;
        player->pairing->arena->repeats_of_saved += seat->witness.plies > seat->move_ply;
        seat->move_was_sent = true;
    }
    if (player->awaited)
        link_send(&player->link, compose(player, player->awaited));
}

void pairing_advance(Pairing *pairing) {
    if (pairing->failed || pairing->arena->server_down)
        return;
    if (pairing->players[0].seat.left && pairing->players[1].seat.left)
        finish_game(pairing);
    int64_t now = now_ns();
    if (is_due(pairing, now) && may_move(pairing) && pairing->game.ledger.sent < pairing->game.length)
        choose_move(pairing, now);
    send_next_request(&pairing->players[0]);
    send_next_request(&pairing->players[1]);
}

static void check_recalled(Pairing *pairing, const json_t *games) {
    for (size_t index = 0; index < json_array_size(games); index++) {
        const json_t *game = json_array_get(games, index);
        const char *id = text_field(game, "game");
        int64_t surplus = number_field(game, "ply") - number_field(pairing->finished, id);
        if (surplus != 0 || !field_is(game, "status", "over"))
            fail(pairing, surplus > 0 ? FAULT_DOUBLED : FAULT_LOST, "an earlier game is now", game);
        json_object_del(pairing->finished, id);
    }
}

static void keep_token(char token[TOKEN_SIZE], const json_t *reply, const char *name) {
    snprintf(token, TOKEN_SIZE, "%s", text_field(reply, name));
}

static void hear_reply(Player *player, const json_t *reply) {
    Pairing *pairing = player->pairing;
    struct Round *game = &pairing->game;
    struct Seat *seat = &player->seat;
    switch (player->awaited) {
    case NOTHING:
        fail(pairing, FAULT_OTHER, "a reply to no request", reply);
        break;
    case RECALL:
        check_recalled(pairing, json_object_get(reply, "games"));
        if (json_object_size(pairing->finished) > 0)
            fail(pairing, FAULT_LOST, "earlier games are gone", pairing->finished);
        pairing->must_recall = false;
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
        if (game->ledger.confirmed <= seat->move_ply)
            game->ledger.confirmed = seat->move_ply + 1;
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

static void hear_game(Player *player, const json_t *message) {
    Pairing *pairing = player->pairing;
    struct Round *game = &pairing->game;
    Witness *witness = &player->seat.witness;
    Fault fault = audit_game(witness, &game->ledger, message, pairing->arena->outages_ms);
    if (fault || !field_is(message, "game", game->id)) {
        fail(pairing, fault ? fault : FAULT_OTHER, "the server says", message);
    } else if (player == player_to_move(pairing) && witness->plies > game->delivered &&
               witness->plies == game->ledger.sent) {
        int64_t now = now_ns();
        samples_add(&pairing->arena->since_due, now - game->move_due_ns);
        samples_add(&pairing->arena->since_sent, now - game->move_sent_ns);
        game->delivered = witness->plies;
    }
}

static void on_message(void *owner, const json_t *message) {
    Player *player = owner;
    if (!message)
        fail(player->pairing, FAULT_OTHER, "a message that is not JSON", NULL);
    else if (field_is(message, "type", "error"))
        fail(player->pairing, field_is(message, "code", "not-found") ? FAULT_LOST : FAULT_OTHER,
             "refused with", message);
    else if (field_is(message, "type", "game"))
        hear_game(player, message);
    else
        hear_reply(player, message);
    pairing_advance(player->pairing);
}

static void on_link_change(void *owner) {
    Player *player = owner;
    Pairing *pairing = player->pairing;
    if (player->link.state == LINK_CLOSED) {
        if (!pairing->arena->server_down)
            fail(pairing, FAULT_OTHER, "a connection closed, or did not open", NULL);
        player->awaited = NOTHING;
        player->seat.watching = player->seat.witness.current = player->seat.left = false;
        pairing->must_recall = json_object_size(pairing->finished) > 0;
    }
    pairing_advance(pairing);
}

bool pairing_is_settled(const Pairing *pairing) {
    bool settled = !is_due(pairing, now_ns());
    for (int colour = 0; colour < 2; colour++) {
        const Player *player = &pairing->players[colour];
        const Witness *witness = &player->seat.witness;
        settled = settled && !player->awaited && !player->seat.resigned && witness->current &&
                  !witness->over && witness->plies == pairing->game.ledger.sent;
    }
    return settled || pairing->failed;
}

void pairing_init(Pairing *pairing, Arena *arena, const orrery_rules *rules) {
    *pairing = (Pairing){.arena = arena, .rules = rules, .finished = allocated(json_object())};
    for (int colour = 0; colour < 2; colour++) {
        Player *player = &pairing->players[colour];
        *player = (Player){.pairing = pairing,
                           .link = {.changed = on_link_change, .heard = on_message, .owner = player}};
    }
    begin_game(pairing);
    // As if met in mid-game, so that games end and begin at their steady rate from the start.
    pairing->game.length = 2 + random_below(pairing->game.length - 1);
}

void pairing_free(Pairing *pairing) {
    orrery_position_free(pairing->game.position);
    json_decref(pairing->finished);
}
