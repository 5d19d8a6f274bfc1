#include "table.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Transaction *transaction;
    const Table *table;
    Buffer records;
    char *record;
} Reading;

static void read_record(void *context, const char *const *columns) {
    Reading *reading = context;
    for (int i = 0; i < reading->table->field_count; i++) {
        const Field *field = &reading->table->fields[i];
        void *place = reading->record + field->offset;
        if (field->is_text)
            snprintf(place, field->size, "%s", columns[i] ? columns[i] : "");
        else if (field->size == sizeof(int))
            *(int *)place = (int)db_number(columns[i]);
        else
            *(int64_t *)place = db_number(columns[i]);
    }
    if (!buffer_add(&reading->records, reading->record, reading->table->record_size))
        transaction_keep(reading->transaction, NULL);
}

void *table_select(Transaction *transaction, const Table *table, int *count, Statement *statement) {
    Reading reading = {transaction, table, .record = calloc(1, table->record_size)};
    if (!reading.record)
        transaction_keep(transaction, NULL);
    statement->visit = read_record;
    statement->context = &reading;
    db_send(transaction->database, statement);
    if (!db_wait(transaction->database))
        buffer_clear(&reading.records);
    free(reading.record);
    void *records = reading.records.bytes ? transaction_keep(transaction, reading.records.bytes) : NULL;
    if (count)
        *count = records ? (int)(reading.records.size / table->record_size) : 0;
    return records;
}

void table_save(Transaction *transaction, const Table *table, const void *record) {
    SqlValue values[MOST_COLUMNS];
    for (int i = 0; i < table->field_count; i++) {
        const Field *field = &table->fields[i];
        const void *place = (const char *)record + field->offset;
        values[i] = field->is_text ? SQL_TEXT(place)
                                   : SQL_NUMBER(field->size == sizeof(int) ? *(const int *)place
                                                                           : *(const int64_t *)place);
    }
    DB_SEND(transaction->database, table->save, values, table->field_count);
}

int64_t table_ask_number(Transaction *transaction, Statement *statement) {
    int64_t number = 0;
    statement->visit = db_read_number;
    statement->context = &number;
    db_send(transaction->database, statement);
    return db_wait(transaction->database) ? number : 0;
}

void table_announce_each(Transaction *transaction, Topic topic, Statement *statement) {
    static const Field id = {0, ID_SIZE, true};
    static const Table ids = {.record_size = ID_SIZE, .fields = &id, .field_count = 1};
    int count = 0;
    char(*found)[ID_SIZE] = table_select(transaction, &ids, &count, statement);
    for (int i = 0; i < count; i++)
        transaction_announce(transaction, topic, found[i]);
}
