#include "persons.h"

#include "table.h"

#include <string.h>

#define REPLACE_IN_GAMES(side, other)                                                                        \
    "UPDATE games SET " side "_holder = ?, " side "_kind = ?, " side "_name = ?, revision = revision + 1"    \
    " WHERE id IN (SELECT game FROM seats WHERE person = ?) AND " side "_holder = ? AND " other              \
    "_holder <> ?"

static void replace_in_games(Transaction *transaction, const char *from, const Person *to) {
    static const char *const statements[] = {REPLACE_IN_GAMES("white", "black"),
                                             REPLACE_IN_GAMES("black", "white")};
    for (int colour = 0; colour < 2; colour++)
        RUN(transaction, statements[colour], SQL_TEXT(to->id), SQL_NUMBER(to->kind), SQL_TEXT(to->name),
            SQL_TEXT(from), SQL_TEXT(from), SQL_TEXT(to->id));
    RUN(transaction,
        "UPDATE seats SET person = ? WHERE person = ? AND game NOT IN (SELECT game FROM seats WHERE person = "
        "?)",
        SQL_TEXT(to->id), SQL_TEXT(from), SQL_TEXT(to->id));
}

static void announce_places(Transaction *transaction, const char *person) {
    table_announce_each(
        transaction, TOPIC_EVENT,
        &(Statement){
            "SELECT event FROM entrants WHERE person = ? UNION SELECT id FROM events WHERE organiser = ?",
            SQL_VALUES(SQL_TEXT(person), SQL_TEXT(person))});
    table_announce_each(
        transaction, TOPIC_CHAT,
        &(Statement){"SELECT DISTINCT room FROM chat WHERE person = ?", SQL_VALUES(SQL_TEXT(person))});
    transaction_notify(transaction, NOTICE_HOLDER, person, 0);
    transaction_announce(transaction, TOPIC_PERSON, person);
    transaction_announce(transaction, TOPIC_ACTIVITY, WHOLE_SITE);
}

void person_replace(Transaction *transaction, const char *from, const Person *to) {
    SqlValue id = SQL_TEXT(to->id), kind = SQL_NUMBER(to->kind), name = SQL_TEXT(to->name),
             old = SQL_TEXT(from);
    announce_places(transaction, from);
    transaction_announce(transaction, TOPIC_PERSON, to->id);
    replace_in_games(transaction, from, to);
    RUN(transaction,
        "UPDATE entrants SET person = ?, kind = ?, name = ? WHERE person = ?"
        " AND event NOT IN (SELECT event FROM entrants WHERE person = ? AND person <> ?)",
        id, kind, name, old, id, old);
    RUN(transaction, "UPDATE chat SET person = ?, kind = ?, name = ? WHERE person = ?", id, kind, name, old);
    RUN(transaction,
        "UPDATE blocks SET person = ? WHERE person = ? AND blocked NOT IN (SELECT blocked FROM blocks WHERE "
        "person = ?)",
        id, old, id);
    RUN(transaction,
        "UPDATE blocks SET blocked = ?, kind = ?, name = ? WHERE blocked = ?"
        " AND person NOT IN (SELECT person FROM blocks WHERE blocked = ? AND blocked <> ?)",
        id, kind, name, old, id, old);
    RUN(transaction, "DELETE FROM seeks WHERE person = ?", old);
    // The browser subscribes again, under its sign-in.
    if (strcmp(from, to->id) != 0)
        RUN(transaction, "DELETE FROM subscriptions WHERE person = ?", old);
}

// A seat that was only kept for them stays empty.
#define ERASE_IN_GAMES(side)                                                                                 \
    "UPDATE games SET " side "_holder = '', " side "_kind = 0, " side "_rating = 0, " side                   \
    "_change = 0, " side "_name = '', revision = revision + 1, " side "_hash = CASE " side                   \
    "_hash WHEN '' THEN '' ELSE '-' END"                                                                     \
    " WHERE id IN (SELECT game FROM seats WHERE person = ?) AND " side "_holder = ?"

void person_erase(Transaction *transaction, const char *person) {
    static const char *const in_games[] = {ERASE_IN_GAMES("white"), ERASE_IN_GAMES("black")};
    static const char *const elsewhere[] = {
        "UPDATE entrants SET person = '', kind = 0, name = '', rating = 0 WHERE person = ?",
        "UPDATE events SET organiser = '' WHERE organiser = ?",
        "UPDATE reports SET reporter = '', reporter_name = '' WHERE reporter = ?",
        "DELETE FROM reports WHERE accused = ?",
        "DELETE FROM seats WHERE person = ?",
        "DELETE FROM seeks WHERE person = ?",
        "DELETE FROM chat WHERE person = ?",
        "DELETE FROM blocks WHERE person = ?",
        "DELETE FROM blocks WHERE blocked = ?",
        "DELETE FROM subscriptions WHERE person = ?",
        "DELETE FROM ratings WHERE member = ?",
        "DELETE FROM rating_steps WHERE member = ?",
        "DELETE FROM sign_ins WHERE member = ?",
        "DELETE FROM members WHERE id = ?",
    };
    announce_places(transaction, person);
    for (int colour = 0; colour < 2; colour++)
        RUN(transaction, in_games[colour], SQL_TEXT(person), SQL_TEXT(person));
    for (size_t i = 0; i < sizeof elsewhere / sizeof *elsewhere; i++)
        RUN(transaction, elsewhere[i], SQL_TEXT(person));
    transaction_notify(transaction, NOTICE_SIGN_INS, person, 0);
}
