// What a node tells the others through NOTIFY. But for a view, which is not stored, a notice is only a hint
// to read again.
#ifndef ORRERY_SERVER_STORE_NOTICES_H
#define ORRERY_SERVER_STORE_NOTICES_H

#include "database.h"
#include "game_row.h"

// An expression in SQL. Channels belong to a whole database, in which each schema may be another site.
#define NOTICE_CHANNEL "('orrery ' || current_schema())::name::text"

// A notice is a line that starts with its letter. A node ignores letters that it does not know.
typedef enum {
    NOTICE_NODE = 'n',     // `id` sent the lines that follow, at the server time `number`
    NOTICE_GAME = 'g',     // the game `id` is at the revision `number`
    NOTICE_PRESENCE = 'p', // a player of the game `id` has come or gone
    NOTICE_LOBBY = 'l',    // the game `id` has entered or left the lobby
    NOTICE_VIEW = 'v',     // the player of the colour `number` has turned the globe
    NOTICE_SIGN_INS = 's', // the member `id` has lost sign-ins, or has a new name
    NOTICE_TOPIC = 't',    // what the Topic `number` says of `id` has changed
    NOTICE_DUE = 'd',      // an event or an alert is due
    NOTICE_HOLDER = 'h',   // the games of the person `id` have changed
} NoticeKind;

// What people can follow. The numbers go between nodes.
typedef enum { TOPIC_ACTIVITY, TOPIC_PERSON, TOPIC_EVENT, TOPIC_CHAT, TOPIC_COUNT } Topic;

// The id in a notice about the whole site.
#define WHOLE_SITE "the-site-all"

typedef struct {
    NoticeKind kind;
    char id[ID_LENGTH + 1];
    int64_t number;
    double attitude[4];
} Notice;

Notice notice_of(NoticeKind kind, const char *id, int64_t number);

// Gathers notices into as few payloads as PostgreSQL allows, each starting with `sender`.
enum { NOTICE_PAYLOAD_SIZE = 7900 };
typedef struct {
    Database *database;
    Notice sender;
    char payload[NOTICE_PAYLOAD_SIZE];
    size_t size;
} NoticeWriter;

void notices_add(NoticeWriter *writer, const Notice *notice);

// Even with nothing added, so that the others hear the time.
void notices_send(NoticeWriter *writer);

// Reads the next line that is a notice. False at the end of the text.
bool notices_read(const char **cursor, Notice *out);

#endif
