// Standing requests for a game, and who is connected to each node.
#ifndef ORRERY_SERVER_STORE_TABLES_SEEKS_H
#define ORRERY_SERVER_STORE_TABLES_SEEKS_H

#include "server/store/transaction.h"

enum { SEEK_LIST_SIZE = 256 };

typedef struct {
    char person[ID_SIZE];
    PersonKind kind;
    char name[NAME_SIZE], id[ID_SIZE];
    char variants[SEEK_LIST_SIZE], clocks[SEEK_LIST_SIZE]; // words, each followed by a space
    int rated;
    int64_t created, expires;
} Seek;

// These find only what has not expired. The list has the newest first.
Seek *seek_of_person(Transaction *transaction, const char *person);
Seek *seek_with_id(Transaction *transaction, const char *id);
Seek *seeks_newest(Transaction *transaction, int most, int *count);

// A person has one at most.
void seek_save(Transaction *transaction, const Seek *seek);
void seek_delete(Transaction *transaction, const char *person);

// A node's list has a letter for the kind and then the id, for each person.
enum { MOST_VISITORS = 500, VISITOR_LENGTH = 1 + ID_LENGTH };

typedef struct {
    char node[ID_SIZE];
    int64_t time; // server time
    char persons[MOST_VISITORS * VISITOR_LENGTH + 1];
} Visitors;

void visitors_save(Transaction *transaction, const Visitors *visitors);
Visitors *visitors_elsewhere(Transaction *transaction, const char *node, int64_t since, int *count);

#endif
