// What people have said, whom they have blocked, and what they have reported.
#ifndef ORRERY_SERVER_STORE_TABLES_CHAT_H
#define ORRERY_SERVER_STORE_TABLES_CHAT_H

#include "server/store/transaction.h"

enum { MOST_CHAT_CHARACTERS = 200, CHAT_TEXT_SIZE = MOST_CHAT_CHARACTERS * 4 + 1 };

typedef struct {
    int64_t id;
    char room[ID_SIZE]; // a game or an event
    int is_onlooker;    // of a game
    char person[ID_SIZE];
    PersonKind kind;
    char name[NAME_SIZE];
    char phrase[WORD_SIZE], text[CHAT_TEXT_SIZE]; // one is empty
    int64_t time;
} ChatLine;

// The latest first, without those of anyone whom the reader has blocked.
ChatLine *chat_of_room(Transaction *transaction, const char *room, const char *reader, bool of_players,
                       bool of_onlookers, int most, int *count);
ChatLine *chat_of_person(Transaction *transaction, const char *person, int *count);
ChatLine *chat_line_with_id(Transaction *transaction, const char *room, int64_t id);
void chat_add(Transaction *transaction, const ChatLine *line);
void chat_delete_all_of(Transaction *transaction, const char *person);

typedef struct {
    char person[ID_SIZE], blocked[ID_SIZE];
    PersonKind kind; // of the one who is blocked
    char name[NAME_SIZE];
} Block;

Block *blocks_of(Transaction *transaction, const char *person, int *count);
bool block_is_between(Transaction *transaction, const char *one, const char *other); // either way round
void block_save(Transaction *transaction, const Block *block);
void block_delete(Transaction *transaction, const char *person, const char *blocked);

typedef struct {
    int64_t id, time;
    char reporter[ID_SIZE], reporter_name[NAME_SIZE];
    char accused[ID_SIZE];
    PersonKind kind;
    char name[NAME_SIZE];
    char reason[CHAT_TEXT_SIZE];
    char quotation[CHAT_TEXT_SIZE], room[ID_SIZE]; // of a line of chat
} Report;

// The oldest first.
Report *reports_after(Transaction *transaction, int64_t id, int most, int *count);
Report *reports_by(Transaction *transaction, const char *reporter, int *count);
void report_save(Transaction *transaction, const Report *report);

#endif
