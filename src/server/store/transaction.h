// A transaction about players, events, chat or alerts. Its work runs on a thread of the store, and reads and
// writes through the functions in tables/.
//
// Those that write take one lock for the whole site first. So each sees all that came before it, on any node,
// and needs no care for races. After a failure, reads find nothing and writes are ignored: the work need not
// check, since none of it is then kept.
#ifndef ORRERY_SERVER_STORE_TRANSACTION_H
#define ORRERY_SERVER_STORE_TRANSACTION_H

#include "notices.h"
#include "server/buffer.h"
#include "worker.h"

typedef struct GameSave GameSave;

// A line for the log. It has up to two fields, whose names are static.
typedef struct {
    const char *event, *names[2];
    char values[2][NAME_SIZE];
} LogLine;

typedef struct Transaction {
    // Given.
    int64_t now;  // Unix time
    int64_t time; // server time
    const struct SiteSettings *settings;
    struct Rulesets *rulesets; // this thread's own
    // Does all that follows from a game's having been written. It may fill in the ratings of the row.
    void (*after_save)(struct Transaction *transaction, GameSave *save);

    Database *database;
    int64_t number; // of a write: higher than that of any before it

    // For the node to act on, if it is committed.
    Buffer notices, log;           // arrays of Notice and LogLine
    int64_t open_games[GAME_OVER]; // how many more there are
    Buffer allocations;
} Transaction;

// Zeroed memory that lasts until transaction_clear. NULL, after failing the transaction, if there is none.
void *transaction_allocate(Transaction *transaction, size_t count, size_t size);

// The same for memory from malloc, which may be NULL.
void *transaction_keep(Transaction *transaction, void *memory);

// Tells every node, this one too.
void transaction_notify(Transaction *transaction, NoticeKind kind, const char *id, int64_t number);
void transaction_announce(Transaction *transaction, Topic topic, const char *id);

// The second field's name may be NULL.
void transaction_log(Transaction *transaction, const char *event, const char *name, const char *value,
                     const char *second_name, const char *second_value);

void transaction_clear(Transaction *transaction);

// Each has a thread and a connection. What takes long, such as an export, must not hold up short reads.
typedef enum { LANE_WRITE, LANE_READ, LANE_BULK, LANE_COUNT } Lane;

typedef struct TransactionJob {
    Job job;
    Lane lane;
    const char *node; // empty if the database is not shared
    Transaction transaction;
    bool (*work)(struct TransactionJob *job); // false undoes what it wrote
    CommitOutcome outcome;
} TransactionJob;

void transaction_run(Job *base, Database *database);

// For a commit of games, which begins and ends the transaction itself.
void transaction_lock(Transaction *transaction, Database *database);
void transaction_add_notices(const Transaction *transaction, NoticeWriter *writer);

#endif
