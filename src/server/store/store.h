// Where games, players and events are kept. Nothing outside this folder knows SQL, and nothing here but
// opening and closing makes the loop wait. The caller fills in a job's `done` and `context`, and keeps it
// until then. A read sees only what is durable.
#ifndef ORRERY_SERVER_STORE_STORE_H
#define ORRERY_SERVER_STORE_STORE_H

#include "commit.h"

typedef struct Store Store;

// One of these is NULL.
typedef struct {
    const char *folder; // of a SQLite file, which one process has to itself; made if it is missing
    const char *url;    // of a PostgreSQL database, which nodes share
} StorePlace;

typedef struct {
    char name[ERROR_SIZE];    // for the log, without a password
    char node[ID_LENGTH + 1]; // this process's id; empty unless the store is shared
    int64_t time;             // the latest that was saved
    int64_t open_games[GAME_OVER];
} StoreFacts;

// Called on the loop with each notice of another node. It gets NULL when some may have been missed.
typedef void NoticeHandler(void *context, const Notice *notice);

// Brings the schema up to date. NULL with a sentence in `error`.
Store *store_open(uv_loop_t *loop, StorePlace place, NoticeHandler *handler, void *context, StoreFacts *facts,
                  char error[ERROR_SIZE]);

// Jobs that are not done are dropped. Not from a job's `done`.
void store_close(Store *store);

// One at a time. It goes ahead of other writes.
void store_commit(Store *store, Commit *commit);

void store_transact(Store *store, TransactionJob *job);

typedef enum { READ_MISSING, READ_FOUND, READ_DAMAGED } ReadOutcome;

typedef struct {
    Job job;
    const char *id, *node;
    ReadOutcome outcome;
    GameRow row;              // the caller frees its moves, even after a failure
    int64_t present_until[2]; // on other nodes
} GameRead;

void store_read_game(Store *store, GameRead *read);

enum { MOST_CHALLENGES = 100, MOST_DUE = 256 };

// The newest listed games that still wait at `time`, without their moves.
typedef struct {
    Job job;
    int64_t time;
    int count;
    GameRow rows[MOST_CHALLENGES];
} ChallengesRead;

void store_read_challenges(Store *store, ChallengesRead *read);

// The games that are due at `time`, the earliest first. After a full page the next read goes on from there,
// so that damaged games, which stay due, cannot hide the rest. Starts as zero.
typedef struct {
    Job job;
    int64_t time, after;
    int count;
    char ids[MOST_DUE][ID_LENGTH + 1];
} DueRead;

void store_read_due(Store *store, DueRead *read);

// In a shared store: clears up after nodes that have died or frozen, and counts the open games.
typedef struct {
    Job job;
    int64_t absence_ms; // after which it no longer matters when a player left
    int64_t open_games[GAME_OVER];
} Housekeeping;

void store_keep_house(Store *store, Housekeeping *housekeeping);

#endif
