#include "commands.h"

#include "request.h"
#include "terms.h"

#include <string.h>

static void answer_ok(const ReplyTo *to, const GameCommand *command, LiveGame *game) {
    (void)command;
    (void)game;
    reply_ok(to);
}

static void answer_seated(const ReplyTo *to, const GameCommand *command, LiveGame *game) {
    const GameRow *row = game_row(game);
    Token invitation = token_invitation(command->secret);
    reply_with(to, json_pack("{ss ss ss ss ss*}", "type", "seated", "game", row->id, "colour",
                             colour_word(command_seat(command, row)), "secret", command->secret, "invitation",
                             command->kind == COMMAND_CREATE ? invitation.text : NULL));
}

// `spare` is used if the request has none.
static bool check_new_secret(GameCommand *command, const Token *spare, Error *error) {
    if (!command->secret)
        command->secret = spare->text;
    return secret_is_well_formed(command->secret, error);
}

// A game in the lobby is public, and anyone may join it.
static bool fit_for_lobby(Terms *terms, bool listed, Error *error) {
    terms->shown |= listed;
    return !listed || !terms->rated ||
           reject(error, ERROR_INVALID, "a rated game cannot be listed in the lobby: send a `seek` instead");
}

// The game's id follows from the secret, so that a repeat finds the same game.
void handle_create(const ReplyTo *to, const json_t *body) {
    Terms terms;
    char name[NAME_SIZE] = "";
    Token spare = token_random(SECRET_LENGTH), id;
    Request request = {.command = {.kind = COMMAND_CREATE, .terms = &terms, .name = name},
                       .answer = answer_seated};
    GameCommand *command = &request.command;
    Error error = {0};
    if (field_text(body, "secret", OPTIONAL, &command->secret, &error) &&
        check_new_secret(command, &spare, &error)) {
        id = token_game_id(command->secret);
        request.game = id.text;
        if (fields_are_among(body,
                             FIELDS("type", "ref", "secret", "setup", "clock", "colour", "listed", "name",
                                    "rated", "public"),
                             &error) &&
            field_flag(body, "listed", &command->listed, &error) &&
            colour_read(body, &command->colour, &error) && name_read(body, name, &error) &&
            terms_read(body, &terms, &error))
            fit_for_lobby(&terms, command->listed, &error);
    }
    request_submit(to, &request, &error);
}

void handle_join(const ReplyTo *to, const json_t *body) {
    char name[NAME_SIZE] = "";
    Token spare = token_random(SECRET_LENGTH);
    Request request = {.command = {.kind = COMMAND_JOIN,
                                   .name = name,
                                   .invitation = "",
                                   .by_person = to->session->actor.person.kind != PERSON_GUEST},
                       .answer = answer_seated};
    Error error = {0};
    if (request_read_seat(&request, body, &error) && check_new_secret(&request.command, &spare, &error) &&
        field_text(body, "invitation", OPTIONAL, &request.command.invitation, &error))
        name_read(body, name, &error);
    request_submit(to, &request, &error);
}

void handle_move(const ReplyTo *to, const json_t *body) {
    Request request = {.command.kind = COMMAND_MOVE, .answer = answer_ok};
    GameCommand *command = &request.command;
    Error error = {0};
    if (request_read_seat(&request, body, &error) &&
        field_number(body, "ply", REQUIRED, &command->ply, &error) &&
        field_text(body, "move", REQUIRED, &command->move, &error) &&
        field_flag(body, "claim", &command->claims_draw, &error))
        request_needs_player(&request, to->session, &error);
    request_submit(to, &request, &error);
}

static bool read_action(const json_t *body, Action *out, Error *error) {
    static const char *const names[ACTION_COUNT] = {
        [ACTION_ABORT] = "abort",
        [ACTION_RESIGN] = "resign",
        [ACTION_OFFER_DRAW] = "offer-draw",
        [ACTION_ACCEPT_DRAW] = "accept-draw",
        [ACTION_DECLINE_DRAW] = "decline-draw",
        [ACTION_CLAIM_DRAW] = "claim-draw",
        [ACTION_ASK_TAKEBACK] = "ask-takeback",
        [ACTION_ACCEPT_TAKEBACK] = "accept-takeback",
        [ACTION_DECLINE_TAKEBACK] = "decline-takeback",
        [ACTION_CLAIM_WIN] = "claim-win",
        [ACTION_CLAIM_ABSENT_DRAW] = "claim-absent-draw",
        [ACTION_OFFER_REMATCH] = "offer-rematch",
        [ACTION_DECLINE_REMATCH] = "decline-rematch",
    };
    const char *name = "";
    if (!field_text(body, "action", REQUIRED, &name, error))
        return false;
    for (*out = 0; *out < ACTION_COUNT; ++*out)
        if (strcmp(names[*out], name) == 0)
            return true;
    return reject(error, ERROR_MALFORMED, "there is no action \"%.40s\"", name);
}

void handle_act(const ReplyTo *to, const json_t *body) {
    Request request = {.command = {.kind = COMMAND_ACT, .ply = ANY_PLY}, .answer = answer_ok};
    GameCommand *command = &request.command;
    Error error = {0};
    if (request_read_seat(&request, body, &error) &&
        field_number(body, "ply", OPTIONAL, &command->ply, &error) &&
        read_action(body, &command->action, &error))
        request_needs_player(&request, to->session, &error);
    request_submit(to, &request, &error);
}
