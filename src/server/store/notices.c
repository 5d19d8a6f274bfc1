#include "notices.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_LINE = 160 };

Notice notice_of(NoticeKind kind, const char *id, int64_t number) {
    Notice notice = {.kind = kind, .number = number};
    SET_TEXT(notice.id, id);
    return notice;
}

static void add_line(NoticeWriter *writer, const Notice *notice) {
    char *line = writer->payload + writer->size, *end = line;
    end += sprintf(end, "%c %s %" PRId64, notice->kind, notice->id, notice->number);
    for (int i = 0; notice->kind == NOTICE_VIEW && i < 4; i++)
        end += sprintf(end, " %.9g", notice->attitude[i]);
    end += sprintf(end, "\n");
    writer->size += (size_t)(end - line);
}

void notices_send(NoticeWriter *writer) {
    if (writer->size == 0)
        add_line(writer, &writer->sender);
    DB_SEND(writer->database, "SELECT pg_notify(" NOTICE_CHANNEL ", ?)",
            SQL_VALUES(SQL_TEXT(writer->payload)));
    writer->size = 0;
}

void notices_add(NoticeWriter *writer, const Notice *notice) {
    if (writer->size + LONGEST_LINE > sizeof writer->payload)
        notices_send(writer);
    if (writer->size == 0)
        add_line(writer, &writer->sender);
    add_line(writer, notice);
}

static bool read_line(const char *text, size_t length, Notice *out) {
    char line[LONGEST_LINE], *next = line + strlen("g ") + ID_LENGTH;
    if (length >= sizeof line || line + length <= next)
        return false;
    snprintf(line, sizeof line, "%.*s", (int)length, text);
    *out = (Notice){.kind = (unsigned char)*line};
    memcpy(out->id, line + strlen("g "), ID_LENGTH);
    out->number = strtoll(next, &next, 10);
    for (int i = 0; i < 4; i++) {
        out->attitude[i] = strtod(next, &next);
        if (!isfinite(out->attitude[i]))
            return false;
    }
    return token_is_well_formed(out->id, ID_LENGTH, ID_LENGTH) && out->number >= 0 &&
           out->number <= INT64_MAX / 4;
}

bool notices_read(const char **cursor, Notice *out) {
    while (**cursor) {
        const char *line = *cursor;
        size_t length = strcspn(line, "\n");
        *cursor += length + (line[length] == '\n');
        if (read_line(line, length, out))
            return true;
    }
    return false;
}
