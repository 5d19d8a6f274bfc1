#include "moderation.h"

#include "accounts.h"
#include "names.h"
#include "server/store/tables/chat.h"
#include "server/store/tables/persons.h"

static void mute(Transaction *transaction, Member *member, bool is_muted) {
    member->is_muted = is_muted;
    member_save(transaction, member);
}

static void ban(Transaction *transaction, Member *member, bool is_banned) {
    member->is_banned = is_banned;
    member_save(transaction, member);
    if (!is_banned)
        return;
    sign_ins_end_all(transaction, member->id, &(Token){""});
    member_stop_playing(transaction, member);
    chat_delete_all_of(transaction, member->id);
}

static void with_bots(void (*change)(Transaction *, Member *, bool), Transaction *transaction, Member *member,
                      bool value) {
    int count = 0;
    Member *bots = members_bots_of(transaction, member->id, &count);
    for (int i = 0; i < count; i++)
        change(transaction, &bots[i], value);
    change(transaction, member, value);
}

void member_set_muted(Transaction *transaction, Member *member, bool is_muted) {
    with_bots(mute, transaction, member, is_muted);
}

void member_set_banned(Transaction *transaction, Member *member, bool is_banned) {
    with_bots(ban, transaction, member, is_banned);
}

bool member_rename(Transaction *transaction, Member *member, const char *name, Error *error) {
    if (!member_take_name(transaction, member, name, error))
        return false;
    member_save(transaction, member);
    person_replace(transaction, member->id, (Person[]){member_as_person(member)});
    transaction_notify(transaction, NOTICE_SIGN_INS, member->id, 0);
    return true;
}

bool member_set_password(Transaction *transaction, Member *member, const PasswordWork *hashed, Error *error) {
    if (member->kind == PERSON_BOT)
        return reject(error, ERROR_INVALID, "a bot has no password: its owner can give it a new token");
    SET_TEXT(member->password_hash, hashed->new_hash);
    member->recovery_hash = (Token){""};
    member_save(transaction, member);
    sign_ins_end_all(transaction, member->id, &(Token){""});
    return true;
}
