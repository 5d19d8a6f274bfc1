#include "accounts.h"

#include "limits.h"
#include "names.h"
#include "server/games/settings.h"
#include "server/games/stored_games.h"
#include "server/store/tables/events.h"
#include "server/store/tables/persons.h"
#include "server/store/tables/seeks.h"

#include <sodium.h>
#include <string.h>

// A club may all be behind one address.
enum { SIGN_UPS_AN_HOUR = 100 };

enum { MOST_SIGN_INS = 20, MOST_BOTS = 10, BOTS_A_DAY = 20, MOST_AT_ONCE = 1000, SIGN_IN_LENGTH = 32 };

bool actor_check_sign_in(Transaction *transaction, Actor *actor) {
    const Member *member = member_with_sign_in(transaction, &actor->sign_in);
    actor->person = member ? member_as_person(member) : (Person){0};
    if (!member)
        actor->sign_in = (Token){""};
    return member;
}

static Token add_sign_in(Transaction *transaction, const Member *member) {
    bool is_bot = member->kind == PERSON_BOT;
    Token token = token_random(SIGN_IN_LENGTH);
    SignIn sign_in = {.hash = token_hash(token.text),
                      .expires = is_bot ? INT64_MAX / 4 : transaction->now + SIGN_IN_LIFE_MS};
    SET_TEXT(sign_in.member, member->id);
    sign_in_add(transaction, &sign_in, is_bot ? 1 : MOST_SIGN_INS);
    return token;
}

// The browser's new cookie takes the place of any that it had.
static bool hand_over_cookie(Transaction *transaction, const Actor *actor, Credentials *credentials) {
    if (actor->person.kind == PERSON_MEMBER)
        sign_in_end(transaction, actor->person.id, &actor->sign_in);
    credentials->cookie = add_sign_in(transaction, &credentials->passwords.member);
    return true;
}

static void renew_recovery_code(Credentials *credentials) {
    credentials->new_recovery_code = recovery_code_new();
    credentials->passwords.member.recovery_hash = recovery_code_hash(credentials->new_recovery_code.text);
}

static bool begin_member(Transaction *transaction, Member *member, PersonKind kind, const char *name,
                         Error *error) {
    *member = (Member){.kind = kind, .created = transaction->now};
    SET_TEXT(member->id, token_random(ID_LENGTH).text);
    if (transaction->settings->closes_registration)
        return reject_for(error, ERROR_FORBIDDEN, "registration-closed", "this server takes no new members");
    return member_take_name(transaction, member, name, error);
}

bool account_begin_sign_up(Transaction *transaction, const Actor *actor, Credentials *credentials,
                           Error *error) {
    return begin_member(transaction, &credentials->passwords.member, PERSON_MEMBER, credentials->name,
                        error) &&
           limits_spend(transaction, "sign-ups", actor->client_hash.text, SIGN_UPS_AN_HOUR, HOUR_MS, error);
}

bool account_sign_up(Transaction *transaction, const Actor *actor, Credentials *credentials, Error *error) {
    Member *member = &credentials->passwords.member;
    if (!member_take_name(transaction, member, credentials->name, error))
        return false;
    SET_TEXT(member->password_hash, credentials->passwords.new_hash);
    renew_recovery_code(credentials);
    member_save(transaction, member);
    transaction_log(transaction, "member-joined", "name", member->name, NULL, NULL);
    return hand_over_cookie(transaction, actor, credentials);
}

static bool is_welcome(const Member *member, Error *error) {
    return !member->is_banned ||
           reject_for(error, ERROR_FORBIDDEN, "banned", "the host has banned this account");
}

bool account_begin_check(Transaction *transaction, const Actor *actor, Credentials *credentials,
                         Error *error) {
    const Member *member = credentials->name ? member_named(transaction, credentials->name, error)
                                             : member_with_id(transaction, actor->person.id);
    if (!member)
        return false;
    credentials->passwords.member = *member;
    return limits_count_guess(transaction, actor, member->id, error);
}

// The account may have changed while the password was being checked.
static Member *finish_check(Transaction *transaction, const Actor *actor, Credentials *credentials,
                            Error *error) {
    Member *member = &credentials->passwords.member;
    const Member *now = member_with_id(transaction, member->id);
    if (!now || strcmp(now->password_hash, member->password_hash) != 0) {
        reject_for(error, ERROR_FORBIDDEN, "wrong-password", "the password has just been changed");
        return NULL;
    }
    *member = *now;
    limits_forgive_guess(transaction, actor, member->id);
    return is_welcome(member, error) ? member : NULL;
}

bool account_sign_in(Transaction *transaction, const Actor *actor, Credentials *credentials, Error *error) {
    return finish_check(transaction, actor, credentials, error) &&
           hand_over_cookie(transaction, actor, credentials);
}

bool account_change_password(Transaction *transaction, const Actor *actor, Credentials *credentials,
                             Error *error) {
    Member *member = finish_check(transaction, actor, credentials, error);
    if (!member)
        return false;
    SET_TEXT(member->password_hash, credentials->passwords.new_hash);
    member_save(transaction, member);
    sign_ins_end_all(transaction, member->id, &actor->sign_in);
    return true;
}

bool account_renew_recovery_code(Transaction *transaction, const Actor *actor, Credentials *credentials,
                                 Error *error) {
    if (!finish_check(transaction, actor, credentials, error))
        return false;
    renew_recovery_code(credentials);
    member_save(transaction, &credentials->passwords.member);
    return true;
}

// A code cannot be guessed, so its tries are not counted, and it works however many passwords have failed.
bool account_begin_recovery(Transaction *transaction, const Actor *actor, Credentials *credentials,
                            Error *error) {
    (void)actor;
    const Member *member = member_named(transaction, credentials->name, error);
    if (!member)
        return false;
    credentials->passwords.member = *member;
    if (sodium_memcmp(recovery_code_hash(credentials->recovery_code).text, member->recovery_hash.text,
                      HASH_LENGTH) != 0)
        return reject_for(error, ERROR_FORBIDDEN, "wrong-code",
                          "the recovery code is wrong, or has been used");
    return is_welcome(member, error);
}

bool account_recover(Transaction *transaction, const Actor *actor, Credentials *credentials, Error *error) {
    Member *member = &credentials->passwords.member;
    if (!account_begin_recovery(transaction, actor, credentials, error))
        return false;
    SET_TEXT(member->password_hash, credentials->passwords.new_hash);
    renew_recovery_code(credentials);
    member_save(transaction, member);
    sign_ins_end_all(transaction, member->id, &(Token){""});
    limits_forgive_guess(transaction, actor, member->id);
    return hand_over_cookie(transaction, actor, credentials);
}

static void leave_events(Transaction *transaction, const char *person) {
    int count = 0;
    Event *events = events_of_person(transaction, person, MOST_AT_ONCE, &count);
    for (Event *event = events; event < events + count && event->status < EVENT_FINISHED; event++) {
        Entrant *entrant = entrant_who_is(transaction, event->id, person);
        if (entrant && event->status == EVENT_UPCOMING) {
            entrant_delete(transaction, entrant);
        } else if (entrant && entrant->state != ENTRANT_REMOVED) {
            entrant->state = ENTRANT_WITHDRAWN;
            entrant_save(transaction, entrant);
        }
        // Nobody else could start it, or end its pause.
        if (strcmp(event->organiser, person) == 0) {
            event->status = event->status == EVENT_UPCOMING ? EVENT_CANCELLED : event->status;
            event->is_paused = false;
        }
        event->due = transaction->now;
        event_save(transaction, event);
    }
}

void member_stop_playing(Transaction *transaction, const Member *member) {
    seek_delete(transaction, member->id);
    leave_events(transaction, member->id);
    int count = 0;
    const GameRow *games =
        games_of_person(transaction, member->id, SEAT_OPEN, FIRST_PAGE, MOST_AT_ONCE, &count);
    // One in which a move comes just now is left to its clock.
    for (const GameRow *game = games; game < games + count; game++) {
        orrery_colour seat = row_seat_of_person(game, member->id);
        if (seat != ORRERY_NOBODY && (game->ply >= 2 || game->round > 0))
            stored_game_resign(transaction, game, seat);
        else if (seat != ORRERY_NOBODY)
            stored_game_call_off(transaction, game, "aborted", "The game was aborted");
    }
}

static void erase(Transaction *transaction, const Member *member) {
    member_stop_playing(transaction, member);
    person_erase(transaction, member->id);
    transaction_log(transaction, "member-left", "name", member->name, NULL, NULL);
}

bool account_delete(Transaction *transaction, const Actor *actor, Credentials *credentials, Error *error) {
    const Member *member = finish_check(transaction, actor, credentials, error);
    if (!member)
        return false;
    int count = 0;
    const Member *bots = members_bots_of(transaction, member->id, &count);
    for (int i = 0; i < count; i++)
        erase(transaction, &bots[i]);
    erase(transaction, member);
    return true;
}

bool account_claim_seat(Transaction *transaction, const Person *member, const char *game,
                        const char *secret) {
    GameRow *row = game_with_id(transaction, game);
    orrery_colour seat = row ? row_seat_of(row, secret) : ORRERY_NOBODY;
    if (seat == ORRERY_NOBODY)
        return false;
    orrery_colour held = row_seat_of_person(row, member->id);
    if (held != ORRERY_NOBODY || row->players[seat].kind != PERSON_GUEST)
        return held == seat;
    Player *player = &row->players[seat], before = *player;
    player->kind = member->kind;
    SET_TEXT(player->holder, member->id);
    SET_TEXT(player->name, member->name);
    row->revision++;
    if (!game_write(transaction, row))
        return false;
    seat_forget(transaction, before.holder, game);
    seats_record(transaction, row);
    if (row->listed && row->status == GAME_WAITING)
        transaction_notify(transaction, NOTICE_LOBBY, game, 0);
    return true;
}

static bool is_bot_of(const Member *bot, const Actor *actor) {
    return strcmp(bot->owner, actor->person.id) == 0;
}

static bool make_bot(Transaction *transaction, const Actor *actor, const char *name, Member *bot,
                     Error *error) {
    int count = 0;
    members_bots_of(transaction, actor->person.id, &count);
    if (count >= MOST_BOTS)
        return reject_with(error, ERROR_LIMIT, "bots", MOST_BOTS, "a member may have %d bots", MOST_BOTS);
    if (!begin_member(transaction, bot, PERSON_BOT, name, error) ||
        !limits_spend(transaction, "new bots", actor->person.id, BOTS_A_DAY, DAY_MS, error))
        return false;
    SET_TEXT(bot->owner, actor->person.id);
    const Member *owner = member_with_id(transaction, actor->person.id);
    bot->is_muted = owner && owner->is_muted;
    member_save(transaction, bot);
    return true;
}

bool bot_issue_token(Transaction *transaction, const Actor *actor, const char *name, Member *bot,
                     Token *token, Error *error) {
    const Member *found = member_named(transaction, name, &(Error){0});
    if (found && is_bot_of(found, actor))
        *bot = *found;
    else if (!make_bot(transaction, actor, name, bot, error))
        return false;
    *token = add_sign_in(transaction, bot);
    return is_welcome(bot, error);
}

bool bot_delete(Transaction *transaction, const Actor *actor, const char *name, Error *error) {
    const Member *bot = member_named(transaction, name, error);
    if (!bot)
        return false;
    if (!is_bot_of(bot, actor))
        return reject(error, ERROR_FORBIDDEN, "that is not a bot of yours");
    // Or its name would be free to use again.
    if (!is_welcome(bot, error))
        return false;
    erase(transaction, bot);
    return true;
}
