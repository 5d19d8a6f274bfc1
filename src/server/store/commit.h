// One transaction, which holds all that a node has decided since its last.
#ifndef ORRERY_SERVER_STORE_COMMIT_H
#define ORRERY_SERVER_STORE_COMMIT_H

#include "transaction.h"

typedef enum {
    SAVE_DONE,
    SAVE_CONFLICT,  // another node changed or made the game first
    SAVE_OVER_LIMIT // the new game's client has as many open games as it may
} SaveOutcome;

struct GameSave {
    GameRow row; // new, if its revision is 1
    bool changes_status, changes_lobby;
    bool begins_turn;      // the turn is then made to begin at the time of the commit
    GameRow *rematch;      // a new game that is saved with it, or NULL
    bool has_consequences; // for players or events, so it is passed to the transaction's `after_save`
    bool is_aware[2];      // whether each player made the change, or is at the board

    SaveOutcome outcome;
    int64_t open_games, written; // the transaction's own
};

// Until when each player was connected to this node.
#define STILL_PRESENT (INT64_MAX / 4)
typedef struct {
    char game[ID_LENGTH + 1];
    int64_t until[2];
} PresenceRow;

typedef struct {
    Job job;
    const char *node; // empty if the database is not shared
    int64_t time;     // this node's; it is raised to the latest of any node
    int open_games_per_client;
    GameSave **saves; // of different games; they are reordered
    size_t save_count;
    PresenceRow *presences;
    size_t presence_count;
    Notice *views;
    size_t view_count;
    Transaction consequences;

    CommitOutcome outcome;
    bool was_forgotten; // other nodes had taken this one for dead, and its players for absent
    uint64_t microseconds;
} Commit;

void commit_run(Job *job, Database *database);

#endif
