#include "chat.h"

#include "table.h"

// clang-format off
#define RECORD ChatLine
#define LINE(X, _)                                                                                           \
    X(id) _ X(room) _ X(is_onlooker) _ X(person) _ X(kind) _ X(name) _ X(phrase) _ X(text) _ X(time)
DEFINE_TABLE(chat, "id", LINE);
#undef RECORD

#define RECORD Block
#define BLOCK(X, _)                                                                                          \
    X(person) _ X(blocked) _ X(kind) _ X(name)
DEFINE_TABLE(blocks, "person, blocked", BLOCK);
#undef RECORD

#define RECORD Report
#define REPORT(X, _)                                                                                         \
    X(id) _ X(time) _ X(reporter) _ X(reporter_name) _ X(accused) _ X(kind) _ X(name) _ X(reason) _          \
    X(quotation) _ X(room)
DEFINE_TABLE(reports, "id", REPORT);
#undef RECORD
// clang-format on

#define LINES SELECT_FROM(chat, LINE)

ChatLine *chat_of_room(Transaction *transaction, const char *room, const char *reader, bool of_players,
                       bool of_onlookers, int most, int *count) {
    return SELECT(
        transaction, chat, count,
        LINES
        " WHERE room = ? AND is_onlooker BETWEEN ? AND ?"
        " AND person NOT IN (SELECT blocked FROM blocks WHERE blocks.person = ?) ORDER BY id DESC LIMIT ?",
        SQL_TEXT(room), SQL_NUMBER(!of_players), SQL_NUMBER(of_onlookers), SQL_TEXT(reader),
        SQL_NUMBER(most));
}

ChatLine *chat_of_person(Transaction *transaction, const char *person, int *count) {
    return SELECT(transaction, chat, count, LINES " WHERE person = ? ORDER BY id DESC", SQL_TEXT(person));
}

ChatLine *chat_line_with_id(Transaction *transaction, const char *room, int64_t id) {
    return SELECT(transaction, chat, NULL, LINES " WHERE id = ? AND room = ?", SQL_NUMBER(id),
                  SQL_TEXT(room));
}

void chat_add(Transaction *transaction, const ChatLine *line) {
    table_save(transaction, &chat_table, line);
    transaction_announce(transaction, TOPIC_CHAT, line->room);
}

void chat_delete_all_of(Transaction *transaction, const char *person) {
    table_announce_each(
        transaction, TOPIC_CHAT,
        &(Statement){"DELETE FROM chat WHERE person = ? RETURNING room", SQL_VALUES(SQL_TEXT(person))});
}

Block *blocks_of(Transaction *transaction, const char *person, int *count) {
    return SELECT(transaction, blocks, count, SELECT_FROM(blocks, BLOCK) " WHERE person = ? ORDER BY name",
                  SQL_TEXT(person));
}

bool block_is_between(Transaction *transaction, const char *one, const char *other) {
    return ASK_NUMBER(
        transaction,
        "SELECT count(*) FROM blocks WHERE (person = ? AND blocked = ?) OR (person = ? AND blocked = ?)",
        SQL_TEXT(one), SQL_TEXT(other), SQL_TEXT(other), SQL_TEXT(one));
}

void block_save(Transaction *transaction, const Block *block) {
    table_save(transaction, &blocks_table, block);
}

void block_delete(Transaction *transaction, const char *person, const char *blocked) {
    RUN(transaction, "DELETE FROM blocks WHERE person = ? AND blocked = ?", SQL_TEXT(person),
        SQL_TEXT(blocked));
}

Report *reports_after(Transaction *transaction, int64_t id, int most, int *count) {
    return SELECT(transaction, reports, count,
                  SELECT_FROM(reports, REPORT) " WHERE id > ? ORDER BY id LIMIT ?", SQL_NUMBER(id),
                  SQL_NUMBER(most));
}

Report *reports_by(Transaction *transaction, const char *reporter, int *count) {
    return SELECT(transaction, reports, count, SELECT_FROM(reports, REPORT) " WHERE reporter = ? ORDER BY id",
                  SQL_TEXT(reporter));
}

void report_save(Transaction *transaction, const Report *report) {
    table_save(transaction, &reports_table, report);
}
