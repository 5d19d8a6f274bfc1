// Between the rows of a table and structs whose fields have the names of its columns.
#ifndef ORRERY_SERVER_STORE_TABLES_TABLE_H
#define ORRERY_SERVER_STORE_TABLES_TABLE_H

#include "server/store/transaction.h"

typedef struct {
    size_t offset, size; // a number is an int, an enum or an int64_t
    bool is_text;
} Field;

typedef struct {
    const char *name, *select_all, *save;
    size_t record_size;
    const Field *fields;
    int field_count;
} Table;

// FIELDS(X, _) lists X(field) with _ between, for the struct that RECORD names. A field whose column has
// another name is X##_AT(column, field). The `key` is SQL.
// clang-format off
#define FIELD_NAME(field) #field
#define FIELD_PARAMETER(field) "?"
#define FIELD_UPDATE(field) #field " = excluded." #field
#define FIELD_PLACE(field)                                                                                   \
    {offsetof(RECORD, field), sizeof((RECORD *)0)->field,                                                    \
     _Generic(((RECORD *)0)->field, char *: true, Token: true, default: false)},
#define FIELD_NAME_AT(column, field) FIELD_NAME(column)
#define FIELD_PARAMETER_AT(column, field) FIELD_PARAMETER(column)
#define FIELD_UPDATE_AT(column, field) FIELD_UPDATE(column)
#define FIELD_PLACE_AT(column, field) FIELD_PLACE(field)
#define SELECT_FROM(name, FIELDS) "SELECT " FIELDS(FIELD_NAME, ", ") " FROM " #name
#define DEFINE_TABLE(name, key, FIELDS)                                                                      \
    static const Field name##_fields[] = {FIELDS(FIELD_PLACE, )};                                            \
    const Table name##_table = {                                                                             \
        #name, SELECT_FROM(name, FIELDS),                                                                    \
        "INSERT INTO " #name " (" FIELDS(FIELD_NAME, ", ") ") VALUES (" FIELDS(FIELD_PARAMETER, ", ") ")"    \
        " ON CONFLICT (" key ") DO UPDATE SET " FIELDS(FIELD_UPDATE, ", "),                                  \
        sizeof(RECORD), name##_fields, sizeof name##_fields / sizeof(Field)}
// clang-format on

// An array that lasts as long as the transaction, or NULL if no row was found. `count` may be NULL.
void *table_select(Transaction *transaction, const Table *table, int *count, Statement *statement);
#define SELECT(transaction, name, count, sql, ...)                                                           \
    table_select(transaction, &name##_table, count, &(Statement){sql, SQL_VALUES(__VA_ARGS__)})

// Adds the record, or replaces the one with its key.
void table_save(Transaction *transaction, const Table *table, const void *record);

// The first column of the last row, or 0.
int64_t table_ask_number(Transaction *transaction, Statement *statement);
#define ASK_NUMBER(transaction, sql, ...)                                                                    \
    table_ask_number(transaction, &(Statement){sql, SQL_VALUES(__VA_ARGS__)})

#define RUN(transaction, sql, ...) DB_SEND((transaction)->database, sql, SQL_VALUES(__VA_ARGS__))

// Announces the topic for the id in the first column of each row that the statement gives.
void table_announce_each(Transaction *transaction, Topic topic, Statement *statement);

extern const Table site_table, members_table, sign_ins_table, counters_table, ratings_table,
    rating_steps_table, seats_table, seeks_table, events_table, entrants_table, pairings_table, chat_table,
    blocks_table, reports_table, subscriptions_table, outbox_table;

#endif
