#include "members.h"

#include "table.h"

// clang-format off
#define RECORD Member
#define MEMBER(X, _)                                                                                         \
    X(id) _ X(kind) _ X(name) _ X(name_key) _ X(owner) _ X(password_hash) _ X(recovery_hash) _ X(created) _  \
    X(is_muted) _ X(is_banned)
DEFINE_TABLE(members, "id", MEMBER);
#undef RECORD

#define RECORD SignIn
#define SIGN_IN(X, _)                                                                                        \
    X(hash) _ X(member) _ X(expires)
DEFINE_TABLE(sign_ins, "hash", SIGN_IN);
#undef RECORD
// clang-format on

#define MEMBERS SELECT_FROM(members, MEMBER)

Member *member_with_id(Transaction *transaction, const char *id) {
    return SELECT(transaction, members, NULL, MEMBERS " WHERE id = ?", SQL_TEXT(id));
}

Member *member_with_name_key(Transaction *transaction, const char *name_key) {
    return SELECT(transaction, members, NULL, MEMBERS " WHERE name_key = ?", SQL_TEXT(name_key));
}

Member *members_bots_of(Transaction *transaction, const char *owner, int *count) {
    return SELECT(transaction, members, count, MEMBERS " WHERE owner = ? AND owner <> '' ORDER BY created",
                  SQL_TEXT(owner));
}

Member *members_after(Transaction *transaction, const char *name_key, int most, int *count) {
    return SELECT(transaction, members, count, MEMBERS " WHERE name_key > ? ORDER BY name_key LIMIT ?",
                  SQL_TEXT(name_key), SQL_NUMBER(most));
}

void member_save(Transaction *transaction, const Member *member) {
    table_save(transaction, &members_table, member);
}

Person member_as_person(const Member *member) {
    Person person = {.kind = member->kind};
    SET_TEXT(person.id, member->id);
    SET_TEXT(person.name, member->name);
    return person;
}

Member *member_with_sign_in(Transaction *transaction, const Token *hash) {
    return SELECT(transaction, members, NULL,
                  MEMBERS " WHERE id = (SELECT member FROM sign_ins WHERE hash = ? AND expires > ?)",
                  SQL_TEXT(hash->text), SQL_NUMBER(transaction->now));
}

SignIn *sign_ins_of(Transaction *transaction, const char *member, int *count) {
    return SELECT(transaction, sign_ins, count,
                  SELECT_FROM(sign_ins, SIGN_IN) " WHERE member = ? ORDER BY expires", SQL_TEXT(member));
}

static void note_ended_sign_ins(Transaction *transaction, const char *member) {
    RUN(transaction,
        "DELETE FROM subscriptions WHERE person = ? AND NOT EXISTS (SELECT 1 FROM sign_ins WHERE hash = "
        "sign_in)",
        SQL_TEXT(member));
    transaction_notify(transaction, NOTICE_SIGN_INS, member, 0);
}

void sign_in_end(Transaction *transaction, const char *member, const Token *hash) {
    RUN(transaction, "DELETE FROM sign_ins WHERE hash = ?", SQL_TEXT(hash->text));
    note_ended_sign_ins(transaction, member);
}

void sign_in_add(Transaction *transaction, const SignIn *sign_in, int most) {
    int count = 0;
    const SignIn *earlier = sign_ins_of(transaction, sign_in->member, &count);
    for (int i = 0; i <= count - most; i++)
        sign_in_end(transaction, sign_in->member, &earlier[i].hash);
    table_save(transaction, &sign_ins_table, sign_in);
}

void sign_ins_end_all(Transaction *transaction, const char *member, const Token *spared) {
    RUN(transaction, "DELETE FROM sign_ins WHERE member = ? AND hash <> ?", SQL_TEXT(member),
        SQL_TEXT(spared->text));
    note_ended_sign_ins(transaction, member);
}
