// Signing up and in, and changes to an account.
#include "routes.h"
#include "server/protocol/messages.h"
#include "server/store/tables/persons.h"

enum { MOST_SEATS_CLAIMED = 100 };

static bool read_text(Call *call, const char *name, const char **out) {
    return field_text(call->body, name, REQUIRED, out, &call->error);
}

static bool take_step(AccountStep *step, Call *call, Transaction *transaction) {
    return step(transaction, &call->actor, &call->credentials, &call->error);
}

static bool finish_step(AccountStep *step, Call *call, Transaction *transaction) {
    const Credentials *credentials = &call->credentials;
    return take_step(step, call, transaction) &&
           call_reply(call, json_pack("{ss ss ss*}", "type", "signed-in", "name",
                                      credentials->passwords.member.name, "recoveryCode",
                                      or_null(credentials->new_recovery_code.text)));
}

bool begin_sign_up(Call *call, Transaction *transaction) {
    Credentials *credentials = &call->credentials;
    return read_text(call, "name", &credentials->name) &&
           read_text(call, "password", &credentials->passwords.replacement) &&
           take_step(account_begin_sign_up, call, transaction);
}

bool call_sign_up(Call *call, Transaction *transaction) {
    return finish_step(account_sign_up, call, transaction);
}

bool begin_check(Call *call, Transaction *transaction) {
    return read_text(call, "password", &call->credentials.passwords.given) &&
           take_step(account_begin_check, call, transaction);
}

bool begin_sign_in(Call *call, Transaction *transaction) {
    return read_text(call, "name", &call->credentials.name) && begin_check(call, transaction);
}

bool call_sign_in(Call *call, Transaction *transaction) {
    return finish_step(account_sign_in, call, transaction);
}

bool begin_recover(Call *call, Transaction *transaction) {
    Credentials *credentials = &call->credentials;
    return read_text(call, "name", &credentials->name) &&
           read_text(call, "recoveryCode", &credentials->recovery_code) &&
           read_text(call, "newPassword", &credentials->passwords.replacement) &&
           take_step(account_begin_recovery, call, transaction);
}

bool call_recover(Call *call, Transaction *transaction) {
    return finish_step(account_recover, call, transaction);
}

bool begin_password(Call *call, Transaction *transaction) {
    return read_text(call, "newPassword", &call->credentials.passwords.replacement) &&
           begin_check(call, transaction);
}

bool call_password(Call *call, Transaction *transaction) {
    return finish_step(account_change_password, call, transaction);
}

bool call_recovery_code(Call *call, Transaction *transaction) {
    return finish_step(account_renew_recovery_code, call, transaction);
}

bool call_delete_account(Call *call, Transaction *transaction) {
    call->clears_cookie = true;
    return take_step(account_delete, call, transaction);
}

// Signing out of one browser always works. Of all, it must not seem to work when it did not.
bool call_sign_out(Call *call, Transaction *transaction) {
    const Actor *actor = &call->actor;
    bool everywhere = false;
    call->clears_cookie = true;
    if (!field_flag(call->body, "everywhere", &everywhere, &call->error))
        return false;
    if (actor->person.kind == PERSON_GUEST)
        return !everywhere || reject_for(&call->error, ERROR_SIGNED_OUT, "members-only",
                                         "this browser is already signed out");
    if (everywhere)
        sign_ins_end_all(transaction, actor->person.id, &(Token){""});
    else
        sign_in_end(transaction, actor->person.id, &actor->sign_in);
    return true;
}

bool call_claim(Call *call, Transaction *transaction) {
    const char *guest = NULL, *game = NULL, *secret = NULL;
    const json_t *seats = json_object_get(call->body, "seats");
    Error *error = &call->error;
    if (!field_text(call->body, "guest", OPTIONAL, &guest, error))
        return false;
    if (!json_is_array(seats) || json_array_size(seats) > MOST_SEATS_CLAIMED)
        return reject(error, ERROR_MALFORMED, "\"seats\" must be a list of up to %d", MOST_SEATS_CLAIMED);
    if (guest)
        person_replace(transaction, token_guest_id(guest).text, &call->actor.person);
    json_t *claimed = json_array();
    call_reply(call, json_pack("{ss so}", "type", "claimed", "games", claimed));
    for (size_t i = 0; call->reply && i < json_array_size(seats); i++) {
        const json_t *seat = json_array_get(seats, i);
        if (!field_id(seat, "game", &game, error) || !field_text(seat, "secret", REQUIRED, &secret, error))
            return false;
        if (account_claim_seat(transaction, &call->actor.person, game, secret))
            json_array_append_new(claimed, json_string(game));
    }
    return call->reply;
}

bool call_bot_token(Call *call, Transaction *transaction) {
    const char *name = NULL;
    Member bot;
    Token token;
    return read_text(call, "name", &name) &&
           bot_issue_token(transaction, &call->actor, name, &bot, &token, &call->error) &&
           call_reply(call,
                      json_pack("{ss ss ss}", "type", "bot-token", "name", bot.name, "token", token.text));
}

bool call_bot_delete(Call *call, Transaction *transaction) {
    const char *name = NULL;
    return read_text(call, "name", &name) && bot_delete(transaction, &call->actor, name, &call->error);
}
